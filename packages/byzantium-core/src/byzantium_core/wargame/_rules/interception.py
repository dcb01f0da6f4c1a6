"""Interception of a Force that enters an area."""

from typing import Final

from .._model.actions import PASS, Die, Intercept, Pass
from .._model.events import InterceptionRolled, Log
from .._model.pieces import Power
from .._model.preview import Face
from .._model.state import Draft, Force, StateFields
from .._model.tasks import Task
from .combat import open_combat
from .forces import loyal_in
from .procedure import Options, Procedures, decision, die_roll, success_on
from .sides import hostiles


def interception_range(game: StateFields, interceptor: Force, mover: Force) -> int:
    """The highest roll that succeeds."""
    # Variant 6: a Basileus intercepts on 1–4, unless he faces another.
    if game.rules.basileus_interception and interceptor.basileus and not mover.basileus:
        return 4
    return 3


def interception_faces(game: StateFields, interceptor: Force, mover: Force) -> tuple[Face, ...]:
    """The results of the die's faces 1 to 6."""
    return success_on(1, interception_range(game, interceptor, mover))


def offer_interceptions(game: Draft, mover: Power, area: str) -> None:
    present = {force.power for force in game.forces if force.area == area and not force.rebel}
    for each in reversed(game.powers):  # The last pushed is the first asked.
        if each.power != mover and each.power in present:
            game.begin("intercept", each.power)


def interceptors(game: StateFields, power: Power) -> list[Force]:
    if game.active is None:  # An earlier interception destroyed the mover.
        return []
    mover = game._force(game.active)
    return interceptors_in(game, power, mover, mover.area)


def interceptors_in(game: StateFields, power: Power, mover: Force, area: str) -> list[Force]:
    """The Forces with which `power` may try to intercept `mover` as it enters `area`."""
    if game._power(mover.power).seat is None or power not in hostiles(game, mover.power):
        return []
    return loyal_in(game, power, area)


def _options(game: StateFields, task: Task) -> Options:
    tries = [Intercept(force.id) for force in interceptors(game, task.power)]
    return [*tries, PASS] if tries else ()


def _intercept(game: Draft, task: Task, choice: Intercept | Pass, log: Log) -> None:
    if isinstance(choice, Intercept):
        game.push(Task("intercept_roll", task.power, force=choice.force))


def _roll(game: Draft, task: Task, die: Die, log: Log) -> None:
    interceptor, mover = game._force(task.force), game._force(game.active)
    success = interception_faces(game, interceptor, mover)[die.face - 1] == "success"
    log.append(InterceptionRolled(interceptor.id, mover.id, die.face, success))
    if success:
        open_combat(game, interceptor, mover, "interception")


PROCEDURES: Final[Procedures] = {
    "intercept": decision(
        "{power}, {active} has entered {here}. You may try to intercept it.", _options, _intercept
    ),
    "intercept_roll": die_roll("{force} rolls to intercept {active}.", _roll),
}
