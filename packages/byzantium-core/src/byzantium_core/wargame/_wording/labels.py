"""The label on an action's button: enough to choose by without the rules at hand."""

from typing import Final, assert_never

from ..._base.words import capitalised
from .._model import actions
from .._model.names import (
    PIECE_NAMES,
    RESULT_NAMES,
    city_name,
    force_name,
    money,
    place_name,
    titled,
    units_text,
)
from .._model.pieces import MARKERS, RESULTS, Table
from .._model.state import Force, State
from .._model.tasks import TaskKind
from .._rules.combat import column, current_combat
from .._rules.interception import interception_range
from .._rules.markers.base_stratagems import CONVERTS_ON, converts
from .._rules.movement import march_costs
from .._rules.operations import op_bonus
from .._rules.sieges import TREACHERY_BONUS, siege_bonus

_PASSES: Final[dict[TaskKind, str]] = {"offer": "Make no offer", "intercept": "Let it pass"}
_CHOICES: Final[dict[TaskKind, str]] = {
    "pick_ally": "Take the {} as your Limited Ally",
    "alliance": "Ally with the {}",
    "treasury_graft": "Inflict Treasury Graft on the {}",
    "vacillating_power": "Make a {} Force vacillate",
}


def label(state: State, action: actions.Action) -> str:
    """A button's text. An action that makes no sense in this position gets its notation."""
    try:
        return _label(state, action)
    except LookupError:  # It names a Force, a place or a decision that is not there.
        return capitalised(str(action))


def _label(state: State, action: actions.Action) -> str:
    task, map, costs = state.stack[-1], state._map, state.edition.costs
    match action:
        case actions.Bid(amount):
            return f"Bid {money(state.bids.get(task.power, 0) + amount)}"
        case actions.BidHundreds(hundreds):
            return f"Bid from {100 * hundreds} to {100 * hundreds + 99}"
        case actions.Offer(power, tribute):
            terms = f"{money(tribute)} of tribute" if tribute else "no tribute"
            return f"Offer the {titled(power)} a truce, with {terms}"
        case actions.Accept():
            return (
                f"Accept the truce and {money(task.number)}" if task.number else "Accept the truce"
            )
        case actions.Decline():
            return "Decline the truce"
        case actions.Recruit(unit):
            price = f"costs {costs.recruit[unit]}, upkeep {costs.upkeep[unit]}"
            return f"Recruit a {PIECE_NAMES[unit]} ({price})"
        case actions.Place(area) if task.kind == "revolt":
            return f"Raise Rebels in {place_name(map, area)} ({titled(state.control[area])})"
        case actions.Place(area):
            return f"Place the {PIECE_NAMES[task.unit or 'nomad_horde']} in {place_name(map, area)}"
        case actions.Colony(area):
            terms = (
                f"costs {costs.colony}, upkeep {costs.colony_upkeep}, yields {costs.colony_income}"
            )
            return f"Build a colony in {place_name(map, area)} ({terms})"
        case actions.Buy():
            return f"Buy a Stratagem marker (costs {costs.marker})"
        case actions.Crown(id):
            return f"The new Basileus joins {_force(state, id)}"
        case actions.Play("tactics") if state.combat:
            _, attacker, defender = current_combat(state)
            return f"Play Tactics: attack on column {column(state, attacker, defender, True)}"
        case actions.Play("treachery") if task.city:
            plain, odds = (_siege_odds(state, task.city, bonus) for bonus in (0, TREACHERY_BONUS))
            return f"Play Treachery: {odds} in 6 to take the city, instead of {plain}"
        case actions.Play(marker):
            price = f" ({costs.conversion} OP)" if marker == "conversion" else ""
            return f"Play {MARKERS[marker].name}{price}: {MARKERS[marker].text.removesuffix('.')}"
        case actions.Choose(power):
            return _CHOICES[task.kind].format(titled(power))
        case actions.Target(id) if task.kind == "conversion":
            won = units_text(converts(state, _active(state), state._force(id))) or "nothing"
            return f"Convert {_force(state, id)}: {7 - CONVERTS_ON} in 6 to win {won}"
        case actions.Target(id):
            return f"Put {titled(task.kind)} on {_force(state, id)}"
        case actions.Activate(id):
            return f"Activate {_force(state, id)}"
        case actions.Take(piece):
            return f"Take on {'the' if piece == 'basileus' else 'a'} {PIECE_NAMES[piece]}"
        case actions.Leave(piece):
            return f"Leave {'the' if piece == 'basileus' else 'a'} {PIECE_NAMES[piece]} behind"
        case actions.Roll():
            bonus = op_bonus(state, _active(state))
            return "Roll for Operations Points" + f" (+{bonus})" * bool(bonus)
        case actions.Move(area):
            return (
                f"Move to {place_name(map, area)} ({march_costs(state, _active(state))[area]} OP)"
            )
        case actions.Sail(area):
            return f"Sail to {place_name(map, area)} ({costs.sail} OP)"
        case actions.Attack(id, table):
            return _attack(state, state._force(id), table)
        case actions.Besiege(city):
            odds = _siege_odds(state, city)
            return f"Besiege {city_name(map, city)} ({costs.siege} OP): {odds} in 6 to take it"
        case actions.Intercept(id):
            odds = interception_range(state, state._force(id), _active(state))
            return f"Intercept with {_force(state, id)}: {odds} in 6"
        case actions.Halt():
            return f"Halt {force_name(_active(state).id)}"
        case actions.End():
            return "End recruitment" if task.kind == "spend" else "End the turn"
        case actions.Pass():
            return _PASSES.get(task.kind, "Play no marker")
        case actions.Die(face):
            return f"The die shows {face}"
        case actions.Draw(marker):
            return f"The marker is {MARKERS[marker].name}"
        case _:
            assert_never(action)


def _active(state: State) -> Force:
    return state._force(state.active)


def _force(state: State, id: str) -> str:
    force = state._force(id)
    makeup = units_text(force.units) + ", with the Basileus" * force.basileus
    return f"{force_name(id)} in {place_name(state._map, force.area)} ({makeup})"


def _siege_odds(state: State, city: str, bonus: int = 0) -> int:
    needed = state._map.cities[city].rating - siege_bonus(_active(state)) - bonus
    return min(max(7 - needed, 0), 6)


def _attack(state: State, defender: Force, table: Table) -> str:
    attacker = current_combat(state)[1] if state.combat else _active(state)
    number = column(state, attacker, defender)
    results = state.edition.tables[table][number - 1]
    countering = state.combat is not None and state.combat.kind == "counterattack"
    counts = {result: results.count(result) for result in RESULTS}
    if countering:
        counts["no_effect"] += counts.pop("counterattack")
    odds = [f"{count} in 6 {RESULT_NAMES[result]}" for result, count in counts.items() if count]
    return (
        f"{'Counterattack' if countering else 'Attack'} {force_name(defender.id)} "
        f"(strength {len(defender.units)}) on {titled(table)}, column {number}: "
        + ", ".join(reversed(odds))
    )
