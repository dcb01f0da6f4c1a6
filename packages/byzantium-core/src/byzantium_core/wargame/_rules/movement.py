"""Movement by land and sea."""

from collections.abc import Iterable

from .._model.actions import Move, Sail, move_to, sail_to
from .._model.events import Log, Moved
from .._model.pieces import FORCES_PER_AREA, Power
from .._model.preview import Barrier
from .._model.state import Draft, Force, StateFields, new_force
from .._model.tasks import Task
from .home_areas import is_confined, is_home
from .interception import offer_interceptions
from .procedure import Options
from .sides import under_truce


def danube_toll(game: StateFields, power: Power) -> int:
    """The extra OP that a power pays to cross the Danube. Variant 2: Buda's holder pays none."""
    buda = game._map.buda
    return 0 if buda and game.cities.get(buda) == power else game.edition.costs.danube


def march_costs(game: StateFields, force: Force) -> dict[str, int]:
    """The OP that it costs a Force to cross each border of its area."""
    toll = danube_toll(game, force.power)
    return {to: cost + toll * danube for to, cost, danube in game._map.exits[force.area]}


def march_extras(game: StateFields, force: Force, to: str) -> tuple[int, int]:
    """The OP that the terrain adds to the cost of a march, and those that the Danube adds."""
    by_land = next(way.cost for way in game._map.exits[force.area] if way.to == to)
    return by_land - game.edition.costs.move, march_costs(game, force)[to] - by_land


def port_seas(game: StateFields, power: Power, area: str) -> tuple[str, ...]:
    """The seas on which a power holds a port in an area. A sea may be listed twice."""
    seas: tuple[str, ...] = ()
    for city in game._map.ports_in[area]:
        if game.cities.get(city.id) == power:
            seas += city.port
    return seas


def landings(game: StateFields, force: Force) -> list[str]:
    """The coasts that a Force can reach from the ports that its power holds in its area."""
    seas = port_seas(game, force.power, force.area)
    return [coast for coast in game._map.coasts_of[seas] if coast != force.area] if seas else []


def barriers(game: StateFields, force: Force, places: Iterable[str]) -> dict[str, Barrier]:
    """Those of the places that a Force may not enter, with what keeps it out."""
    power = force.power
    boxes, closed, confined = game._map.boxes, under_truce(game, power), is_confined(game, force)
    stacked: dict[str, int] = {}
    for each in game.forces:
        if each.power == power and not each.rebel:
            stacked[each.area] = stacked.get(each.area, 0) + 1
    found: dict[str, Barrier] = {}
    for place in places:
        if place in boxes and boxes[place].power != power:
            found[place] = "home_box"
        elif closed and game.control.get(place) in closed:
            found[place] = "truce"
        elif stacked.get(place, 0) >= FORCES_PER_AREA:
            found[place] = "stacking"
        elif confined and not is_home(game, power, place):
            found[place] = "militia"
    return found


def move_options(game: StateFields, task: Task) -> Options:
    op = game.op
    if not op:
        return ()
    force = game._force(game.active)
    ways: list[Move | Sail] = [
        move_to(to) for to, cost in march_costs(game, force).items() if cost <= op
    ]
    if game.edition.costs.sail <= op:
        ways += map(sail_to, landings(game, force))
    barred = barriers(game, force, [way.area for way in ways])
    return [way for way in ways if way.area not in barred] if barred else ways


def march(game: Draft, force: Force, area: str, log: Log) -> None:
    game.op -= march_costs(game, force)[area]
    _enter(game, force, area, False, log)


def sail(game: Draft, force: Force, area: str, log: Log) -> None:
    game.op -= game.edition.costs.sail
    _enter(game, force, area, True, log)


def _enter(game: Draft, force: Force, area: str, by_sea: bool, log: Log) -> None:
    game.put_force(new_force(force.id, force.power, area, force.units, False, force.basileus))
    log.append(Moved(force.id, force.area, area, by_sea))
    offer_interceptions(game, force.power, area)
