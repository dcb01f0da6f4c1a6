"""Previews of legal actions. They read no cup, no seed, and no other seat's hand or bid."""

from collections import Counter

from attrs import evolve

from ..._base.draft import freeze
from ..._base.frozen_map import FrozenMap
from ..._play.arguments import require_kind
from .._model.actions import Action, Activate, Attack, Besiege, Die, Draw, End, Halt, Move, Sail
from .._model.pieces import EVENTS, MARKERS, Power
from .._model.preview import Interceptor, Preview
from .._model.state import Force, State
from .._rules.combat import victim_of
from .._rules.control import areas_taken, takeable
from .._rules.engine import draft_of, legal_actions
from .._rules.interception import interception_range, interceptors_in
from .._rules.movement import barriers, landings, march_costs
from .._rules.neutrals import can_be_provoked
from .._rules.refusals.reasons import refusal
from .._rules.stakes import stakes
from .._wording.notes import notes


def preview(state: State, action: Action) -> Preview:
    """What a legal action will cost and risk, from what the deciding seat knows.

    Any other action raises `IllegalAction`, as in `apply`.
    """
    require_kind("state", state, State)
    options = legal_actions(state)
    try:
        action = options[options.index(action)]
    except ValueError:
        raise refusal(state, action, options) from None
    at_stake = stakes(state, action)
    cost = {"op": at_stake.op, "treasury": at_stake.treasury}
    facts = Preview(
        cost=FrozenMap({kind: amount for kind, amount in cost.items() if amount}),
        odds=FrozenMap[str, int](() if isinstance(action, Die) else Counter[str](at_stake.faces)),
        faces=at_stake.faces,
        combat=at_stake.combat,
        siege=at_stake.siege,
        converts=at_stake.converts,
        pledged=at_stake.pledged,
        upkeep=at_stake.upkeep,
        income=at_stake.income,
        op_bonus=at_stake.op_bonus,
    )
    facts = _with_consequences(state, action, facts)
    forced = len(options) == 1 and not _is_hidden(state, action)
    return evolve(facts, notes=tuple(notes(state, action, facts)), forced=forced)


def _is_hidden(state: State, only: Action) -> bool:
    """Whether having no choice is a secret: another hand, or another cup, would give one."""
    if isinstance(only, Draw):
        return True
    if not (holder := state._power(state.stack[-1].power)).markers:
        return False
    game = draft_of(state)
    game.put_power(evolve(holder, markers=tuple(each for each in MARKERS if each not in EVENTS)))
    return len(legal_actions(freeze(game, State))) > 1


def _with_consequences(state: State, action: Action, facts: Preview) -> Preview:
    """Add what the action leads to beyond its price and its roll."""
    task = state.stack[-1]
    match action:
        case Move(area) | Sail(area):
            force = state._force(state.active)
            return evolve(
                facts,
                path=(force.area, area),
                interceptors=_interceptors(state, force, area),
                takes=tuple(takeable(state, force.power, [area])),
            )
        case Attack(id) if not state.combat:
            return evolve(facts, provokes=_provoked(state, victim_of(state._force(id))))
        case Besiege(city):
            return evolve(facts, provokes=_provoked(state, state.cities.get(city)))
        case End() if task.kind == "command":
            areas = tuple(areas_taken(state, task.power))
            losers = map(state.control.get, areas)
            return evolve(facts, takes=areas, provokes=_provoked(state, *losers))
        case Activate() | Halt():
            force = state._force(action.force if isinstance(action, Activate) else state.active)
            near = [*march_costs(state, force), *landings(state, force)]
            return evolve(facts, barred=FrozenMap(barriers(state, force, near)))
    return facts


def _interceptors(state: State, mover: Force, area: str) -> tuple[Interceptor, ...]:
    return tuple(
        Interceptor(force.id, force.power, interception_range(state, force, mover))
        for each in state.powers
        for force in interceptors_in(state, each.power, mover, area)
    )


def _provoked(state: State, *victims: Power | None) -> tuple[Power, ...]:
    return tuple(each for each in dict.fromkeys(victims) if each and can_be_provoked(state, each))
