"""What an operator sets and sees."""

import json

import pytest
from litestar.testing import TestClient

from byzantium_api._workers.pools import Pools
from byzantium_api.hosting import Settings, create_app
from tests.api.calling import problem


def test_it_is_ready_until_it_is_told_to_stop_and_has_no_metrics_by_default(monkeypatch):
    async def note(self, *_, **__):
        pools.append(self)
        return b"{}"

    pools, http = [], TestClient(create_app(Settings()))
    monkeypatch.setattr(Pools, "run", note)
    http.post("/v1/check")
    assert [http.get(path).status_code for path in ("/ready", "/metrics")] == [200, 404]
    pools[0].refuse_waiting_work()
    assert "shutting down" in problem(http.get("/ready"), 503)["detail"]
    assert http.get("/health").status_code == 200


def test_a_queue_is_told_whose_request_it_has(monkeypatch):
    async def echo(_, weight, work, size, client):
        return json.dumps(client).encode()

    monkeypatch.setattr(Pools, "run", echo)
    http = TestClient(create_app(Settings()))
    for path in ("/v1/battle/hint", "/v1/check"):
        assert http.post(path, json={}).json() == "testclient"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("ROOT_PATH", "/web/games", "--root-path .* routes of its own at /web"),
        ("TRUSTED_PROXIES", "nginx", "--trusted-proxies .* addresses or networks"),
        ("METRICS", "maybe", "--metrics .* true or false"),
    ],
)
def test_a_setting_that_could_not_work_is_refused(monkeypatch, name, text, message):
    monkeypatch.setenv(f"BYZANTIUM_{name}", text)
    with pytest.raises(ValueError, match=message):
        Settings.from_environment()
