"""Income and upkeep."""

from typing import Final

from .._model.events import IncomeCollected, Log, UpkeepPaid
from .._model.pieces import Power, Unit
from .._model.state import Draft, StateFields
from .._model.tasks import Task
from .control import colonies_of, lands_of, lose_colony
from .forces import loyal, turn_rebel
from .procedure import Procedures, automatic
from .sides import friends
from .victory import score


def income(game: StateFields, power: Power) -> int:
    """An area that holds Rebels or a foreign Force yields half. A colony always yields in full."""
    values, ours = game._map.values, friends(game, power)
    troubled = {force.area for force in game.forces if force.rebel or force.power not in ours}
    land = [values[area] // (2 if area in troubled else 1) for area in lands_of(game, power)]
    return sum(land) + game.edition.costs.colony_income * len(colonies_of(game, power))


def _pay_upkeep(game: Draft, power: Power, log: Log) -> None:
    """Pay for the most expensive units first, and for colonies last.

    Among units of one price, those with the Basileus come first. Unpaid units turn Rebel, and
    unpaid colonies are lost.
    """
    costs, funds = game.edition.costs, game._power(power).treasury
    forces = sorted(loyal(game, power), key=lambda force: not force.basileus)
    units_to_pay = [(unit, force.id) for force in forces for unit in force.units]
    unpaid: dict[str, list[Unit]] = {}
    for unit, id in sorted(units_to_pay, key=lambda entry: -costs.recruit[entry[0]]):
        if costs.upkeep[unit] <= funds:
            funds -= costs.upkeep[unit]
        else:
            unpaid.setdefault(id, []).append(unit)
    abandoned = []
    for area in colonies_of(game, power):
        if costs.colony_upkeep <= funds:
            funds -= costs.colony_upkeep
        else:
            abandoned.append(area)

    log.append(UpkeepPaid(power, -game.credit(power, funds - game._power(power).treasury)))
    for id, units in unpaid.items():
        turn_rebel(game, game._force(id), units, log)
    for area in abandoned:
        lose_colony(game, area, log)


def _income_step(game: Draft, task: Task, log: Log) -> None:
    score(game, task.power, log)
    log.append(IncomeCollected(task.power, game.credit(task.power, income(game, task.power))))
    _pay_upkeep(game, task.power, log)
    game.begin("spend", task.power)


PROCEDURES: Final[Procedures] = {"income": automatic(_income_step)}
