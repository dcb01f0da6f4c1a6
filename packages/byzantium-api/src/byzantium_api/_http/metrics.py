"""Prometheus metrics at `/metrics`: Litestar's own of requests, and our gauges."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path
from typing import Final

import prometheus_client
import psutil
from litestar import Litestar, Router
from litestar.config.app import AppConfig
from litestar.plugins import InitPlugin
from litestar.plugins.prometheus import PrometheusConfig, PrometheusController
from prometheus_client.multiprocess import mark_process_dead

from .._service.service import Service
from .gauges import ReadGauges, service_gauges
from .requests import AnyRequest

PREFIX: Final = "byzantium"
REFRESH_SECONDS: Final = 5


class MetricsPlugin(InitPlugin):
    def __init__(self, service: Service, more_gauges: ReadGauges | None) -> None:
        self._service = service
        self._more_gauges = more_gauges

    def on_app_init(self, app_config: AppConfig) -> AppConfig:
        async def refresh(request: AnyRequest) -> None:
            await self._refresh(request.app)

        # Without `group_path`, the labels would hold room ids, which are invitations.
        config = PrometheusConfig(PREFIX, PREFIX, group_path=True)
        app_config.middleware.insert(0, config.middleware)
        router = Router("/", route_handlers=[PrometheusController], before_request=refresh)
        app_config.route_handlers.append(router)
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
            app_config.lifespan.append(self._refreshing)
        return app_config

    async def _refresh(self, app: Litestar) -> None:
        more = await self._more_gauges(app) if self._more_gauges else ()
        for each in (*service_gauges(self._service, "api"), *more):
            gauge = _registered(each.name, each.help, tuple(each.labels), each.is_shared)
            (gauge.labels(**each.labels) if each.labels else gauge).set(each.value)

    @asynccontextmanager
    async def _refreshing(self, app: Litestar) -> AsyncIterator[None]:
        """A scrape reaches one process, which reads the others' figures from their files."""

        async def repeat() -> None:
            while True:
                _forget_dead_processes()
                await self._refresh(app)
                await asyncio.sleep(REFRESH_SECONDS)

        task = asyncio.create_task(repeat())
        try:
            yield
        finally:
            task.cancel()


@cache
def _registered(
    name: str, help: str, labels: tuple[str, ...], is_shared: bool
) -> prometheus_client.Gauge:
    """Prometheus lets a process register a name only once."""
    return prometheus_client.Gauge(
        name, help, labels, PREFIX, multiprocess_mode="livemostrecent" if is_shared else "livesum"
    )


def _forget_dead_processes() -> None:
    for file in Path(os.environ["PROMETHEUS_MULTIPROC_DIR"]).glob("gauge_livesum_*.db"):
        if not psutil.pid_exists(pid := int(file.stem.rpartition("_")[2])):
            mark_process_dead(pid)  # type: ignore[no-untyped-call]
