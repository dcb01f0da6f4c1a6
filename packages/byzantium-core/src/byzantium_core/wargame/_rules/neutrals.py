"""Neutrals: how they are brought in as allies, and how they drop out again."""

from typing import Final

from attrs import evolve

from .._model.events import AllianceCause, Allied, Log, NeutralityCause, WentNeutral
from .._model.pieces import Power
from .._model.state import Draft, StateFields
from .._model.tasks import Task
from .forces import loyal
from .markers.cup import lift_markers, return_hand
from .procedure import Procedures, automatic
from .sides import players


def is_active(game: StateFields, task: Task) -> bool:
    """Whether the task's power is played or allied. It may go neutral in its own turn."""
    return game._power(task.power).seat is not None


def ally(game: Draft, power: Power, seat: Power, cause: AllianceCause, log: Log) -> None:
    game.put_power(evolve(game._power(power), seat=seat, limited=cause == "auction"))
    log.append(Allied(power, seat, cause))


def go_neutral(game: Draft, power: Power, cause: NeutralityCause, log: Log) -> None:
    game.put_power(evolve(game._power(power), seat=None, limited=False))
    if power not in game.withdrawn:
        game.withdrawn += (power,)
    log.append(WentNeutral(power, cause))
    return_hand(game, power, log)
    for force in loyal(game, power):
        lift_markers(game, force, log)


def provoke(game: Draft, victim: Power | None, aggressor: Power) -> None:
    """If the victim of an attack, siege or seizure is neutral, queue its joining an opponent."""
    if victim and game._power(victim).seat is None:
        game.defer(Task("provoked", victim, other=game._power(aggressor).seat))


def can_be_provoked(game: StateFields, power: Power) -> bool:
    """Whether a power is neutral, and has not gone neutral this year."""
    return game._power(power).seat is None and power not in game.withdrawn


def _provoked(game: Draft, task: Task, log: Log) -> None:
    if can_be_provoked(game, task.power):
        opponents = [seat for seat in players(game) if seat != task.other]
        weakest = min(opponents, key=lambda seat: game._power(seat).score)
        ally(game, task.power, weakest, "provoked", log)


PROCEDURES: Final[Procedures] = {"provoked": automatic(_provoked)}
