"""The notes of a preview: what a player would want to be told before choosing."""

from collections.abc import Iterable, Iterator
from typing import Final

from ..._base.words import counted, listed
from ..._play.preview import Note
from .._model import actions
from .._model.names import city_name, force_name, money, place_name, titled
from .._model.pieces import COLUMNS, Power
from .._model.preview import Barrier, CombatPreview, Preview, SiegePreview
from .._model.state import State
from .._rules.combat import can_ambush, column
from .._rules.movement import march_extras
from .._rules.recruitment import takes_one_recruit
from .._rules.sides import friends

_BARRIERS: Final[dict[Barrier, str]] = {
    "militia": "Militia may enter only Home Areas, which keeps this Force out of {}.",
    "truce": "A truce keeps this Force out of {}.",
    "stacking": "There is no room for a third Force of yours in {}.",
}
_TRUCE: Final = Note(
    "truce",
    "Until the year ends, neither side may attack or besiege the other, or enter its areas.",
)


def notes(state: State, action: actions.Action, preview: Preview) -> Iterator[Note]:
    """The notes on a legal action, given the rest of its preview."""
    if isinstance(action, actions.Die):
        return
    yield from _on_action(state, action, preview)
    if preview.combat:
        yield from _on_combat(state, action, preview.combat, preview)
    if preview.siege:
        yield from _on_siege(state, action, preview.siege, preview)
    for each in preview.interceptors:
        text = f"{force_name(each.force)} may intercept, on a roll of 1–{each.highest_roll}."
        yield Note("may_be_intercepted", text)
    if preview.takes:
        when = "If the turn ends with this Force there, you" if preview.path else "You"
        yield Note("takes_control", f"{when} take control of {_places(state, preview.takes)}.")
    for power in preview.provokes:
        text = f"This provokes the neutral {titled(power)} into joining an opponent."
        yield Note("provokes_neutral", text)
    for barrier, text in _BARRIERS.items():
        if places := [place for place, why in preview.barred.items() if why == barrier]:
            yield Note(f"barred_by_{barrier}", text.format(_places(state, places)))


def _places(state: State, ids: Iterable[str]) -> str:
    return listed([place_name(state._map, id) for id in ids])


def _on_action(state: State, action: actions.Action, preview: Preview) -> Iterator[Note]:
    match action:
        case actions.Bid() if preview.pledged:
            yield Note("paid_if_won", f"You pay {money(preview.pledged)} only if this bid wins.")
        case actions.Offer() | actions.Accept():
            yield _TRUCE
            if preview.pledged:
                text = f"You pay {money(preview.pledged)} only if the offer is accepted."
                yield Note("paid_if_accepted", text)
        case actions.Recruit() | actions.Colony() if preview.upkeep:
            yield Note("upkeep", f"It costs {money(preview.upkeep)} a year in upkeep.")
        case actions.Place(area) if state.stack[-1].kind == "place_recruit":
            if takes_one_recruit(state, state.stack[-1].power, area):
                name = place_name(state._map, area)
                text = f"You do not control {name}, so you can raise only one unit a turn there."
                yield Note("one_recruit", text)
        case actions.Buy():
            yield Note("draws_marker", "The marker is drawn blind. An event strikes you at once.")
        case actions.Move(area):
            rough, danube = march_extras(state, state._force(state.active), area)
            if rough:
                yield Note("rough_terrain", f"The terrain adds {rough} OP.")
            if danube:
                yield Note("crosses_danube", f"Crossing the Danube adds {danube} OP.")
        case actions.Play("ambush"):
            yield Note("becomes_attacker", "Your Force attacks instead, on a table that you pick.")
        case actions.Intercept():
            yield Note("free_attack", "If it succeeds, your Force attacks at no cost.")
        case actions.Target() if preview.faces and not preview.converts:
            yield Note("no_counters", "You have no spare counter for any of these units.")


def _on_combat(
    state: State, action: actions.Action, combat: CombatPreview, preview: Preview
) -> Iterator[Note]:
    attacker, defender = state._force(combat.attacker), state._force(combat.defender)
    if lost := min(combat.strength + combat.tactics, COLUMNS) - combat.column:
        yield Note("defense_points", f"Defense points take {counted(lost, 'column')} off.")
    if "counterattack" in preview.odds:
        name = force_name(defender.id)
        yield Note("may_be_counterattacked", f"On a Counterattack, {name} strikes back.")
    if isinstance(action, actions.Attack):
        if can_ambush(state, defender, combat.kind) and not _has_seen_ambush(state, attacker.power):
            text = f"The {titled(defender.power)} holds a marker, which may be Ambush."
            yield Note("may_be_ambushed", text)
        if "tactics" in state._power(attacker.power).markers:
            raised = column(state, attacker, defender, tactics=True)
            yield Note("can_play_tactics", f"You can then play Tactics, for column {raised}.")


def _has_seen_ambush(state: State, power: Power) -> bool:
    """Whether the game's one Ambush marker is used, or in a hand that this power's player sees."""
    hands = [state._power(each).markers for each in friends(state, power)]
    return any("ambush" in markers for markers in (state.used, *hands))


def _on_siege(
    state: State, action: actions.Action, siege: SiegePreview, preview: Preview
) -> Iterator[Note]:
    if "success" not in preview.odds:
        name = city_name(state._map, siege.city)
        yield Note("cannot_succeed", f"No roll is enough to take {name}.")
    hand = state._power(state.stack[-1].power).markers
    if isinstance(action, actions.Besiege) and "treachery" in hand:
        yield Note("can_play_treachery", "You can then play Treachery, to add to the roll.")
