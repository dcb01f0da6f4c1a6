"""The position as lines of text."""

from ..._base.words import counted
from ..._play.arguments import require_kind
from .._model.names import city_name, force_name, money, place_name, titled, units_text
from .._model.pieces import Power
from .._model.state import Force
from .._model.view import PowerView, View
from .._rules.victory import year_ends_to_win
from .sentences import outcome_sentence


def render_text(view: View) -> str:
    """The position as lines for a terminal or a chat."""
    require_kind("view", view, View)
    map = view._map
    now = f"{titled(view.turn)} {view.phase}" if view.turn and not view.outcome else "over"
    lines = [f"{map.scenario.name}, {view.year} (ends after {view.last_year}): {now}"]
    for each in view.powers:
        lines += [
            f"  {titled(each.power)}: {', '.join(power_facts(each))}",
            f"    Areas: {_areas(view, each.power)}",
            f"    Cities: {_cities(view, each.power)}",
            *[
                f"    {force_line(view, force)}"
                for force in view.forces
                if force.power == each.power
            ],
        ]
    lines.append(f"Uncontrolled areas: {_areas(view, None)}")
    lines += [f"Truce: {titled(each.offerer)} and {titled(each.accepter)}" for each in view.truces]
    lines.append(f"Cup: {counted(view.cup_size, 'marker')}, with {sum(view.used.values())} used")
    if view.outcome:
        lines.append(outcome_sentence(view.outcome))
    elif warning := threat(view):
        lines.append(warning)
    return "\n".join(lines)


def threat(view: View) -> str | None:
    """A warning, if a player is about to win by holding Constantinople."""
    capital = view.edition.capital
    holder = view.cities.get(capital)
    if not holder or not (year_ends := year_ends_to_win(view)):
        return None
    when = "this year's end" if year_ends == 1 else "the end of this year and the next"
    return f"The {titled(holder)} wins by holding {city_name(view._map, capital)} at {when}."


def power_facts(power: PowerView) -> list[str]:
    if power.seat is None:
        return ["neutral", money(power.treasury)]
    standing = f"{'Limited Ally' if power.limited else 'ally'} of the {titled(power.seat)}"
    hand = f" ({', '.join(map(titled, power.markers))})" if power.markers else ""
    return [
        f"score {power.score}" if power.seat == power.power else standing,
        money(power.treasury),
        counted(power.hand_size, "marker") + hand,
    ]


def _areas(view: View, power: Power | None) -> str:
    names = [
        f"{area.name} {area.value}{' (colony)' * (id in view.colonies)}"
        for id, area in view._map.areas.items()
        if view.control.get(id) == power
    ]
    return ", ".join(names) or "none"


def _cities(view: View, power: Power) -> str:
    held = [city_name(view._map, city) for city, holder in view.cities.items() if holder == power]
    return ", ".join(held) or "none"


def force_line(view: View, force: Force) -> str:
    notes = {
        "with the Basileus": force.basileus,
        "under Leadership": force.id == view.leadership,
        "vacillating": force.id == view.vacillating,
        f"active with {view.op} OP": force.id == view.active,
        "has acted": force.id in view.acted and force.id != view.active,
    }
    facts = [units_text(force.units), *[note for note, holds in notes.items() if holds]]
    return f"{force_name(force.id)} in {place_name(view._map, force.area)}: {', '.join(facts)}"
