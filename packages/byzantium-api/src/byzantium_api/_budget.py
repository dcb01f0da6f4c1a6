"""The work that one request may do. It is counted, not timed, so every replica answers alike.

`python -m scripts.heaviest` times the heaviest requests that these prices allow.
"""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from typing import Any, Final, TypeAlias

from attrs import frozen

from byzantium_core import battle, dumps, wargame

from ._core import AnyGame

WORK: Final = 2_000_000
"""A unit is about a microsecond on the machine where the prices were measured."""


@frozen
class Prices:
    """What each kind of work costs in one position."""

    step: int
    """Applying an action and writing its events out."""
    viewer: int
    """The same events for one more viewer, whose answer grows by as much again."""
    decision: int
    """Asking a bot."""
    simulation: int
    """One action that `search` simulates, where play-outs are short and so evaluated often."""
    survey: int = 0
    """What `search` works out about the map for one decision, however small its effort."""


PriceFunction: TypeAlias = Callable[[Any], Prices]


def price_function(game: AnyGame, state: Any) -> PriceFunction:
    """The prices in each position of the game that `state` is in."""
    return _PRICE_FUNCTIONS.get(game.ID, _by_size)(state)


def _battle(state: battle.State) -> PriceFunction:
    """Junctions multiply the walks of up to six steps, and the bots weigh each prize from each."""
    board = state.board
    links = {frozenset(pair) for road in board.roads for pair in pairwise(road.path)}
    exits = Counter(tile for link in links for tile in link).values()
    branching = sum(count * (count - 1) for count in exits) / sum(exits)
    walks = min(sum(exits), 4 * branching**5)
    landings = min(len(board.tiles), walks / 2)
    prizes = sum(tile.kind in ("city", "capital", "navy") for tile in board.tiles)
    prices = Prices(
        step=round(35 + walks / 2),
        viewer=15,
        decision=round(250 + prizes / 2 + landings * (4 + prizes / 30)),
        simulation=round(130 + walks / 2 + prizes * (2 + landings / 80)),
        survey=300 * len(board.tiles),
    )
    return lambda _: prices


def _wargame(start: wargame.State) -> PriceFunction:
    """The rules go through the map and the Forces, and the Forces multiply in play."""
    edition = start.edition
    geography = (len(edition.areas) + len(edition.cities)) / 4 + len(edition.borders) / 20
    routes = len(edition.borders) / 4  # The bots plan marches across the whole map.

    def prices(state: wargame.State) -> Prices:
        units = sum([len(force.units) for force in state.forces])
        size = geography + len(state.forces) + units / 20
        return Prices(
            step=round(45 + 0.4 * size),
            viewer=15,
            decision=round(200 + 5 * size + routes),
            simulation=round(200 + 2.5 * size + 1.5 * routes),
        )

    return prices


def _by_size(state: Any) -> PriceFunction:
    """A cautious guess, for a game that has not been measured."""
    step = 50 + len(dumps(state)) // 20
    return lambda _: Prices(step, step // 2, 10 * step, 2 * step)


_PRICE_FUNCTIONS: Final[dict[str, Callable[[Any], PriceFunction]]] = {
    battle.ID: _battle,
    wargame.ID: _wargame,
}
