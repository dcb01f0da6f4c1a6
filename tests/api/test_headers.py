"""CORS, caching, compression and upgrades, as RFC 9110 and the Fetch standard have them."""

import gzip
import json
import socket
import zlib

import pytest

from byzantium_api._core import limits
from tests.api.calling import problem

ORIGIN = {"Origin": "https://stranger.example"}
NEW = json.dumps({"players": ["demetrios", "freydis"], "seed": 1}).encode()
CACHEABLE = [
    "/",
    "/web/main.js",
    "/openapi.json",
    "/v1/wargame/catalogue",
    "/v1/schemas/board.schema.json",
]


def test_cors_is_open_by_default_on_errors_too(http):
    for response in (
        http.get("/health", headers=ORIGIN),
        http.get("/nowhere", headers=ORIGIN),
        http.post("/v1/battle/new", json={}, headers=ORIGIN),
    ):
        assert response.headers["access-control-allow-origin"] == "*"
        assert response.headers["access-control-expose-headers"] == "ETag, Retry-After"


def test_a_preflight_allows_the_headers_that_it_names(http):
    asks = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization,content-type",
    }
    preflight = http.options("/v1/battle/new", headers=ORIGIN | asks)
    assert preflight.status_code == 204
    assert preflight.headers["access-control-allow-origin"] == "*"
    assert "authorization" in preflight.headers["access-control-allow-headers"]


@pytest.mark.parametrize("path", CACHEABLE)
def test_what_has_not_changed_is_not_sent_again(http, path):
    first = http.get(path)
    tag = first.headers["etag"]
    for held in (tag, f"W/{tag}", f'"a,b", {tag}', "*"):
        again = http.get(path, headers={"If-None-Match": held})
        assert (again.status_code, again.content) == (304, b"")
        for name in ("etag", "cache-control", "vary"):
            assert again.headers[name] == first.headers[name]
    assert http.get(path, headers={"If-None-Match": '"other"'}).status_code == 200
    assert http.get(path, headers={"If-Match": tag}).status_code == 200
    assert http.get(path, headers={"If-Match": f"W/{tag}"}).status_code == 412


@pytest.mark.parametrize("path", CACHEABLE)
def test_head_has_the_headers_of_get_and_each_coding_its_own_tag(http, path):
    tags = set()
    for coding in ("gzip", "identity"):
        get, head = (
            http.request(method, path, headers={"Accept-Encoding": coding})
            for method in ("GET", "HEAD")
        )
        assert {**head.headers, "date": ""} == {**get.headers, "date": ""}
        tags.add(get.headers["etag"])
    assert len(tags) == 2


def test_an_error_is_never_cached(http):
    response = http.get("/web/missing.js", headers={"If-None-Match": "*"})
    assert (response.status_code, response.headers["cache-control"]) == (404, "no-store")


@pytest.mark.parametrize(
    ("accepted", "coding"),
    [("br, gzip;q=0.5", "gzip"), ("identity", None), ("br", None), ("", None)],
)
def test_an_answer_is_compressed_only_when_asked(http, accepted, coding):
    response = http.post("/v1/battle/new", content=NEW, headers={"Accept-Encoding": accepted})
    assert response.headers.get("content-encoding") == coding
    assert "Accept-Encoding" in response.headers["vary"]
    assert response.json()["step"] == 0


def test_a_request_may_be_compressed(http):
    def post(content, coding, path="/v1/battle/new"):
        return http.post(path, content=content, headers={"Content-Encoding": coding})

    plain = post(NEW, "identity").json()
    assert post(gzip.compress(NEW), "gzip").json() == plain
    assert post(zlib.compress(NEW), "Deflate").json() == plain
    state = gzip.compress(json.dumps(plain["state"]).encode())
    assert post(state, "gzip", "/v1/check").json()["kind"] == "state"
    for broken in (NEW, gzip.compress(NEW)[:-1], gzip.compress(NEW) * 2):
        assert "gzip" in problem(post(broken, "gzip"), 400)["detail"]
    problem(post(gzip.compress(NEW.ljust(limits.MAX_BYTES + 1), 1), "gzip"), 413)
    unknown = post(NEW, "br")
    assert problem(unknown, 415)["code"] == "unsupported_encoding"
    assert unknown.headers["accept-encoding"] == "gzip, deflate"


def test_a_compressed_request_that_does_not_say_so_is_told_to(http):
    response = http.post("/v1/battle/new", content=gzip.compress(NEW))
    assert "Content-Encoding: gzip" in problem(response, 400)["detail"]


def test_an_offer_to_upgrade_is_ignored_and_the_body_kept(http):
    head = b"POST /v1/battle/new HTTP/1.1\r\nHost: test\r\nUpgrade: h2c\r\nConnection: Upgrade"
    sized = head + b"\r\nContent-Length: %d\r\n\r\n%s" % (len(NEW), NEW)
    chunked = head + b", close\r\nTransfer-Encoding: chunked\r\n\r\n%x\r\n" % len(NEW)
    with socket.create_connection((http.base_url.host, http.base_url.port), 30) as caller:
        caller.sendall(sized + chunked)
        answers = caller.recv(12)
        caller.sendall(NEW + b"\r\n0\r\n\r\n")
        answers += caller.makefile("rb").read()
    assert answers.count(b"HTTP/1.1 ") == answers.count(b"HTTP/1.1 200") == 2


def test_a_slash_at_the_end_of_a_route_changes_nothing(http):
    plain, slashed = (http.post(f"/v1/battle/new{end}", content=NEW) for end in ("", "/"))
    assert (slashed.status_code, slashed.content) == (200, plain.content)
    assert {**slashed.headers, "date": ""} == {**plain.headers, "date": ""}
