"""What a seat may know: everything but the seed."""

from collections.abc import Iterable
from typing import Final

from ..._base.draft import builder
from ..._base.errors import unknown_name
from ..._play.arguments import require_kind
from .._model.events import Event
from .._model.names import SEAT_NAMES
from .._model.state import State
from .._model.view import PlayerView, View
from .._rules.cities import scores
from .._rules.ending import outcome
from .._rules.engine import actor, seats
from .._wording.prompts import prompt

# The targets for PettingZoo steps and for requests a second need the faster constructors.
_view: Final = builder(View)
_player_view: Final = builder(PlayerView)


def view(state: State, seat: str | None) -> View:
    """The game as `seat` may see it, which is all but the seed. `None` is a spectator."""
    require_kind("state", state, State)
    totals = scores(state)
    if seat not in (None, *totals):
        raise unknown_name("seat", seat, seats(state), SEAT_NAMES, "seat")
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


def seat_in_turn(view: View) -> str:
    return view.turn


def redact(events: Iterable[Event], seat: str | None) -> tuple[Event, ...]:
    """The events as `seat` may know them. This game has no secrets, so they are unchanged."""
    return tuple(events)
