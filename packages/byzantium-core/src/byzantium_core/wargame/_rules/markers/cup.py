"""Where markers are: in the cup, in a hand, on a Force, or used."""

from collections import Counter
from collections.abc import Mapping
from typing import Final

from ...._base.frozen_map import FrozenMap, add
from ..._model.actions import PASS, Draw, Play
from ..._model.edition import Edition
from ..._model.events import (
    Log,
    MarkerDrawn,
    MarkerPlaced,
    MarkerPlayed,
    MarkerRemoved,
    MarkersReturned,
)
from ..._model.options import Rules
from ..._model.pieces import EVENTS, HAND, MARKERS, NEW_MARKERS, Marker, Power
from ..._model.state import Draft, Force, StateFields
from ..._model.tasks import Task
from ..procedure import Chances, Options, Procedures, chance

PLAYS: Final = {marker: Play(marker) for marker in MARKERS if marker not in EVENTS}
DRAWS: Final = {marker: Draw(marker) for marker in MARKERS}


def marker_mix(edition: Edition, rules: Rules) -> Counter[Marker]:
    """How many of each marker the game has."""
    mix: Counter[Marker] = Counter()
    for marker, count in edition.markers.items():
        mix[marker] = count
    if rules.new_stratagems:
        mix.update(NEW_MARKERS)
    return mix


def markers_in_sight(
    used: Mapping[Marker, int], leadership: str | None, vacillating: str | None
) -> Counter[Marker]:
    """The markers that are neither in the cup nor in a hand: used, or on a Force."""
    found = Counter(dict(used.items()))
    found["leadership"] += leadership is not None
    found["vacillating_force"] += vacillating is not None
    return found


def is_marked(game: StateFields, force: Force) -> bool:
    """Whether a Force is under the Leadership or the Vacillating Force marker."""
    return force.id in (game.leadership, game.vacillating)


def can_draw(game: StateFields, task: Task) -> bool:
    drawer = game._power(task.power)
    return bool(drawer.seat and game.cup) and len(drawer.markers) < HAND


def _cup(game: StateFields) -> Chances:
    return tuple([(DRAWS[marker], count) for marker, count in game.cup.items()])


def _draw(game: Draft, task: Task, draw: Draw, log: Log) -> None:
    drawer, marker = game._power(task.power), draw.marker
    assert drawer.seat
    game.cup = add(game.cup, marker, -1)
    bought = game.stack[0].kind == "spend"  # If not, it is the prize for a Decisive Victory.
    log.append(MarkerDrawn(task.power, drawer.seat, marker, game.edition.costs.marker * bought))
    if marker in EVENTS:
        game.used = add(game.used, marker, 1)
        game.defer(Task(marker, task.power))  # type: ignore[arg-type]  # Each event is a task.
    else:
        game.set_hand(task.power, (*drawer.markers, marker))


def holds_any(game: StateFields, task: Task) -> bool:
    """Whether the task's power holds any marker.

    This decides whether it is asked to play one, because only the size of a hand is public.
    """
    return bool(game._power(task.power).markers)


def play_or_pass(game: StateFields, power: Power, marker: Marker) -> Options:
    return (PLAYS[marker], PASS) if marker in game._power(power).markers else (PASS,)


def discard(game: Draft, power: Power, marker: Marker, log: Log) -> None:
    """Play a marker from a hand."""
    hand = list(game._power(power).markers)
    hand.remove(marker)
    game.set_hand(power, hand)
    game.used = add(game.used, marker, 1)
    log.append(MarkerPlayed(power, marker))


def place_marker(game: Draft, id: str, marker: Marker, log: Log) -> None:
    """Put Leadership or Vacillating Force, just played, on a Force."""
    if marker == "leadership":
        game.leadership = id
    else:
        game.vacillating = id
    game.used = add(game.used, marker, -1)
    log.append(MarkerPlaced(id, marker))


def lift_leadership(game: Draft, log: Log) -> None:
    _lift(game, game.leadership, "leadership", log)
    game.leadership = None


def lift_vacillation(game: Draft, log: Log) -> None:
    _lift(game, game.vacillating, "vacillating_force", log)
    game.vacillating = None


def _lift(game: Draft, id: str | None, marker: Marker, log: Log) -> None:
    assert id
    game.used = add(game.used, marker, 1)
    log.append(MarkerRemoved(id, marker))


def lift_markers(game: Draft, force: Force, log: Log) -> None:
    """Move any marker on a Force to the used pile."""
    if force.id == game.leadership:
        lift_leadership(game, log)
    if force.id == game.vacillating:
        lift_vacillation(game, log)


def return_hand(game: Draft, power: Power, log: Log) -> None:
    """A lost hand goes straight to the cup, so that nobody learns what it held."""
    holder = game._power(power)
    if holder.markers:
        for marker in holder.markers:
            game.cup = add(game.cup, marker, 1)
        game.set_hand(power, ())
        log.append(MarkersReturned(power, len(holder.markers)))


def refill_cup(game: Draft) -> None:
    for marker, count in game.used.items():
        game.cup = add(game.cup, marker, count)
    game.used = FrozenMap()


PROCEDURES: Final[Procedures] = {
    "draw": chance("{power} draws a marker from the cup.", _cup, _draw, asks=can_draw),
}
