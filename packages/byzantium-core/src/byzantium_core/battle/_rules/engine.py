"""Who decides, what they may choose, and `apply`."""

from typing import Final

from ..._base.draft import drafter, freeze
from ..._play.arguments import require_kind, wrong_kind
from ..._play.chance import CHANCE
from ..._play.game import Transition, transition
from .._model.actions import Action
from .._model.events import Event, Log
from .._model.state import Draft, Phase, State
from .._model.view import View
from . import cards, ending, landing, turn
from .decision import Decision
from .refusals import refusal

DECISIONS: Final[dict[Phase, Decision]] = {
    "turn": turn.TURN,
    "die": turn.DIE,
    "move": turn.MOVE,
    "city": landing.CITY,
    "navy": landing.NAVY,
    "draw": cards.DRAW,
    "besiege": cards.BESIEGE,
    "sack": cards.SACK,
    "rebellion": cards.REBELLION,
    "plague": cards.PLAGUE,
    "greek_fire": cards.GREEK_FIRE,
    "fire_target": cards.FIRE_TARGET,
    "vote": ending.VOTE,
    "over": Decision("The game is over.", lambda game: (), lambda game, action, log: None),
}

_draft: Final = drafter(Draft)


def seats(state: State | View) -> tuple[str, ...]:
    """The seats in this game, in order of play."""
    require_kind("state", state, State | View)
    return tuple([player.character for player in state.players])


def actor(state: State) -> str | None:
    """Who decides now: a seat, `"chance"`, or `None` once the game is over."""
    require_kind("state", state, State)
    if state.ending:
        return None
    return CHANCE if DECISIONS[state.phase].chances else ending.decider(state)


def turns_played(state: State) -> int:
    """How many turns the players have had in all, counting this one and any that were skipped."""
    require_kind("state", state, State)
    return (state.round - 1) * len(state.players) + state.turn + 1


def legal_actions(state: State) -> tuple[Action, ...]:
    """The actions that `apply` accepts now, in a fixed order. Empty only once the game is over."""
    if not isinstance(state, State):  # Here and in `apply`, calling `require_kind` costs 2%.
        raise wrong_kind("state", state, State)
    return DECISIONS[state.phase].options(state)


def chances(state: State) -> tuple[tuple[Action, int], ...]:
    """Each possible die face or card with its weight, if the actor is `"chance"`; else empty."""
    require_kind("state", state, State)
    outcomes = DECISIONS[state.phase].chances
    return outcomes(state) if outcomes else ()


def apply(state: State, action: Action) -> Transition[State, Event]:
    """Play an action, and return the next state with the events that happened.

    `state` is not changed. An action that is not legal raises `IllegalAction`, which says why.
    """
    if not isinstance(state, State):
        raise wrong_kind("state", state, State)
    decision = DECISIONS[state.phase]
    options = decision.options(state)
    try:
        action = options[options.index(action)]  # Our own copy: handlers compare by identity.
    except ValueError:
        raise refusal(state, action, options) from None

    game = _draft(state)
    log: Log = []
    game.step += 1
    if not decision.chances:
        game.decisions += 1
    decision.resolve(game, action, log)
    advance(game, log)
    return transition((freeze(game, State), tuple(log)))


def resolve_chance(state: State) -> State:
    """The state with any pending die or card drawn from its seed. The events are discarded."""
    game = _draft(state)
    advance(game, [])
    return freeze(game, State)


def advance(game: Draft, log: Log) -> None:
    """Draw any pending die or card from the seed, then end the game if `max_actions` is reached.

    With manual chance, a pending die or card is left for the caller to supply.
    """
    decision = DECISIONS[game.phase]
    if decision.seeded:
        if game.seed is None:
            return
        # One chance outcome never leads straight to another.
        decision.resolve(game, decision.seeded(game, game.seed), log)
        game.draws += 1
    if game.decisions >= game.rules.max_actions and not game.ending:
        ending.end_game(game, "limit", log)
