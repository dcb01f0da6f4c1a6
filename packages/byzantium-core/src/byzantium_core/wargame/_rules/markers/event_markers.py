"""The four event markers, which strike whoever draws them."""

from typing import Final

from ..._model.actions import Die
from ..._model.events import Log, MarkerPlayed, TreasuryRolled
from ..._model.state import Draft
from ..._model.tasks import Task
from ..forces import basileus_force, cheapest_first, loyal, suffer_losses, turn_rebel
from ..neutrals import go_neutral
from ..procedure import Procedures, automatic, die_roll
from ..sides import friends


def _plague(game: Draft, task: Task, log: Log) -> None:
    log.append(MarkerPlayed(task.power, "plague"))
    if forces := loyal(game, task.power):
        largest = max(forces, key=lambda force: len(force.units))
        suffer_losses(game, largest, len(largest.units) // 2, log)


def _usurper(game: Draft, task: Task, log: Log) -> None:
    log.append(MarkerPlayed(task.power, "usurper"))
    if force := basileus_force(game, task.power):
        turn_rebel(game, force, cheapest_first(game, force)[:1], log)


def _windfall(game: Draft, task: Task, die: Die, log: Log) -> None:
    log.append(MarkerPlayed(task.power, "windfall"))
    log.append(TreasuryRolled(task.power, "windfall", die.face, game.credit(task.power, die.face)))


def _peace(game: Draft, task: Task, log: Log) -> None:
    """The drawer goes neutral if it is an ally, or else its side's first ally does."""
    log.append(MarkerPlayed(task.power, "peace"))
    for power in (task.power, *friends(game, task.power)):
        each = game._power(power)
        if each.seat not in (None, power) and not each.limited:
            go_neutral(game, power, "peace", log)
            return


PROCEDURES: Final[Procedures] = {
    "plague": automatic(_plague),
    "usurper": automatic(_usurper),
    "windfall": die_roll("{power} rolls for a Windfall.", _windfall),
    "peace": automatic(_peace),
}
