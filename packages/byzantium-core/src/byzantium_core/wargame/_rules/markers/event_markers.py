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
    largest = max(loyal(game, task.power), key=lambda force: len(force.units), default=None)
    if largest and (dead := len(largest.units) // 2):
        log.append(MarkerPlayed(task.power, "plague"))
        suffer_losses(game, largest, dead, log)
    else:
        log.append(MarkerPlayed(task.power, "plague", "no_large_force"))


def _usurper(game: Draft, task: Task, log: Log) -> None:
    force = basileus_force(game, task.power)
    log.append(MarkerPlayed(task.power, "usurper", None if force else "no_basileus"))
    if force:
        turn_rebel(game, force, cheapest_first(game, force)[:1], log)


def _windfall(game: Draft, task: Task, die: Die, log: Log) -> None:
    log.append(MarkerPlayed(task.power, "windfall"))
    log.append(TreasuryRolled(task.power, "windfall", die.face, game.credit(task.power, die.face)))


def _peace(game: Draft, task: Task, log: Log) -> None:
    """The drawer goes neutral if it is an ally, or else its side's first ally does."""
    for power in (task.power, *friends(game, task.power)):
        each = game._power(power)
        if each.seat not in (None, power) and not each.limited:
            log.append(MarkerPlayed(task.power, "peace"))
            go_neutral(game, power, "peace", log)
            return
    log.append(MarkerPlayed(task.power, "peace", "no_ally"))


PROCEDURES: Final[Procedures] = {
    "plague": automatic(_plague),
    "usurper": automatic(_usurper),
    "windfall": die_roll("{power} rolls for a Windfall.", _windfall),
    "peace": automatic(_peace),
}
