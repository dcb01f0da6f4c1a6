"""Rebuilding a state from a view, and checking a loaded view by doing so."""

from typing import get_args

from ..._base.errors import require, unknown
from ..._play.arguments import require_kind
from ..._play.chance import starting_seed
from .._checks.state import check_state
from .._model.state import Ending, Player, State
from .._model.view import View
from .._rules.engine import resolve_chance
from .view import view


def sample(view: View, seed: str | int | None = None, *, manual_chance: bool = False) -> State:
    """A state that fits a view, so that a bot can try actions out on it.

    Its dice and draws come from `seed`. Without one, or with `manual_chance`, chance is manual.
    A seeded state never waits on chance, so a die or card that is pending is drawn at once.
    """
    require_kind("view", view, View)
    chance_seed = None if seed is None else starting_seed(seed, manual_chance)
    return resolve_chance(_state_from(view, chance_seed))


def _state_from(view: View, seed: str | None) -> State:
    players = [
        Player(
            each.character, each.tile, each.gold, each.armies, each.ability_used, each.quarantined
        )
        for each in view.players
    ]
    return State(
        rules=view.rules,
        board=view.board,
        seed=seed,
        draws=0,
        step=view.step,
        decisions=view.decisions,
        players=tuple(players),
        owners=view.owners,
        deck=view.deck,
        discard=view.discard,
        navies=view.navies,
        round=view.round,
        turn=[player.character for player in players].index(view.turn),
        phase=view.phase,
        rolled=view.rolled,
        die=view.die,
        steps=view.steps,
        stops=view.stops,
        ending=view.outcome and view.outcome.reason,  # type: ignore[arg-type]
    )


def check_view(loaded: View) -> None:
    """Raise `InvalidData` unless some valid state would give this view."""
    characters = [player.character for player in loaded.players]
    if loaded.turn not in characters:
        raise unknown("player", loaded.turn, characters, "turn")
    if loaded.outcome and loaded.outcome.reason not in get_args(Ending):
        raise unknown("reason", loaded.outcome.reason, get_args(Ending), "outcome.reason")
    state = _state_from(loaded, None)
    check_state(state)
    again = view(state, loaded.seat)
    require(again.players == loaded.players, "players", "the scores do not fit `owners`")
    require(again.actor == loaded.actor, "actor", "does not fit the rest of the view")
    require(again.outcome == loaded.outcome, "outcome", "does not fit the rest of the view")
