"""Every game, by id. A new game is one folder and one entry here."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any, Final, Literal, NamedTuple, TypeAlias, overload

from . import battle, wargame
from ._base.errors import InvalidData, quote, unknown
from ._base.frozen_map import FrozenMap
from ._base.words import titled
from ._codec.component import Component
from ._codec.fields import OrBuiltIn
from ._codec.reading import annotations, split
from ._play.arguments import require_kind
from ._play.chance import CHANCE
from ._play.facts import one_of
from ._play.game import A, AnyGame, E, Game, GameOrId, GameView, S, V
from ._play.inference import KnownGame
from ._play.matching import match
from ._play.notation import to_id
from ._svg.png import DEFAULT_WIDTH, to_png

_ALL: Final[tuple[AnyGame, ...]] = (battle, wargame)

GAMES: Final[Mapping[str, AnyGame]] = FrozenMap({game.ID: game for game in _ALL})
"""Each game's module, by its id: `battle` and `wargame`."""

_Battle: TypeAlias = Game[battle.State, battle.Action, battle.Event, battle.View]
_Wargame: TypeAlias = Game[wargame.State, wargame.Action, wargame.Event, wargame.View]


@overload
def get_game(id: Literal["battle"]) -> _Battle: ...
@overload
def get_game(id: Literal["wargame"]) -> _Wargame: ...
@overload
def get_game(id: Game[S, A, E, V]) -> Game[S, A, E, V]: ...
@overload
def get_game(id: GameOrId) -> AnyGame: ...
def get_game(id: GameOrId) -> AnyGame:
    """The game with this id. A game's own module is returned as it is."""
    for game in _ALL:
        if id is game:
            return game
    if not isinstance(id, str) or to_id(id) not in GAMES:
        raise unknown("game", id, GAMES, "game")
    return GAMES[to_id(id)]


@overload
def game_of(
    value: KnownGame[S, A, E, V],
) -> Game[S, A, E, V]: ...
@overload
def game_of(value: object) -> AnyGame: ...
def game_of(value: object) -> AnyGame:
    """The game that a state or a view belongs to."""
    for game in _ALL:
        if isinstance(value, (game.State, game.View)):
            return game
    raise InvalidData(f"expected a game's state, got {quote(value)}")


def seat_in_turn(view: GameView) -> str | None:
    """The seat whose turn it is, even while another seat or chance decides. `None` if nobody's.

    In the wargame, an ally's turn is its leader's. A game in which only the seat in turn ever
    decides need not define `SEAT_IN_TURN`, and is then in nobody's turn while chance decides.
    """
    game = game_of(view)
    require_kind("view", view, game.View)
    own: Callable[[GameView], str | None] | None = getattr(game, "SEAT_IN_TURN", None)
    seat = own(view) if own else game.actor(game.sample(view))
    return None if seat == CHANCE else seat


@overload
def match_action(state: KnownGame[S, A, E, V], text: str) -> tuple[A, ...]: ...
@overload
def match_action(state: object, text: str) -> tuple[Any, ...]: ...
def match_action(state: object, text: str) -> tuple[Any, ...]:
    """The legal actions that typed text could mean, in a state of any game."""
    game = game_of(state)
    require_kind("state", state, game.State)
    possible = game.all_actions(state) + game.all_chances(state)
    return match(text, game.legal_actions(state), partial(game.label, state), possible)


def render_png(view: GameView, width: int = DEFAULT_WIDTH) -> bytes:
    """A view of any game as a PNG. It needs the `[png]` extra."""
    return to_png(game_of(view).render_svg(view), width)


def seat_names(game: AnyGame) -> Mapping[str, str]:
    """Each seat's printed name. A game whose ids read well as titles need not have `SEAT_NAMES`."""
    return getattr(game, "SEAT_NAMES", None) or {seat: titled(seat) for seat in game.SEATS}


def seat_named(game: AnyGame, name: str, seats: Collection[str], field: str) -> str:
    """The one of `seats` that `name` spells, such as `al_sadin` for `Al-Sadin`."""
    return name if name in seats else one_of("seat", to_id(name), seats, field, seat_names(game))


class ComponentField(NamedTuple):
    name: str
    cls: type[Component]


def component_of(game: AnyGame) -> ComponentField | None:
    """The field of a game's state that holds its board or edition, if it has one."""
    state: type = game.State
    for name, annotation in annotations(state).items():
        cls, notes = split(annotation)
        if OrBuiltIn() in notes:
            return ComponentField(name, cls)
    return None


def components() -> dict[str, ComponentField]:
    """`component_of` for each game that has a board or an edition, by the game's id."""
    return {id: field for id, game in GAMES.items() if (field := component_of(game))}
