"""The routes of a game. The app and the OpenAPI document are both built from this list."""

from collections.abc import Callable
from typing import Any, Final, Literal, TypeAlias, cast

import msgspec
from attrs import frozen

from byzantium_core import GAMES, ByzantiumError

from .._contract import answers, bodies
from .._contract.generic import for_game
from .._core import AnyGame, annotations, components, quote
from .._problems import Kind, ProblemError, problem_from
from .._workers.pools import Weight
from . import handlers
from .pictures import Picture
from .reading import load_body, parse_body

JSON: Final = "application/json"

encode: Final = msgspec.json.Encoder().encode

RouteName: TypeAlias = Literal[
    "new", "position", "apply", "match", "inspect", "autoplay", "hint",
    "analyse", "review", "replay", "render", "catalogue",
]  # fmt: skip
"""The last part of the path of one of a game's routes."""

SMALL_BODY: Final = 24 * 1024
"""Holds any state on a built-in map, and is read in a few milliseconds at worst."""

_MAP_FIELDS: Final = frozenset(each.name for each in components().values())


@frozen
class Route:
    game: AnyGame
    handler: Callable[[AnyGame, Any], Any]
    body: type
    answer: type
    weight: Weight
    """Which pool of workers runs it. Light work on a built-in map needs no worker."""

    @property
    def name(self) -> RouteName:
        return cast(RouteName, self.handler.__name__)

    @property
    def path(self) -> str:
        return f"/v1/{self.game.ID}/{self.name}"

    @property
    def needs_body(self) -> bool:
        """Whether a body is required. A route that requires none also answers GET."""
        return self.handler is not handlers.catalogue

    @property
    def query_fields(self) -> dict[str, tuple[str, ...]]:
        """The fields that a GET takes in its query, each with the built-in ids that it can name."""
        field = components().get(self.game.ID)
        if field is None or field.name not in annotations(self.body):
            return {}
        return {field.name: field.cls.built_ins}

    def respond(self, raw: bytes) -> bytes:
        """Parse the request's body, run the handler, and encode its answer."""
        return self._answer(self._parse(raw))

    def respond_if_quick(self, raw: bytes) -> bytes | None:
        """`respond` if that is sure to take only milliseconds, or else None."""
        if self.weight != "light" or len(raw) > SMALL_BODY:
            return None
        data = self._parse(raw)
        return None if _has_custom_map(data) else self._answer(data)

    def __reduce__(self) -> tuple[Any, ...]:
        # For workers: a game's module cannot be pickled.
        return route_named, (self.game.ID, self.name)

    def _parse(self, raw: bytes) -> Any:
        return parse_body(raw) if raw or self.needs_body else {}

    def _answer(self, data: object) -> bytes:
        body = load_body(data, self.body)
        try:
            answer = self.handler(self.game, body)
        except ByzantiumError as error:
            raise problem_from(error) from None
        return answer if isinstance(answer, Picture) else encode(answer)


def media_type_of(answer: bytes) -> str:
    """The media type of what a route has answered."""
    return answer.media_type if isinstance(answer, Picture) else JSON


def _has_custom_map(data: object) -> bool:
    """Whether a parsed body, or the state in it, holds a board or an edition in full."""
    if type(data) is dict:
        for part in (data, *data.values()):
            if type(part) is dict:
                for name in _MAP_FIELDS:
                    if type(part.get(name)) is dict:
                        return True
    return False


def route_named(game: str, name: RouteName) -> Route:
    """Raises 404 if there is no such game, or it has no such route."""
    if route := _BY_NAME.get((game, name)):
        return route
    raise ProblemError(Kind.NOT_FOUND, f"There is no route {quote(name)} of a game {quote(game)}.")


def _routes(game: AnyGame) -> tuple[Route, ...]:
    rows: list[tuple[Any, ...]] = [
        (handlers.new, bodies.new_request(game), answers.Turn, "light"),
        (handlers.position, bodies.position_request(game), answers.Turn, "light"),
        (handlers.apply, bodies.ApplyRequest, answers.Turn, "light"),
        (handlers.match, bodies.MatchRequest, answers.Matches, "medium"),
        (handlers.inspect, bodies.InspectRequest, answers.RecordTurn, "light"),
        (handlers.autoplay, bodies.AutoplayRequest, answers.AutoplayTurn, "heavy"),
        (handlers.hint, bodies.HintRequest, answers.LegalAction, "heavy"),
        (handlers.analyse, bodies.AnalyseRequest, answers.Analysis, "heavy"),
        (handlers.review, bodies.ReviewRequest, answers.Review, "heavy"),
        (handlers.replay, bodies.ReplayRequest, answers.RecordTurn, "heavy"),
        (handlers.render, bodies.RenderRequest, Picture, "medium"),
        (handlers.catalogue, bodies.catalogue_request(game), answers.catalogue_of(game), "light"),
    ]
    return tuple(
        Route(game, handler, for_game(body, game), for_game(answer, game), weight)
        for handler, body, answer, weight in rows
    )


ROUTES: Final = tuple(route for game in GAMES.values() for route in _routes(game))
_BY_NAME: Final = {(route.game.ID, route.name): route for route in ROUTES}
