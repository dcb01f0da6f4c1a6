"""The routes that a supervisor asks: is the server alive, and can it serve?"""

from collections.abc import Awaitable, Callable

from litestar import Litestar, get
from litestar.handlers import HTTPRouteHandler
from litestar.response.base import ASGIResponse

from .. import __version__
from .._contract.answers import Health
from .._problems import shutting_down
from .._service.routes import encode
from .._service.service import Service
from .requests import AnyRequest
from .responses import reply


def health_routes(
    service: Service, check: Callable[[Litestar], Awaitable[object]] | None
) -> list[HTTPRouteHandler]:
    answer = encode(Health("ok", __version__))

    @get("/health")
    async def health() -> ASGIResponse:
        return reply(answer)

    @get("/ready")
    async def ready(request: AnyRequest) -> ASGIResponse:
        if service.is_stopping:
            raise shutting_down()
        if check:
            await check(request.app)
        return reply(answer)

    return [health, ready]
