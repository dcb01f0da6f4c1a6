"""Who may change rooms, and how often."""

import asyncio
from types import SimpleNamespace

import pytest
from litestar.testing import TestClient

from byzantium_api.hosting import Settings, client_of
from byzantium_api.service import ProblemError
from byzantium_rooms import _guards
from byzantium_rooms._app import create_app
from byzantium_rooms._routes import ROUTES
from byzantium_rooms._settings import RoomSettings
from tests.rooms.calling import PAIRS, Table, http, ok, refusal, rooms_server

NEW = {"players": PAIRS["battle"]}
OTHER = "https://other.example"
FORBIDDEN = (403, "origin_not_allowed")
PASSED = (400, "invalid_request")
"""What the guards let through is then refused for its empty body, so no database is needed."""


def client(cors_origins=None, rate_limit=0):
    app = create_app(Settings(cors_origins=cors_origins), RoomSettings(rate_limit=rate_limit))
    return TestClient(app, base_url="http://games.example:8000")


@pytest.fixture(scope="module")
def default():
    return client()


def test_another_site_may_call_the_api_but_may_change_no_room(default):
    headers = {"Origin": OTHER}
    ok(default.post("/v1/battle/new", json=NEW, headers=headers))
    ok(default.get("/v1/rooms", headers=headers))
    for route in ROUTES:
        if route.body:  # With no media type, as a browser sends it without a preflight.
            path = route.path.format(id="0" * 32)
            assert refusal(default.post(path, content=b"{}", headers=headers)) == FORBIDDEN


@pytest.mark.parametrize(
    ("headers", "expected"),
    [
        ({}, PASSED),
        ({"Origin": "http://games.example:8000"}, PASSED),
        ({"Origin": "https://proxy.example", "Sec-Fetch-Site": "same-origin"}, PASSED),
        ({"Origin": "http://proxy.example", "Byzantium-Same-Origin": "true"}, PASSED),
        ({"Origin": "http://games.example:3000"}, FORBIDDEN),
        ({"Origin": "https://games.example:8000", "Sec-Fetch-Site": "cross-site"}, FORBIDDEN),
        ({"Origin": "https://www.games.example", "Sec-Fetch-Site": "same-site"}, FORBIDDEN),
        ({"Origin": "null"}, FORBIDDEN),
        ({"Origin": OTHER, "X-Forwarded-Host": "other.example"}, FORBIDDEN),
    ],
)
def test_only_programs_and_the_servers_own_pages_pass(default, headers, expected):
    assert refusal(default.post("/v1/rooms/battle", json={}, headers=headers)) == expected


def test_no_other_site_can_claim_to_be_the_same_origin(default):
    def preflight(header):
        asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": header}
        return default.options("/v1/rooms/battle", headers={"Origin": OTHER, **asking})

    assert preflight("byzantium-token,content-type").is_success
    assert preflight("Byzantium-Same-Origin,content-type").status_code == 403


@pytest.mark.parametrize(
    ("text", "expected"),
    [("*", PASSED), (OTHER, PASSED), ("https://friend.example", FORBIDDEN), ("", FORBIDDEN)],
)
def test_the_operator_may_let_other_sites_in(monkeypatch, text, expected):
    monkeypatch.setenv("BYZANTIUM_CORS_ORIGINS", text)
    listed = client(Settings.from_environment().cors_origins)
    assert refusal(listed.post("/v1/rooms/battle", json={}, headers={"Origin": OTHER})) == expected


def test_a_client_may_make_60_rooms_a_minute_and_is_then_forgotten(monkeypatch):
    def check(address):
        asyncio.run(limit.check(SimpleNamespace(scope={"client": (address, 1)}), None))

    now, limit = 0, _guards.RateLimit(RoomSettings().rate_limit)
    monkeypatch.setattr(_guards, "time", SimpleNamespace(monotonic=lambda: now))
    for _ in range(60):
        check("192.0.2.1")
    now = 15
    with pytest.raises(ProblemError) as refused:
        check("192.0.2.1")
    assert refused.value.retry_after == 45
    check("192.0.2.2")
    now = 75
    check("192.0.2.1")
    assert list(limit._windows) == ["192.0.2.1"]


def test_an_ipv6_network_is_one_client():
    addresses = ["2001:db8::1", "2001:db8::2:3", "2001:db8:0:1::1", "::ffff:192.0.2.1"]
    clients = [client_of({"client": (each, 1)}) for each in addresses]
    assert clients == ["2001:db8::/64", "2001:db8::/64", "2001:db8:0:1::/64", "192.0.2.1"]


@pytest.mark.parametrize(("proxies", "other_status"), [("", 429), ("127.0.0.0/8", 200)])
def test_only_a_trusted_proxy_names_the_client(tmp_path, proxies, other_status):
    def create(forwarded_for, game="battle"):
        headers = {"X-Forwarded-For": forwarded_for}
        body = {"players": PAIRS[game]}
        return http.post(f"{server.url}/v1/rooms/{game}", json=body, headers=headers)

    flags = ["--rate-limit", "1", "--trusted-proxies", proxies]
    with rooms_server(f"sqlite:///{tmp_path}/rooms", *flags) as server:
        table = Table(server, "battle", ok(create("192.0.2.1"))["id"])
        refused = create("198.51.100.7, 192.0.2.1", "wargame")
        assert refusal(refused) == (429, "rate_limited")
        assert 2 < int(refused.headers["retry-after"]) <= 60
        assert "past --rate-limit" in server.log
        assert create("192.0.2.2").status_code == other_status
        table.join("freydis")


def test_the_token_may_come_in_our_own_header_beside_a_password(server):
    table = Table.started(server)
    own = {"Byzantium-Token": table.tokens["freydis"]}
    assert ok(http.get(table.url, headers=own, auth=("ann", "secret")))["seat"] == "freydis"
    assert ok(http.get(table.url, headers=own | {"Authorization": "Bearer proxy"}))["seat"]
    assert refusal(http.get(table.url, headers={"Byzantium-Token": "guess"}))[0] == 401
