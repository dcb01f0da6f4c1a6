"""The label on an action's button: enough to choose by without the rules at hand."""

from typing import Final, assert_never

from ..._base.words import capitalised
from ..._play.arguments import require_kind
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
from .._model.pieces import MARKERS, RESULTS
from .._model.state import State
from .._model.tasks import TaskKind
from .._rules.stakes import Stakes, stakes

_PASSES: Final[dict[TaskKind, str]] = {"offer": "Make no offer", "intercept": "Let it pass"}
_CHOICES: Final[dict[TaskKind, str]] = {
    "pick_ally": "Take the {} as your Limited Ally",
    "alliance": "Ally with the {}",
    "treasury_graft": "Inflict Treasury Graft on the {}",
    "vacillating_power": "Make a {} Force vacillate",
}


def label(state: State, action: actions.Action) -> str:
    """The text for a button that plays `action`, with its cost and odds.

    An action that makes no sense in this position gets its notation.
    """
    require_kind("state", state, State)
    try:
        return _label(state, action)
    except LookupError:  # It names a Force, a place or a decision that is not there.
        return capitalised(str(action))


def _label(state: State, action: actions.Action) -> str:
    task, map, at_stake = state.stack[-1], state._map, stakes(state, action)
    match action:  # The commonest actions come first, because each case is tried in turn.
        case actions.Move(area):
            return f"Move to {place_name(map, area)} ({at_stake.op} OP)"
        case actions.Sail(area):
            return f"Sail to {place_name(map, area)} ({at_stake.op} OP)"
        case actions.Place(area) if task.kind == "revolt":
            return f"Raise Rebels in {place_name(map, area)} ({titled(state.control[area])})"
        case actions.Place(area):
            return f"Place the {PIECE_NAMES[task.unit or 'nomad_horde']} in {place_name(map, area)}"
        case actions.Activate(id):
            return f"Activate {_force(state, id)}"
        case actions.Bid():
            return f"Bid {money(at_stake.pledged)}"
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
            price = f"costs {at_stake.treasury}, upkeep {at_stake.upkeep}"
            return f"Recruit a {PIECE_NAMES[unit]} ({price})"
        case actions.Colony(area):
            terms = f"costs {at_stake.treasury}, upkeep {at_stake.upkeep}, yields {at_stake.income}"
            return f"Build a colony in {place_name(map, area)} ({terms})"
        case actions.Buy():
            return f"Buy a Stratagem marker (costs {at_stake.treasury})"
        case actions.Crown(id):
            return f"The new Basileus joins {_force(state, id)}"
        case actions.Play("tactics") if at_stake.combat:
            return f"Play Tactics: attack on column {at_stake.combat.column}"
        case actions.Play("treachery") if at_stake.siege:
            odds, plain = _successes(at_stake), _successes(stakes(state, actions.PASS))
            return f"Play Treachery: {odds} in 6 to take the city, instead of {plain}"
        case actions.Play(marker):
            price = f" ({at_stake.op} OP)" if at_stake.op else ""
            return f"Play {MARKERS[marker].name}{price}: {MARKERS[marker].text.removesuffix('.')}"
        case actions.Choose(power):
            return _CHOICES[task.kind].format(titled(power))
        case actions.Target(id) if task.kind == "conversion":
            won = units_text(at_stake.converts) or "nothing"
            return f"Convert {_force(state, id)}: {_successes(at_stake)} in 6 to win {won}"
        case actions.Target(id):
            return f"Put {titled(task.kind)} on {_force(state, id)}"
        case actions.Take(piece):
            return f"Take on {'the' if piece == 'basileus' else 'a'} {PIECE_NAMES[piece]}"
        case actions.Leave(piece):
            return f"Leave {'the' if piece == 'basileus' else 'a'} {PIECE_NAMES[piece]} behind"
        case actions.Roll():
            bonus = at_stake.op_bonus
            return "Roll for Operations Points" + f" (+{bonus})" * bool(bonus)
        case actions.Attack():
            return _attack(at_stake)
        case actions.Besiege(city):
            odds = _successes(at_stake)
            return f"Besiege {city_name(map, city)} ({at_stake.op} OP): {odds} in 6 to take it"
        case actions.Intercept(id):
            return f"Intercept with {_force(state, id)}: {_successes(at_stake)} in 6"
        case actions.Halt():
            return f"Halt {force_name(state._force(state.active).id)}"
        case actions.End():
            return "End recruitment" if task.kind == "spend" else "End the turn"
        case actions.Pass():
            return _PASSES.get(task.kind, "Play no marker")
        case actions.Die(face):
            return f"The die shows {face}"
        case actions.Draw(marker):
            return f"The marker is {MARKERS[marker].name}"
        case _:
            require_kind("action", action, actions.Action)
            assert_never(action)


def _force(state: State, id: str) -> str:
    force = state._force(id)
    makeup = units_text(force.units) + ", with the Basileus" * force.basileus
    return f"{force_name(id)} in {place_name(state._map, force.area)} ({makeup})"


def _successes(at_stake: Stakes) -> int:
    return at_stake.faces.count("success")


def _attack(at_stake: Stakes) -> str:
    combat = at_stake.combat
    assert combat
    verb = "Counterattack" if combat.kind == "counterattack" else "Attack"
    odds = [
        f"{count} in 6 {RESULT_NAMES[result]}"
        for result in reversed(RESULTS)
        if (count := at_stake.faces.count(result))
    ]
    return (
        f"{verb} {force_name(combat.defender)} (strength {combat.decisive_losses}) "
        f"on {titled(combat.table)}, column {combat.column}: {', '.join(odds)}"
    )
