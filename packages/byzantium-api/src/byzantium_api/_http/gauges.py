"""Figures that `/metrics` publishes as gauges."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import TypeAlias

from attrs import Factory, frozen
from litestar import Litestar

from .._service.service import Service


@frozen
class Gauge:
    """A figure's present value. Its name in Prometheus is `byzantium_` and `name`."""

    name: str
    help: str
    value: float
    labels: Mapping[str, str] = Factory(dict)
    is_shared: bool = False
    """Whether every server process sees the same figure. If not, their values are added up."""


ReadGauges: TypeAlias = Callable[[Litestar], Awaitable[Iterable[Gauge]]]


def service_gauges(service: Service, name: str) -> list[Gauge]:
    """The queues and workers of a service, with `name` as their label `service`."""
    gauges = []
    for pool, load in service.load().items():
        labels = {"service": name, "pool": pool}
        gauges += [
            Gauge("queue_length", "Jobs that wait for a worker.", load.waiting, labels),
            Gauge("workers_busy", "Worker processes that have a job.", load.busy, labels),
            Gauge("workers", "Worker processes that are started.", load.started, labels),
        ]
    return gauges
