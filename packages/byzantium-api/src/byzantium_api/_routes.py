"""The routes of a game. The app and the OpenAPI document are both built from this list."""

from collections.abc import Callable
from typing import Any, Final, Literal, TypeAlias

import msgspec
from attrs import frozen

from byzantium_core import GAMES, ByzantiumError

from . import _handlers as handlers
from ._contract import answers, bodies
from ._contract.generic import for_game
from ._core import AnyGame
from ._problems import problem_from
from ._reading import read_body

JSON: Final = "application/json"
SVG: Final = "image/svg+xml"

encode: Final = msgspec.json.Encoder().encode

Weight: TypeAlias = Literal["light", "medium", "heavy"]


@frozen
class Route:
    game: AnyGame
    handler: Callable[[AnyGame, Any], Any]
    body: type
    answer: type
    weight: Weight
    """Light work runs on the event loop if its body is small. See `_lanes.py`."""

    @property
    def name(self) -> str:
        return self.handler.__name__

    @property
    def path(self) -> str:
        return f"/v1/{self.game.ID}/{self.name}"

    @property
    def media_type(self) -> str:
        return SVG if self.answer is str else JSON

    @property
    def needs_body(self) -> bool:
        """Whether a body is required. A route that requires none also answers GET."""
        return self.handler is not handlers.catalogue

    def respond(self, raw: bytes) -> bytes:
        """Parse the request's body, run the handler, and encode its answer."""
        body = read_body(raw if raw or self.needs_body else b"{}", self.body)
        try:
            answer = self.handler(self.game, body)
        except ByzantiumError as error:
            raise problem_from(error) from None
        return answer.encode() if type(answer) is str else encode(answer)


def _routes(game: AnyGame) -> tuple[Route, ...]:
    rows: list[tuple[Any, ...]] = [
        (handlers.new, bodies.new_request(game), answers.Turn, "light"),
        (handlers.apply, bodies.ApplyRequest, answers.Turn, "light"),
        (handlers.inspect, bodies.InspectRequest, answers.RecordTurn, "light"),
        (handlers.autoplay, bodies.AutoplayRequest, answers.AutoplayTurn, "heavy"),
        (handlers.hint, bodies.HintRequest, answers.LegalAction, "heavy"),
        (handlers.replay, bodies.ReplayRequest, answers.RecordTurn, "heavy"),
        (handlers.render, bodies.RenderRequest, str, "medium"),
        (handlers.catalogue, bodies.CatalogueRequest, answers.catalogue_of(game), "light"),
    ]
    return tuple(
        Route(game, handler, for_game(body, game), for_game(answer, game), weight)
        for handler, body, answer, weight in rows
    )


ROUTES: Final = tuple(route for game in GAMES.values() for route in _routes(game))
