"""Base URLs and redirects."""

import httpx
import pytest

from byzantium_client import ApiError, BadAnswer, Client, Unreachable

HEALTH = {"status": "ok", "version": "9"}


def address_asked(base_url=None, own=None):
    seen = []

    def answer(request):
        seen.append(str(request.url))
        return httpx.Response(200, json=HEALTH)

    with httpx.Client(transport=httpx.MockTransport(answer), **own or {}) as http:
        Client(base_url, http_client=http).health()
    return seen[0]


@pytest.mark.parametrize(
    ("base_url", "asked"),
    [
        ("http://test/", "http://test/health"),
        ("HTTP://test/a%2Fb/", "http://test/a%2Fb/health"),
        ("http://test?key=a%20b", "http://test/health?key=a%20b"),
        ("http://test/games/?key=1#top", "http://test/games/health?key=1"),
        (httpx.URL("http://test/games#top"), "http://test/games/health"),
    ],
)
def test_a_route_is_added_to_the_path_of_the_base_url(base_url, asked):
    assert address_asked(base_url) == asked


def test_the_query_and_parameters_of_your_own_client_are_both_sent():
    own = {"base_url": "http://test/games?key=1", "params": {"user": "x"}}
    assert address_asked(own=own) == "http://test/games/health?user=x&key=1"


@pytest.mark.parametrize(
    "base_url", ["", "test:8000", "http://", "http://test:port", "http://test:99999", "ftp://test"]
)
def test_an_impossible_base_url_is_refused_at_once(base_url):
    with pytest.raises(ValueError, match="base_url must be like"):
        Client(base_url)


@pytest.mark.parametrize("follow", [False, True])
def test_a_redirect_that_would_lose_the_body_says_where_it_leads(follow):
    def answer(request):
        if request.url.path.startswith("/new"):
            return httpx.Response(200, json={})
        return httpx.Response(301, headers={"Location": f"/new{request.url.path}?key=hunter2"})

    http = httpx.Client(transport=httpx.MockTransport(answer), follow_redirects=follow)
    with http, pytest.raises(ApiError) as caught:
        Client("http://user:hunter2@test", http_client=http).battle.catalogue({"step": 0})
    assert caught.value.status == 301
    assert "redirects to http://test/new/v1/battle/catalogue. " in str(caught.value)


def test_a_key_in_the_query_stays_out_of_errors():
    def refuse(request):
        raise httpx.ConnectError("refused")

    client = Client("http://test?key=hunter2", transport=httpx.MockTransport(refuse), retries=0)
    with pytest.raises(Unreachable, match="from http://test/health: "):
        client.health()


def test_an_answer_that_cannot_be_unpacked_is_a_bad_answer():
    def answer(request):
        return httpx.Response(200, headers={"Content-Encoding": "gzip"}, content=iter([b"plain"]))

    with pytest.raises(BadAnswer, match="cannot be unpacked"):
        Client("http://test", transport=httpx.MockTransport(answer)).health()
