"""The routes of a game. The app and the OpenAPI document are both built from this list."""

from collections.abc import Awaitable, Callable
from typing import Final, Literal, TypeAlias

from attrs import frozen

from byzantium_api import contract as api

from ._contract import answers, bodies
from ._games import GAMES
from ._handlers import making, messages, playing, seats, watching
from ._host import Call, Host
from ._responses import Answer

Handler: TypeAlias = Callable[[Host, Call], Awaitable[Answer]]
TokenUse: TypeAlias = Literal["ignored", "optional", "required"]

PREFIX: Final = "/v1/rooms"
MAX_WAIT: Final = 60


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

    def for_seat(handler: Handler, body: type) -> Route:
        return route(handler, f"/{{id}}/{handler.__name__}", body, answers.Room, "required")

    return [
        route(making.create, "", bodies.create_request(game), answers.Room, "ignored"),
        route(seats.join, "/{id}/join", bodies.JoinRequest, answers.JoinedRoom, "ignored"),
        route(watching.get, "/{id}", None, answers.Room, "optional"),
        for_seat(playing.move, bodies.MoveRequest),
        for_seat(playing.undo, bodies.UndoRequest),
        for_seat(playing.deputy, bodies.DeputyRequest),
        for_seat(playing.resign, bodies.SeatRequest),
        for_seat(seats.leave, bodies.SeatRequest),
        for_seat(seats.rename, bodies.RenameRequest),
        for_seat(seats.fill, bodies.FillRequest),
        for_seat(seats.open, bodies.OpenRequest),
        for_seat(messages.say, bodies.SayRequest),
        for_seat(messages.notify, bodies.NotifyRequest),
        for_seat(making.rematch, bodies.SeatRequest),
        route(watching.record, "/{id}/record", None, answers.Record, "optional"),
    ]


ROUTES: Final = tuple(route for game in GAMES.values() for route in _routes(game))
