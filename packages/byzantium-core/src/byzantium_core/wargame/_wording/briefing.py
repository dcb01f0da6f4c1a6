"""Short reports for a person who cannot see the map."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Final

from ..._base.words import counted, listed
from ..._play.briefing import Briefing
from .._model import actions, events
from .._model.names import city_name, force_name, place_name, titled, units_text
from .._model.pieces import Power
from .._model.view import View
from .text import force_line, power_facts, threat

_ROUTINE: Final = (
    events.TurnStarted,
    events.IncomeCollected,
    events.UpkeepPaid,
    events.Recruited,
    events.Activated,
    events.Regrouped,
    events.OpRolled,
    events.Moved,
    events.SiegeAnnounced,
    events.CombatRolled,
    events.InterceptionRolled,
    events.ControlChanged,
)


class WargameBriefing(Briefing):
    def seat_name(self, seat: str) -> str:
        return f"the {titled(seat)}"

    def heading(self, view: View) -> str:
        now = f": {titled(view.turn)} {view.phase}" if view.turn and not view.outcome else ""
        return f"Year {view.year} (ends after {view.last_year}){now}"

    def facts(self, view: View) -> list[str]:
        lines = [
            f"{titled(each.power)}: {', '.join(power_facts(each))}"
            for each in view.powers
            if each.seat
        ]
        own = [each.power for each in view.powers if each.seat == view.seat]
        for force in view.forces:
            if force.id == view.active:
                lines.append(f"{force_name(force.id)} has {units_text(force.units)}.")
                if force.power in own:
                    lines.append(_borders(view, force.area))
        return lines

    def changes(self, before: View | None, view: View) -> list[str]:
        lines = [*_losses(before, view)] if before else []
        lines += super().changes(before, view)
        warning = None if view.outcome else threat(view)
        return [*lines, warning] if warning else lines

    def is_routine(self, event: events.Event) -> bool:
        return isinstance(event, _ROUTINE)

    def remark(self, view: View, action: actions.Action) -> str | None:
        if not isinstance(action, actions.Move | actions.Sail):
            return None
        units: Counter[str] = Counter()
        for force in view.forces:
            if force.area == action.area and (force.rebel or force.power != view.turn):
                units["Rebel" if force.rebel else titled(force.power)] += len(force.units)
        there = [counted(count, f"{owner} unit") for owner, count in units.items()]
        return f"It holds {listed(there)}." if there else None

    def places(self, view: View) -> Mapping[str, str]:
        map = view._map
        return {
            **{force_name(force.id): force.area for force in view.forces},
            **{force.id: force.area for force in view.forces},
            **{city.name: city.area for city in map.cities.values()},
            **{id: id for id in map.places},
            **{place_name(map, id): id for id in map.places},
        }

    def about(self, view: View, place: str) -> list[str]:
        map = view._map
        if area := map.areas.get(place):
            colony = ", with a colony" * (place in view.colonies)
            facts = f"{area.terrain}, controlled by {_holder(view.control.get(place))}{colony}"
        else:
            facts = f"the {titled(map.boxes[place].power)} home box"
        lines = [f"{place_name(map, place)}: value {map.values[place]}, {facts}."]
        for id in map.cities_in[place]:
            city, holder = map.cities[id], _holder(view.cities.get(id))
            port = ", a port" * bool(city.port)
            lines.append(f"{city.name}: rating {city.rating}{port}, held by {holder}.")
        lines += [f"{force_line(view, force)}." for force in view.forces if force.area == place]
        lines.append(_borders(view, place))
        for sea in area.coasts if area else ():
            others = [place_name(map, id) for id in map.coasts[sea] if id != place]
            lines.append(f"Across the {map.seas[sea].name}: {listed(others) or 'nothing'}.")
        return lines


def _holder(power: Power | None) -> str:
    return f"the {titled(power)}" if power else "nobody"


def _borders(view: View, place: str) -> str:
    names = [
        place_name(view._map, exit.to) + " (across the Danube)" * exit.danube
        for exit in view._map.exits[place]
    ]
    return f"{place_name(view._map, place)} borders {listed(names) or 'no area by land'}."


def _losses(before: View, view: View) -> Iterator[str]:
    """The areas and cities that have changed hands, a line for each pair of holders."""
    map = view._map
    passed: defaultdict[tuple[Power | None, Power | None], list[str]] = defaultdict(list)
    for id, area in map.areas.items():
        passed[before.control.get(id), view.control.get(id)].append(area.name)
    for id in map.cities:
        passed[before.cities.get(id), view.cities.get(id)].append(city_name(map, id))
    for (old, new), names in passed.items():
        if old and old != new:
            to = f" to the {titled(new)}" if new else ""
            yield f"The {titled(old)} has lost {listed(names)}{to}."
        elif new and not old:
            yield f"The {titled(new)} has gained {listed(names)}."
