"""The Litestar app."""

from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager

from litestar import Litestar, Request, asgi, route
from litestar.exceptions import MethodNotAllowedException
from litestar.handlers import ASGIRouteHandler, HTTPRouteHandler
from litestar.response.base import ASGIResponse
from litestar.types import ControllerRouterHandler, Receive, Scope, Send

from . import __version__
from ._contract.answers import Health
from ._core import limits
from ._documents import document_routes
from ._http import AnyRequest, receive_body, reply, require_json, respond_to_error, while_connected
from ._middleware import Middleware
from ._pages import page_routes
from ._pools import Pools
from ._routes import JSON, ROUTES, Route, encode, respond_to_check
from ._settings import Settings


def create_app(
    settings: Settings,
    routes: Sequence[ControllerRouterHandler] = (),
    lifespan: Sequence[Callable[[Litestar], AbstractAsyncContextManager[None]]] = (),
) -> Litestar:
    """The API and the web board, with any more Litestar `routes` and `lifespan` managers.

    Added routes share the path prefix, CORS, compression, ETags, body limit and problem documents.
    Each answer is sent whole, so they cannot stream.
    """
    pools = Pools(settings.queue)
    app = Litestar(
        [
            page_routes(),
            *document_routes(),
            *_service_routes(pools),
            *(_game_route(each, pools) for each in ROUTES),
            *routes,
        ],
        exception_handlers={Exception: respond_to_error},
        lifespan=[pools.lifespan, *lifespan],
        request_max_body_size=limits.MAX_BYTES,
        debug=False,
        logging_config=None,  # Litestar would log an exception's message, which can hold a state.
        openapi_config=None,  # Its own schema drops discriminators and bounds.
    )
    app.asgi_handler = Middleware(app.asgi_handler, settings, pools.is_stopping)
    return app


def _game_route(each: Route, pools: Pools) -> ASGIRouteHandler:
    """A bare ASGI route, since Litestar's `route` costs a tenth of `apply`'s rate."""
    media_type = each.media_type
    methods = ("OPTIONS", "POST") if each.needs_body else ("GET", "HEAD", "OPTIONS", "POST")
    allow = {"allow": ", ".join(methods)}

    @asgi(each.path, copy_scope=False)
    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        request: AnyRequest = Request(scope, receive)
        method, raw = scope.get("method"), b""
        if method == "POST":
            require_json(request)
            raw = await receive_body(request)
        elif method == "OPTIONS":
            return await ASGIResponse(status_code=204, headers=allow)(scope, receive, send)
        elif method not in methods:
            raise MethodNotAllowedException(headers=allow)
        content = each.respond_if_quick(raw)
        if content is None:
            content = await while_connected(request, pools.run(each.weight, each.respond, raw))
        return await reply(content, media_type)(scope, receive, send)

    return answer


def _service_routes(pools: Pools) -> list[HTTPRouteHandler]:
    @route("/health", http_method=["GET", "HEAD"])
    async def health() -> ASGIResponse:
        return reply(encode(Health("ok", __version__)), JSON)

    @route("/v1/check", http_method=["POST"])
    async def check_file(request: AnyRequest) -> ASGIResponse:
        raw = await receive_body(request)
        return reply(
            await while_connected(request, pools.run("medium", respond_to_check, raw)), JSON
        )

    return [health, check_file]
