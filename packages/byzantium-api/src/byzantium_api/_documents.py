"""The routes that serve the contract, and the schemas of boards and editions."""

import asyncio
import threading
from collections.abc import Callable
from functools import cache
from typing import Any, Final

from litestar import route
from litestar.handlers import HTTPRouteHandler
from litestar.response.base import ASGIResponse

from ._contract.fuzzing import fuzzing_document
from ._contract.openapi import document
from ._core import schemas
from ._http import AnyRequest, reply
from ._middleware import root_path
from ._routes import JSON, encode

_building: Final = threading.Lock()


def document_routes() -> list[HTTPRouteHandler]:
    return [
        contract_route("/openapi.json", document),
        contract_route("/openapi-fuzzing.json", fuzzing_document),
        *(_schema_route(name, encode(schema)) for name, schema in schemas().items()),
    ]


def contract_route(path: str, build: Callable[[], dict[str, Any]]) -> HTTPRouteHandler:
    """Serves an OpenAPI document, with the request's path prefix as its server."""
    built = cache(build)

    def write(prefix: str) -> bytes:
        with _building:
            return encode(built() | ({"servers": [{"url": prefix}]} if prefix else {}))

    @route(path, http_method=["GET", "HEAD"])
    async def serve(request: AnyRequest) -> ASGIResponse:
        # The first build takes about a second, which is too long for the event loop.
        return reply(await asyncio.to_thread(write, root_path(request.scope)), JSON)

    return serve


def _schema_route(name: str, content: bytes) -> HTTPRouteHandler:
    @route(f"/v1/schemas/{name}", http_method=["GET", "HEAD"])
    async def serve() -> ASGIResponse:
        return reply(content, JSON)

    return serve
