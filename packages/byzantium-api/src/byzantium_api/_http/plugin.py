"""The games' routes, as a plugin for any Litestar app."""

from litestar import Router, post, route
from litestar.config.app import AppConfig
from litestar.handlers import HTTPRouteHandler
from litestar.plugins import InitPlugin
from litestar.response.base import ASGIResponse

from .._core import limits
from .._problems import BugError, ProblemError
from .._service.routes import ROUTES, Route, encode, media_type_of
from .._service.service import Service
from .._settings import Settings
from .requests import AnyRequest, client_of, read_body, read_json, while_connected
from .responses import reply, respond_to_error


class ByzantiumPlugin(InitPlugin):
    """Adds the games' routes under `/v1`, and their workers, to a Litestar app.

    The app's guards and middleware apply to them. Of the settings it reads only `queue`.
    """

    def __init__(self, settings: Settings | None = None) -> None:
        self.service = Service((settings or Settings()).queue)

    def on_app_init(self, app_config: AppConfig) -> AppConfig:
        router = Router(
            "/",
            route_handlers=[self._check_route(), *map(self._game_route, ROUTES)],
            exception_handlers={ProblemError: respond_to_error, BugError: respond_to_error},
            request_max_body_size=limits.MAX_BYTES,
            include_in_schema=False,  # Litestar's own schema drops discriminators and bounds.
        )
        app_config.route_handlers.append(router)
        app_config.lifespan.append(lambda _: self.service.running(warm=True))
        return app_config

    def _game_route(self, each: Route) -> HTTPRouteHandler:
        @route(each.path, http_method=["POST"] if each.needs_body else ["GET", "POST"])
        async def respond(request: AnyRequest) -> ASGIResponse:
            if request.method == "POST":
                body = await read_json(request)
            else:  # Other parameters may be meant for a proxy, and are ignored.
                query = request.query_params
                body = encode({name: query[name] for name in each.query_fields if name in query})
            work = self.service.respond(each.game.ID, each.name, body, client_of(request.scope))
            answer = await while_connected(request, work)
            return reply(answer, media_type_of(answer))

        return respond

    def _check_route(self) -> HTTPRouteHandler:
        @post("/v1/check")
        async def check(request: AnyRequest) -> ASGIResponse:
            work = self.service.check(await read_body(request), client_of(request.scope))
            return reply(await while_connected(request, work))

        return check
