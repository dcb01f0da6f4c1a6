"""Why a player might take each action, for hints. They use only what the deciding seat knows."""

from typing import Final

from ..._base.words import counted, listed
from .._model import actions
from .._model.names import force_name, money, place_name, titled, units_text
from .._model.pieces import MARKERS
from .._model.preview import Face
from .._model.state import State
from .._model.tasks import TaskKind
from .._rules.control import areas_taken, takeable
from .._rules.forces import loyal, loyal_in
from .._rules.sides import friends, hostiles
from .._rules.stakes import Stakes, stakes
from .._rules.victory import can_win_by_capital

_PASSES: Final[dict[TaskKind, str]] = {
    "offer": "It leaves you free to attack anyone this year.",
    "intercept": "It keeps your Force out of a fight.",
}
_TRUCE: Final = "It keeps the {} out of your areas this year, and you out of theirs."


def reason(state: State, action: actions.Action) -> str:
    """A sentence that says what a legal action is good for, or what it gives up."""
    task, at_stake = state.stack[-1], stakes(state, action)
    match action:
        case actions.Move(area) | actions.Sail(area):
            return f"It {_arrival(state, area)}."
        case actions.Place(area) if task.kind == "revolt":
            return f"Rebels there halve an income of {state._map.values[area]} a year."
        case actions.Place(area):
            held = sum([len(force.units) for force in loyal_in(state, task.power, area)])
            role = f"adds to the {counted(held, 'unit')} there" if held else "guards an empty area"
            return f"It {role}{_next_target(state, area, ', beside')}."
        case actions.Activate(id):
            force = state._force(id)
            units = counted(len(force.units), "unit")
            return f"It sets {units} in motion{_next_target(state, force.area, ', beside')}."
        case actions.Attack():
            return _attack(at_stake)
        case actions.Besiege(city):
            return _siege(state, city, at_stake)
        case actions.Intercept():
            return f"It has {_odds(at_stake, 'success')} of a free attack on the invader."
        case actions.Halt():
            area = state._force(state.active).area
            if takeable(state, task.power, [area]):
                return f"Staying here takes {_worth(state, area)}."
            return f"It keeps the Force in {place_name(state._map, area)}, and risks no more."
        case actions.End() if task.kind == "spend":
            return f"It keeps {money(state._power(task.power).treasury)} for next year."
        case actions.End():
            if taken := [place_name(state._map, area) for area in areas_taken(state, task.power)]:
                return f"It takes control of {listed(taken)}."
            return "It leaves your other Forces guarding where they stand."
        case actions.Recruit():
            price = money(at_stake.treasury)
            return f"It buys a unit for {price}, and each unit attacks a column higher."
        case actions.Colony():
            return f"It scores 1 point a year, and yields {money(at_stake.income)}."
        case actions.Buy():
            return "It may bring a Stratagem to play later, at the risk of an event."
        case actions.Play(marker):
            return MARKERS[marker].text
        case actions.Take():
            return "It strengthens the Force that is about to march."
        case actions.Leave():
            return (
                f"It leaves a guard in {place_name(state._map, state._force(state.active).area)}."
            )
        case actions.Roll():
            return f"The Force marches with {units_text(state._force(state.active).units)}."
        case actions.Target() if task.kind == "conversion":
            won = units_text(at_stake.converts) or "nothing"
            return f"It has {_odds(at_stake, 'success')} of winning over {won}."
        case actions.Target(id) | actions.Crown(id):
            return f"It acts on {force_name(id)}, with {units_text(state._force(id).units)}."
        case actions.Choose(power):
            units = counted(sum([len(force.units) for force in loyal(state, power)]), "unit")
            return f"The {titled(power)} has {units} and {money(state._power(power).treasury)}."
        case actions.Offer(power):
            return _TRUCE.format(titled(power))
        case actions.Accept():
            return _TRUCE.format(titled(str(task.other)))
        case actions.Decline():
            return f"It leaves you free to attack the {titled(str(task.other))} this year."
        case actions.Bid() | actions.BidHundreds():
            return "The higher bid has the first pick of allies, and less to spend on units."
    return _PASSES.get(task.kind, "It keeps any markers for later.")


def _worth(state: State, area: str) -> str:
    points = counted(state._map.values[area], "point")
    return f"{place_name(state._map, area)}, worth {points} a year"


def _arrival(state: State, area: str) -> str:
    power = state.stack[-1].power
    if takeable(state, power, [area]):
        return f"takes {_worth(state, area)}, if the Force ends the turn there"
    side = friends(state, power)
    foes = [
        each
        for each in state.forces
        if each.area == area and (each.rebel or each.power not in side)
    ]
    if foes:
        units = counted(sum([len(each.units) for each in foes]), "opposing unit")
        return f"brings the Force up against {units} in {_worth(state, area)}"
    if area in state._map.areas and state.control.get(area) not in side:
        return f"brings the Force where it can lay siege in {_worth(state, area)}"
    return (
        f"puts the Force in {place_name(state._map, area)}{_next_target(state, area, ', beside')}"
    )


def _next_target(state: State, place: str, joint: str) -> str:
    """The richest area beside a place that nobody holds, or a hostile power does."""
    map, open_to = state._map, (None, *hostiles(state, state.stack[-1].power))
    near = [way.to for way in map.exits[place] if way.to in map.areas]
    if targets := [area for area in near if state.control.get(area) in open_to]:
        return f"{joint} {_worth(state, max(targets, key=map.values.__getitem__))}"
    return ""


def _odds(at_stake: Stakes, result: Face) -> str:
    count = at_stake.faces.count(result)
    return f"a {count} in 6 chance" if count else "no chance"


def _attack(at_stake: Stakes) -> str:
    combat, faces = at_stake.combat, at_stake.faces
    assert combat
    losses = {"marginal": combat.marginal_losses, "decisive": combat.decisive_losses}
    mean = sum([losses.get(face, 0) for face in faces]) / len(faces)
    return (
        f"On average it destroys {mean:.1f} of the defender's "
        f"{counted(combat.decisive_losses, 'unit')}, "
        f"with {_odds(at_stake, 'counterattack')} of a Counterattack."
    )


def _siege(state: State, city: str, at_stake: Stakes) -> str:
    text = f"It has {_odds(at_stake, 'success')} of taking the city"
    if city == state.edition.capital and can_win_by_capital(state, state.stack[-1].power):
        return f"{text}, which wins the game if you hold it at two year-ends."
    return f"{text}, which you need to control {_worth(state, state._force(state.active).area)}."
