"""The Litestar app."""

from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager

from litestar import Litestar, route
from litestar.handlers import HTTPRouteHandler
from litestar.response.base import ASGIResponse
from litestar.types import ControllerRouterHandler

from . import __version__
from ._contract.answers import Health
from ._core import limits
from ._documents import document_routes
from ._http import (
    AnyRequest,
    BareRequest,
    receive_body,
    reply,
    require_json,
    respond_to_error,
    while_connected,
)
from ._middleware import Middleware, Responder
from ._pages import page_routes
from ._pools import Pools
from ._routes import JSON, ROUTES, Route, encode, respond_to_check
from ._settings import Settings


def create_app(
    settings: Settings,
    routes: Sequence[ControllerRouterHandler] = (),
    lifespan: Sequence[Callable[[Litestar], AbstractAsyncContextManager[None]]] = (),
) -> Litestar:
    """Build the app of the API and the web board, with any more `routes` and `lifespan` managers.

    Both are as Litestar takes them. Added routes share the path prefix, CORS, compression, ETags,
    body limit and problem documents. Each answer is sent whole, so they cannot stream.
    """
    pools = Pools(settings.queue)
    posts = {each.path: _responder(each, pools) for each in ROUTES}
    app = Litestar(
        [
            page_routes(),
            *document_routes(),
            *_service_routes(pools),
            *(_game_route(each, posts[each.path]) for each in ROUTES),
            *routes,
        ],
        exception_handlers={Exception: respond_to_error},
        lifespan=[pools.lifespan, *lifespan],
        request_max_body_size=limits.MAX_BYTES,
        debug=False,
        logging_config=None,  # Litestar would log an exception's message, which can hold a state.
        openapi_config=None,  # Its own schema drops discriminators and bounds.
    )
    app.asgi_handler = Middleware(app.asgi_handler, settings, posts, pools.is_stopping)
    return app


def _responder(each: Route, pools: Pools) -> Responder:
    async def respond(request: BareRequest) -> bytes:
        require_json(request)
        raw = await receive_body(request)
        content = each.respond_if_quick(raw)
        if content is None:
            return await while_connected(request, pools.run(each.weight, each.respond, raw))
        return content

    return Responder(respond, each.media_type)


def _game_route(each: Route, responder: Responder) -> HTTPRouteHandler:
    """Serves what the middleware does not: other methods, and a path with a slash at its end."""

    @route(each.path, http_method=["POST"] if each.needs_body else ["GET", "HEAD", "POST"])
    async def answer(request: AnyRequest) -> ASGIResponse:
        if request.method != "POST":
            return reply(each.respond_to_get(request.query_params), each.media_type)
        content = await responder.respond(BareRequest(request.scope, request.receive))
        return reply(content, each.media_type)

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
