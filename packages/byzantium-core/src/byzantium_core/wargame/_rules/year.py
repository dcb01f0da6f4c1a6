"""The sequence of a year: diplomacy, each power's turn, and the year's end."""

from typing import Final

from .._model.events import Log, TurnSkipped, TurnStarted, YearStarted
from .._model.pieces import Power
from .._model.state import Draft, StateFields
from .._model.tasks import Task
from .control import take_control
from .forces import loyal
from .markers.cup import lift_leadership, lift_vacillation, refill_cup
from .neutrals import is_active
from .procedure import Procedures, automatic
from .sides import players
from .victory import check_victory, score


def start_year(game: Draft, log: Log) -> None:
    log.append(YearStarted(game.year))
    seats = players(game)
    game.push(Task("offer", seats[0]) if len(seats) > 2 else Task("turn", game.powers[0].power))


def _is_wiped_out(game: StateFields, power: Power) -> bool:
    return not (power in game._map.box_of or power in game.control.values() or loyal(game, power))


def _turn(game: Draft, task: Task, log: Log) -> None:
    power, seat = task.power, game._power(task.power).seat
    if seat is None:
        _pass_turn(game, power)
    elif _is_wiped_out(game, power):
        log.append(TurnSkipped(power))
        score(game, power, log)  # Or being wiped out would be a way to escape the par.
        _pass_turn(game, power)
    else:
        log.append(TurnStarted(power, seat))
        if game.leadership and game._force(game.leadership).power == power:
            lift_leadership(game, log)
        game.begin("income", power)
        game.begin("turn_start", power)


def end_turn(game: Draft, task: Task, log: Log) -> None:
    game.purchases = game.activations = game.tribal_hordes = 0
    game.levies = game.acted = ()
    if game.vacillating and game._force(game.vacillating).power == task.power:
        lift_vacillation(game, log)
    _pass_turn(game, task.power)
    if is_active(game, task):
        take_control(game, task.power, log)


def _pass_turn(game: Draft, power: Power) -> None:
    order = game._map.scenario.order
    later = order[order.index(power) + 1 :]
    if later:
        game.begin("turn", later[0])
    else:
        game.begin("year_end", power)


def _year_end(game: Draft, task: Task, log: Log) -> None:
    game.truces = game.withdrawn = ()
    refill_cup(game)
    check_victory(game, log)
    if not game.ending:
        game.year += 1
        start_year(game, log)


PROCEDURES: Final[Procedures] = {"turn": automatic(_turn), "year_end": automatic(_year_end)}
