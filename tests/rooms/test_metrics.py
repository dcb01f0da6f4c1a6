"""Prometheus metrics, from one server process and from several."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.rooms.calling import PAIRS, Table, eventually, http, rooms_server


def total(server, name, **labels):
    families = text_string_to_metric_families(http.get(f"{server.url}/metrics").text)
    found = [
        sample.value
        for family in families
        for sample in family.samples
        if sample.name == f"byzantium_{name}" and labels.items() <= sample.labels.items()
    ]
    return sum(found) if found else None


@pytest.mark.parametrize("workers", [1, 2])
def test_metrics_count_every_process_and_name_no_room(tmp_path, workers):
    flags = ["--metrics", "--workers", str(workers), "--rate-limit", "1"]
    with (
        rooms_server(f"sqlite:///{tmp_path}/rooms", *flags) as server,
        ThreadPoolExecutor() as pool,
    ):
        table, create = Table.started(server), f"{server.url}/v1/rooms/battle"
        statuses = [
            http.post(create, json={"players": PAIRS["battle"]}, headers={"Connection": "close"})
            for _ in range(8)
        ]
        refused = [each.status_code for each in statuses].count(429)
        watcher = pool.submit(table.get, after=3, wait=50)
        eventually(lambda: total(server, "watchers") == 1)
        table.play("roll")
        watcher.result()

        assert total(server, "requests_total", status_code="429") == refused >= 7
        assert total(server, "rooms") == 9 - refused
        moves = {"path": "/v1/rooms/battle/{id}/move"}
        eventually(lambda: total(server, "request_duration_seconds_count", **moves) == 1)
        eventually(lambda: total(server, "workers", service="api", pool="light") == workers, 90)
        assert total(server, "queue_length", service="rooms", pool="heavy") == 0
        assert table.id not in http.get(f"{server.url}/metrics").text
