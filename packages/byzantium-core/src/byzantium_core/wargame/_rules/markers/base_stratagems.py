"""The markers that a power plays in its own turn. Tactics and Treachery are with their rolls."""

from typing import Final

from ..._model.actions import Choose, Die, Place, Play, Target, place_in
from ..._model.events import ConversionRolled, Log, RebelsRose
from ..._model.pieces import Marker, Power, Unit
from ..._model.preview import Face
from ..._model.state import PLAIN_TASKS, Draft, Force, StateFields
from ..._model.tasks import Task, TaskKind
from ..combat import opponents
from ..counters import TRIBES, spare_counters
from ..forces import add_rebels, cheapest_first, detach, reinforce
from ..neutrals import ally
from ..procedure import Options, Procedures, decision, die_roll, success_on
from ..sides import hostiles, neutrals
from . import variant_stratagems
from .cup import PLAYS, discard

FORCED_MARCH: Final = 3
CONVERTS_ON: Final = 4

_BETWEEN_ACTIVATIONS: Final[tuple[Marker, ...]] = (
    "alliance", "revolt", "treasury_graft", "vacillating_force",
)  # fmt: skip
WINDOWS: Final[dict[TaskKind, tuple[Marker, ...]]] = {
    "spend": (*_BETWEEN_ACTIVATIONS, "tribes_unite"),
    "command": _BETWEEN_ACTIVATIONS,
    "operate": ("conversion", "forced_march"),
}
"""The markers that can be played at each step of a turn."""

_TARGET_TASKS: Final[dict[Marker, TaskKind]] = {
    "alliance": "alliance",
    "revolt": "revolt",
    "conversion": "conversion",
    "treasury_graft": "treasury_graft",
    "tribes_unite": "tribes_unite",
    "vacillating_force": "vacillating_power",
}
"""The decision in which a marker gets its target."""


def play_options(game: StateFields, task: Task) -> list[Play]:
    hand = game._power(task.power).markers
    if not hand:
        return []
    return [
        PLAYS[marker]
        for marker in WINDOWS[task.kind]
        if marker in hand and _has_effect(game, task.power, marker)
    ]


def play_cost(game: StateFields, marker: Marker) -> int:
    """The OP that it costs to play a marker."""
    return game.edition.costs.conversion if marker == "conversion" else 0


def _has_effect(game: StateFields, power: Power, marker: Marker) -> object:
    if game.op < play_cost(game, marker):
        return False
    kind = _TARGET_TASKS.get(marker)
    return kind is None or _ALL[kind].asks(game, PLAIN_TASKS[kind][power])


def play(game: Draft, power: Power, marker: Marker, log: Log) -> None:
    discard(game, power, marker, log)
    if marker == "forced_march":
        game.op += FORCED_MARCH
        return
    game.op -= play_cost(game, marker)
    for _ in range(TRIBES[power] if marker == "tribes_unite" else 1):
        game.begin(_TARGET_TASKS[marker], power)


def _alliance_options(game: StateFields, task: Task) -> Options:
    return [Choose(power) for power in neutrals(game)]


def _alliance(game: Draft, task: Task, choice: Choose, log: Log) -> None:
    seat = game._power(task.power).seat
    assert seat
    ally(game, choice.power, seat, "marker", log)


def _revolt_options(game: StateFields, task: Task) -> Options:
    # The Rebel is one of the victim's own counters.
    victims = [
        power for power in hostiles(game, task.power) if "militia" in spare_counters(game, power)
    ]
    return [place_in(area) for area, holder in game.control.items() if holder in victims]


def _revolt(game: Draft, task: Task, place: Place, log: Log) -> None:
    victim = game.control[place.area]
    add_rebels(game, victim, place.area, ["militia"])
    log.append(RebelsRose(victim, place.area))


def convertible(game: StateFields) -> list[Force]:
    """The Forces that the active one may convert: opponents with no Basileus or Leadership."""
    others = opponents(game, game._force(game.active))
    return [force for force in others if not force.basileus and force.id != game.leadership]


def _conversion_options(game: StateFields, task: Task) -> Options:
    return [Target(force.id) for force in convertible(game)]


def _conversion(game: Draft, task: Task, target: Target, log: Log) -> None:
    game.push(Task("conversion_roll", task.power, force=target.force))


def converts(game: StateFields, force: Force, target: Force) -> list[Unit]:
    """The units that a successful Conversion wins: as strength and the counter mix allow."""
    counters = spare_counters(game, force.power)
    won: list[Unit] = []
    for unit in cheapest_first(game, target):
        # A power's own Rebels are on its counters already.
        if target.power == force.power or won.count(unit) < counters.get(unit, 0):
            won.append(unit)
    return won[: len(force.units)]


def conversion_faces(won: list[Unit]) -> tuple[Face, ...]:
    """The results of the die's faces 1 to 6. With no unit to be won, none succeeds."""
    return success_on(CONVERTS_ON if won else 7)


def _conversion_roll(game: Draft, task: Task, die: Die, log: Log) -> None:
    force, target = game._force(game.active), game._force(task.force)
    won = converts(game, force, target)
    if conversion_faces(won)[die.face - 1] == "failure":
        won = []
    log.append(ConversionRolled(force.id, target.id, die.face, tuple(won)))
    detach(game, target, won, log)
    reinforce(game, force, won)


PROCEDURES: Final[Procedures] = {
    "alliance": decision(
        "{power}, choose the neutral that becomes your ally.", _alliance_options, _alliance
    ),
    "revolt": decision("{power}, choose where the Revolt breaks out.", _revolt_options, _revolt),
    "conversion": decision(
        "{power}, choose the Force to convert.", _conversion_options, _conversion
    ),
    "conversion_roll": die_roll("{active} rolls to convert {force}.", _conversion_roll),
}
_ALL: Final = PROCEDURES | variant_stratagems.PROCEDURES
