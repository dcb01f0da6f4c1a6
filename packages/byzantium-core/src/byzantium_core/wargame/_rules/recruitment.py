"""Recruitment: which units a power can raise, where, and the successor to a lost Basileus."""

from collections.abc import Iterator
from typing import Final

from .._model.actions import Crown, Place, Recruit, place_in
from .._model.events import BasileusCrowned, Log, Recruited
from .._model.pieces import FORCES_PER_AREA, UNITS, Power, Unit
from .._model.state import Draft, StateFields
from .._model.tasks import Task
from .control import lands_of
from .counters import recruitable
from .forces import basileus_force, form_force, loyal, loyal_in, reinforce, set_basileus
from .home_areas import limit_to_home_areas
from .markers.cup import is_marked
from .procedure import Options, Procedures, decision
from .sides import under_truce

RECRUITS: Final = {unit: Recruit(unit) for unit in UNITS}


def recruitment_places(game: StateFields, power: Power, levied: tuple[str, ...]) -> Iterator[str]:
    """Where a power may recruit: its lands, and other areas with its Forces unless `levied`."""
    return limit_to_home_areas(game, power, _usual_places(game, power, levied))


def _usual_places(game: StateFields, power: Power, levied: tuple[str, ...]) -> Iterator[str]:
    lands = lands_of(game, power)
    yield from lands
    closed = under_truce(game, power)
    for area in dict.fromkeys([force.area for force in loyal(game, power)]):
        if area not in lands and area not in levied and game.control.get(area) not in closed:
            yield area


def takes_one_recruit(game: StateFields, power: Power, place: str) -> bool:
    """Whether a power may raise only one unit a turn there: it is an area outside its control."""
    return place in game._map.areas and game.control.get(place) != power


def recruit_options(game: StateFields, task: Task) -> Options:
    power, prices = task.power, game.edition.costs.recruit
    treasury = game._power(power).treasury
    affordable = [unit for unit in UNITS if prices[unit] <= treasury]
    if not affordable or not _has_place(game, task):
        return ()
    counters = recruitable(game, power)
    return [RECRUITS[unit] for unit in affordable if unit in counters]


def recruit(game: Draft, power: Power, unit: Unit) -> None:
    game.credit(power, -game.edition.costs.recruit[unit])
    game.push(Task("place_recruit", power, unit=unit))


def _has_place(game: StateFields, task: Task) -> bool:
    return any(recruitment_places(game, task.power, game.levies))


def _place_options(game: StateFields, task: Task) -> Options:
    return [place_in(area) for area in recruitment_places(game, task.power, game.levies)]


def _place_recruit(game: Draft, task: Task, place: Place, log: Log) -> None:
    assert task.unit
    if takes_one_recruit(game, task.power, place.area):
        game.levies += (place.area,)
    deploy(game, task.power, place.area, task.unit, log)


def deploy(game: Draft, power: Power, area: str, unit: Unit, log: Log) -> None:
    """A new unit joins the oldest Force there. It avoids one under a marker if it can."""
    here = loyal_in(game, power, area)
    free = [force for force in here if not is_marked(game, force)]
    if free or len(here) == FORCES_PER_AREA:
        force = reinforce(game, (free or here)[0], [unit])
    else:
        force = form_force(game, power, area, [unit])
    log.append(Recruited(force.id, area, unit))


def _successor_options(game: StateFields, task: Task) -> Options:
    if basileus_force(game, task.power):
        return ()
    return [Crown(force.id) for force in loyal(game, task.power) if not is_marked(game, force)]


def _crown(game: Draft, task: Task, crown: Crown, log: Log) -> None:
    set_basileus(game, crown.force, True)
    log.append(BasileusCrowned(task.power, crown.force))
    _start_operations(game, task, log)


def _start_operations(game: Draft, task: Task, log: Log) -> None:
    game.begin("command", task.power)


PROCEDURES: Final[Procedures] = {
    "place_recruit": decision(
        "{power}, place your new {unit}.", _place_options, _place_recruit, asks=_has_place
    ),
    "successor": decision(
        "{power}, choose the Force that your new Basileus joins.",
        _successor_options,
        _crown,
        otherwise=_start_operations,
    ),
}
