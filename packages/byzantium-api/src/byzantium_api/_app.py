"""The Litestar app."""

from functools import cache

from litestar import Litestar, route
from litestar.config.cors import CORSConfig
from litestar.enums import ScopeType
from litestar.handlers import HTTPRouteHandler
from litestar.response.base import ASGIResponse
from litestar.types import ASGIApp, Receive, Scope, Send

from . import __version__
from ._check import check
from ._contract.answers import Health
from ._contract.openapi import document
from ._core import limits
from ._http import AnyRequest, receive_body, redirect, reply, require_json, respond_to_error
from ._lanes import Lanes, quick_handover
from ._pages import page_routes
from ._routes import JSON, ROUTES, Route, encode
from ._settings import Settings


def create_app(settings: Settings) -> Litestar:
    lanes = Lanes(settings.queue)
    app = Litestar(
        [
            page_routes(),
            *_service_routes(settings, lanes),
            *(_game_route(each, lanes) for each in ROUTES),
        ],
        cors_config=CORSConfig(list(settings.cors_origins), expose_headers=["Retry-After"]),
        exception_handlers={Exception: respond_to_error},
        lifespan=[quick_handover],
        request_max_body_size=limits.MAX_BYTES,
        debug=False,
        logging_config=None,  # Litestar would log an exception's message, which can hold a state.
        openapi_config=None,  # Its own schema drops discriminators and bounds.
    )
    if settings.root_path:
        app.asgi_handler = _with_prefix(settings.root_path, app.asgi_handler)
    return app


def _game_route(each: Route, lanes: Lanes) -> HTTPRouteHandler:
    media_type = each.media_type

    @route(each.path, http_method=["POST"] if each.needs_body else ["GET", "HEAD", "POST"])
    async def answer(request: AnyRequest) -> ASGIResponse:
        raw = b""
        if request.method == "POST":
            require_json(request)
            raw = await receive_body(request)
        return reply(await lanes.run(each.weight, each.respond, raw), media_type)

    return answer


def _service_routes(settings: Settings, lanes: Lanes) -> list[HTTPRouteHandler]:
    @cache
    def contract() -> bytes:
        servers = {"servers": [{"url": settings.root_path}]} if settings.root_path else {}
        return encode({**document(), **servers})

    @route("/health", http_method=["GET", "HEAD"])
    async def health() -> ASGIResponse:
        return reply(encode(Health("ok", __version__)), JSON)

    @route("/openapi.json", http_method=["GET", "HEAD"])
    async def openapi() -> ASGIResponse:
        return reply(contract(), JSON)

    @route("/v1/check", http_method=["POST"])
    async def check_file(request: AnyRequest) -> ASGIResponse:
        raw = await receive_body(request)
        return reply(await lanes.run("medium", lambda file: encode(check(file)), raw), JSON)

    return [health, openapi, check_file]


def _with_prefix(prefix: str, app: ASGIApp) -> ASGIApp:
    """Serve under a path prefix, whether or not the proxy in front strips it."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == ScopeType.HTTP and scope["path"] == prefix:
            # Without its slash, the board's relative links would point outside the prefix.
            return await redirect(f"{prefix}/")(scope, receive, send)
        if scope["path"].startswith(f"{prefix}/"):
            scope["path"], scope["root_path"] = scope["path"].removeprefix(prefix), ""
        return await app(scope, receive, send)

    return serve
