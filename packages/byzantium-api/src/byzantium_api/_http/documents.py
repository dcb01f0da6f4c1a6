"""The routes that serve the contract, and the schemas of boards and editions."""

import asyncio
import threading
from collections.abc import Callable
from functools import cache
from typing import Any, Final

from litestar import get
from litestar.handlers import HTTPRouteHandler
from litestar.response.base import ASGIResponse

from .._contract.fuzzing import fuzzing_document
from .._contract.openapi import document
from .._core import schemas
from .._service.routes import encode
from .middleware import root_path
from .requests import AnyRequest
from .responses import reply

_building: Final = threading.Lock()


def document_routes() -> list[HTTPRouteHandler]:
    return [
        contract_route("/openapi.json", document),
        contract_route("/openapi-fuzzing.json", fuzzing_document),
        *(_schema_route(name, encode(schema)) for name, schema in schemas().items()),
    ]


def contract_route(path: str, build: Callable[[], dict[str, Any]]) -> HTTPRouteHandler:
    """A route that serves the OpenAPI document that `build` returns, built on first use.

    It names the request's path prefix as its server.
    """
    built = cache(build)

    def write(prefix: str) -> bytes:
        with _building:
            return encode(built() | ({"servers": [{"url": prefix}]} if prefix else {}))

    @get(path)
    async def serve(request: AnyRequest) -> ASGIResponse:
        # The first build takes about a second, which is too long for the event loop.
        return reply(await asyncio.to_thread(write, root_path(request.scope)))

    return serve


def _schema_route(name: str, content: bytes) -> HTTPRouteHandler:
    @get(f"/v1/schemas/{name}")
    async def serve() -> ASGIResponse:
        return reply(content)

    return serve
