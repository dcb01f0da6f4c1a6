"""What a seat may know: everything but the seed."""

from typing import Final, get_args

from ..._base.draft import builder
from ..._base.errors import InvalidData, unknown
from ..._play.chance import starting_seed
from .._checks.state import check_state
from .._model.state import (
    Ending,
    Player,
    State,
)
from .._model.view import PlayerView, View
from .._rules.cities import scores
from .._rules.ending import outcome
from .._rules.engine import actor, seats, settle
from .._wording.sentences import prompt

_player_view: Final = builder(PlayerView)
_view: Final = builder(View)


def view(state: State, seat: str | None) -> View:
    """What `seat` may know; `None` is a spectator."""
    totals = scores(state)
    if seat not in (None, *totals):
        raise unknown("seat", seat, seats(state), "seat")
    players = [
        _player_view(
            each.character, each.tile, each.gold, each.armies, each.ability_used,
            each.quarantined, totals[each.character],
        )
        for each in state.players
    ]  # fmt: skip
    return _view(
        seat=seat,
        rules=state.rules,
        board=state.board,
        step=state.step,
        decisions=state.decisions,
        players=tuple(players),
        owners=state.owners,
        deck=state.deck,
        discard=state.discard,
        navies=state.navies,
        round=state.round,
        turn=state.players[state.turn].character,
        phase=state.phase,
        actor=actor(state),
        prompt=prompt(state),
        rolled=state.rolled,
        die=state.die,
        steps=state.steps,
        stops=state.stops,
        outcome=outcome(state),
    )


def sample(view: View, seed: str | int | None = None, *, manual_chance: bool = False) -> State:
    """A state that fits the view, with chance from `seed`, or manual chance without one.

    A seeded state never waits on chance, so a die or card that is pending is drawn at once.
    """
    players = [
        Player(
            each.character, each.tile, each.gold, each.armies, each.ability_used, each.quarantined
        )
        for each in view.players
    ]
    state = State(
        rules=view.rules,
        board=view.board,
        seed=None if seed is None else starting_seed(seed, manual_chance),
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
    return settle(state)


def check_view(seen: View) -> None:
    characters = [player.character for player in seen.players]
    if seen.turn not in characters:
        raise unknown("player", seen.turn, characters, "turn")
    if seen.outcome and seen.outcome.reason not in get_args(Ending):
        raise unknown("reason", seen.outcome.reason, get_args(Ending), "outcome.reason")
    state = sample(seen)
    check_state(state)
    if view(state, seen.seat).players != seen.players:
        raise InvalidData("the scores do not fit `owners`", "players")
