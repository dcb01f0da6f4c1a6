"""The routes of a game. The app and the OpenAPI document are both built from this list."""

from collections.abc import Awaitable, Callable
from typing import Final, Literal, TypeAlias

from attrs import frozen

from byzantium_api import contract as api

from ._contract import answers, bodies
from ._host import Call, Host
from ._responses import Answer

Handler: TypeAlias = Callable[[Host, Call], Awaitable[Answer]]
TokenUse: TypeAlias = Literal["ignored", "optional", "required"]

PREFIX: Final = "/v1/rooms"
MAX_WAIT: Final = 60
GAMES: Final = {route.game.ID: route.game for route in api.ROUTES}


@frozen
class Route:
    game: str
    handler: Handler
    path: str
    body: type | None
    """None for a GET."""
    answer: type
    token: TokenUse

    @property
    def name(self) -> str:
        return self.handler.__name__


def _routes(game: api.AnyGame) -> list[Route]:
    def route(
        handler: Handler, path: str, body: type | None, answer: type, token: TokenUse
    ) -> Route:
        own_body = body and api.for_game(body, game)
        path = f"{PREFIX}/{game.ID}{path}"
        return Route(game.ID, handler, path, own_body, api.for_game(answer, game), token)

    return [
        route(Host.create, "", bodies.create_request(game), answers.Room, "ignored"),
        route(Host.join, "/{id}/join", bodies.JoinRequest, answers.JoinedRoom, "ignored"),
        route(Host.get, "/{id}", None, answers.Room, "optional"),
        route(Host.move, "/{id}/move", bodies.MoveRequest, answers.Room, "required"),
        route(Host.undo, "/{id}/undo", bodies.UndoRequest, answers.Room, "required"),
        route(Host.deputy, "/{id}/deputy", bodies.DeputyRequest, answers.Room, "required"),
        route(Host.resign, "/{id}/resign", bodies.RoomRequest, answers.Room, "required"),
        route(Host.record, "/{id}/record", None, answers.Record, "optional"),
    ]


ROUTES: Final = tuple(route for game in GAMES.values() for route in _routes(game))
