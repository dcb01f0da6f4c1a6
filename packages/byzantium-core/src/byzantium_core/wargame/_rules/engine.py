"""Who decides, what they may choose, and `apply`."""

from typing import Any, Final

from ..._base.draft import drafter, freeze
from ..._play.arguments import require_kind
from ..._play.chance import CHANCE, pick
from ..._play.game import Outcome, Transition, transition
from .._model.actions import Action
from .._model.events import Event, Log
from .._model.state import Draft, State, StateFields
from .._model.view import View
from . import (
    auction,
    combat,
    diplomacy,
    economy,
    interception,
    neutrals,
    operations,
    recruitment,
    regrouping,
    sieges,
    spending,
    victory,
    year,
)
from .markers import base_stratagems, cup, event_markers, variant_stratagems
from .procedure import Options, Procedures
from .refusals.reasons import refusal
from .sides import players

PROCEDURES: Final[Procedures] = {
    **auction.PROCEDURES,
    **year.PROCEDURES,
    **diplomacy.PROCEDURES,
    **economy.PROCEDURES,
    **spending.PROCEDURES,
    **recruitment.PROCEDURES,
    **operations.PROCEDURES,
    **regrouping.PROCEDURES,
    **interception.PROCEDURES,
    **combat.PROCEDURES,
    **sieges.PROCEDURES,
    **neutrals.PROCEDURES,
    **cup.PROCEDURES,
    **base_stratagems.PROCEDURES,
    **event_markers.PROCEDURES,
    **variant_stratagems.PROCEDURES,
}

draft_of: Final = drafter(Draft)


def seats(state: State | View) -> tuple[str, ...]:
    """The seats in this game, which are its played powers, in order of play."""
    require_kind("state", state, State | View)
    return tuple(players(state))


def awaits_chance(game: StateFields) -> bool:
    return bool(game.stack) and PROCEDURES[game.stack[-1].kind].chances is not None


def actor(state: State) -> str | None:
    """Who decides now: a seat, `"chance"`, or `None` once the game is over."""
    require_kind("state", state, State)
    if state.ending:
        return None
    task = state.stack[-1]
    return CHANCE if PROCEDURES[task.kind].chances else state._power(task.power).seat


def turns_played(state: State | View) -> int:
    """How many years of the game have begun. A year is this game's turn."""
    require_kind("state", state, State | View)
    return victory.turns_played(state)


def outcome(state: State) -> Outcome | None:
    """The winners, scores and reason once the game is over; until then `None`."""
    require_kind("state", state, State)
    return victory.outcome(state)


def legal_actions(state: State) -> tuple[Action, ...]:
    """The actions that `apply` accepts now, in a fixed order. Empty only once the game is over."""
    require_kind("state", state, State)
    if state.ending:
        return ()
    listed: tuple[Action, ...] = getattr(state, "_listed", ())
    if not listed:
        task = state.stack[-1]
        listed = tuple(PROCEDURES[task.kind].options(state, task))
        object.__setattr__(state, "_listed", listed)
    return listed


def chances(state: State) -> tuple[tuple[Action, int], ...]:
    """Each possible die face or marker with its weight, if the actor is `"chance"`; else empty."""
    require_kind("state", state, State)
    weigh = None if state.ending else PROCEDURES[state.stack[-1].kind].chances
    return weigh(state) if weigh else ()


def apply(state: State, action: Action) -> Transition[State, Event]:
    """Play an action, and return the next state with the events that happened.

    `state` is not changed. An action that is not legal raises `IllegalAction`, which says why.
    """
    require_kind("state", state, State)
    if state.ending:
        raise refusal(state, action, ())
    task = state.stack[-1]
    procedure = PROCEDURES[task.kind]
    options: Options = getattr(state, "_listed", ())
    if not options:
        options = procedure.by_verb.get(type(action), procedure.options)(state, task)
    try:
        action = options[options.index(action)]  # Our own copy: handlers compare by identity.
    except ValueError:
        raise refusal(state, action, legal_actions(state)) from None

    game = draft_of(state)
    game._known_map = state._map
    log: Log = []
    game.step += 1
    if not procedure.chances:
        game.decisions += 1
    game.stack = game.stack[:-1]
    procedure.resolve(game, task, action, log)
    return transition((advance(game, log), tuple(log)))


def advance(game: Draft, log: Log) -> State:
    """Run tasks until a player or manual chance must decide, and return the frozen state."""
    game._listed = ()
    while game.stack:
        task = game.stack[-1]
        procedure = PROCEDURES[task.kind]
        asks: Any = procedure.asks(game, task)
        if not asks:
            game.stack = game.stack[:-1]
            procedure.otherwise(game, task, log)
        elif procedure.chances is None:
            if game.decisions >= game.rules.max_actions:
                victory.end_game(game, "limit", log)
            elif procedure.asks is procedure.options:
                game._listed = tuple(asks)  # It was asked because it has these options.
            break
        elif game.seed is None:
            break
        else:
            outcome = pick(game.seed, game.draws, procedure.chances(game))
            game.draws += 1
            game.stack = game.stack[:-1]
            procedure.resolve(game, task, outcome, log)
    return freeze(game, State)
