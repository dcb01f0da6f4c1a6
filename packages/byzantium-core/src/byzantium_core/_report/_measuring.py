"""What is kept of one game for the page."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, Final

from attrs import frozen

from .._play.game import AnyGame, Transition
from .._play.measures import Measures, Spot, Thing
from .._registry import game_of

STAGES: Final = [tenths / 10 for tenths in range(1, 10)]
"""The parts of a game's actions after which the favourite is noted."""


@frozen
class Measured:
    """One game's part in the page."""

    order: tuple[str, ...]
    """The seats in order of play."""
    favourites: Sequence[Sequence[str]]
    """The seats that the game's evaluation rates highest, at each of `STAGES`."""
    spots: Mapping[Spot, int]
    things: Mapping[Thing, Mapping[str, int]]
    """How many of each thing each seat had."""


def measure_game(steps: Sequence[Transition[Any, Any]]) -> Measured:
    """Count what the page shows, from every step of a finished game."""
    game = game_of(steps[0].state)
    order = game.seats(steps[0].state)
    stages = [steps[int(len(steps) * part)].state for part in STAGES]
    favourites = [highest({seat: _chance(game, state, seat) for seat in order}) for state in stages]
    measures: Measures[Any, Any] | None = getattr(game, "MEASURES", None)
    if measures is None:
        return Measured(order, favourites, {}, {})
    things: defaultdict[Thing, Counter[str]] = defaultdict(Counter)
    for thing, seat in measures.things(steps):
        things[thing][seat] += 1
    return Measured(order, favourites, Counter(measures.spots(steps)), things)


def _chance(game: AnyGame, state: Any, seat: str) -> float:
    outcome = game.outcome(state)
    return outcome.share(seat) if outcome else game.HEURISTIC.evaluate(state, seat)


def highest(values: Mapping[str, float]) -> list[str]:
    """The seats that have the highest value."""
    most = max(values.values())
    return [seat for seat, value in values.items() if value == most]
