"""The text shown when the pointer rests on a place, a city or a Force."""

from ..._base.words import listed
from .._model.map import Map
from .._model.names import force_name, units_text
from .._model.pieces import Power
from .._model.state import Force
from .._model.view import View


def place_tooltip(view: View, map: Map, id: str, home_of: tuple[Power, ...]) -> str:
    if box := map.boxes.get(id):
        return f"{box.name}: the {box.power.title()} home box, income {box.income}"
    area = map.areas[id]
    facts = [f"value {area.value}", area.terrain, f"controlled by {_who(view.control.get(id))}"]
    if id in view.colonies:
        facts.append("with a colony")
    facts += [f"a {power.title()} Home Area" for power in home_of]
    return f"{area.name}: {', '.join(facts)}"


def city_tooltip(view: View, map: Map, id: str) -> str:
    city = map.cities[id]
    facts = [f"rating {city.rating}", f"held by {_who(view.cities.get(id))}"]
    if city.port:
        facts.append(f"port on the {listed([map.seas[sea].name for sea in city.port])}")
    return f"{city.name}: {', '.join(facts)}"


def force_tooltip(view: View, force: Force) -> str:
    facts = [units_text(force.units)]
    notes = {
        "the Basileus": force.basileus,
        "Leadership": force.id == view.leadership,
        "Vacillating": force.id == view.vacillating,
        f"active with {view.op} OP": force.id == view.active,
    }
    facts += [note for note, holds in notes.items() if holds]
    return f"{force_name(force.id)}: {', '.join(facts)}"


def _who(power: Power | None) -> str:
    return f"the {power.title()}" if power else "nobody"
