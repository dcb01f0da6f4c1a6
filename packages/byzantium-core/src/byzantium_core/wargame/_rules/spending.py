"""The recruitment phase: a power spends its treasury on units, colonies and markers."""

from typing import Final

from .._model.actions import BUY, END, Buy, Colony, End, Play, Recruit, colony_in
from .._model.events import ColonyBuilt, Log
from .._model.pieces import PURCHASES
from .._model.state import Draft, StateFields
from .._model.tasks import Task
from .control import areas_of
from .markers.base_stratagems import play, play_options
from .markers.cup import can_draw
from .neutrals import is_active
from .procedure import Options, Procedures, menu
from .recruitment import recruit, recruit_options
from .year import end_turn


def _colony_options(game: StateFields, task: Task) -> Options:
    if not game.rules.colonies or game._power(task.power).treasury < game.edition.costs.colony:
        return ()
    return [colony_in(area) for area in areas_of(game, task.power) if area not in game.colonies]


def _buy_options(game: StateFields, task: Task) -> Options:
    affordable = game.edition.costs.marker <= game._power(task.power).treasury
    return (BUY,) if affordable and game.purchases < PURCHASES and can_draw(game, task) else ()


def _spend(game: Draft, task: Task, choice: Recruit | Colony | Buy | Play | End, log: Log) -> None:
    power, costs = task.power, game.edition.costs
    game.begin("successor" if choice is END else "spend", power)
    match choice:
        case Recruit(unit):
            recruit(game, power, unit)
        case Colony(area):
            game.credit(power, -costs.colony)
            game.colonies += (area,)
            log.append(ColonyBuilt(power, area))
        case Buy():
            game.credit(power, -costs.marker)
            game.purchases += 1
            game.begin("draw", power)
        case Play(marker):
            play(game, power, marker, log)


PROCEDURES: Final[Procedures] = {
    "spend": menu(
        "{power}, you have {treasury} to spend.",
        {Recruit: recruit_options, Colony: _colony_options, Buy: _buy_options, Play: play_options},
        END,
        _spend,
        asks=is_active,
        otherwise=end_turn,
    ),
}
