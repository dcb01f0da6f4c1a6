"""The notes of a preview: what a player would want to be told before choosing."""

from collections.abc import Iterator

from ..._base.words import counted
from ..._play.preview import Note
from .._model.actions import Ability, Action, Capture, Move
from .._model.names import player_name, tile_name
from .._model.preview import Preview
from .._model.state import State
from .._rules.cities import open_cities
from .._rules.landing import landing


def notes(state: State, action: Action, preview: Preview) -> Iterator[Note]:
    """The notes on a legal action, given the rest of its preview."""
    if isinstance(action, Move):
        yield from _landing(state, action.tile, preview.armies_needed or 0)
    elif isinstance(action, Ability):
        yield Note("uses_ability", "The ability works only once a game.")
    elif isinstance(action, Capture) and state.phase == "navy":
        yield Note("spends_navy", "This Navy is then spent, for every player.")
    elif preview.put_on and state.phase == "plague":
        yield Note("misses_turn", "You go into quarantine, and miss your next turn.")
    elif preview.put_on:
        yield Note("pawn_put", f"Your pawn goes to {tile_name(state.board, preview.put_on)}.")
    if preview.city == state.board._track.capital:
        safe = ", and your other cities from Sacks and Navies" * state.rules.capital_shields_cities
        yield Note("capital", f"Holding the capital shields you from Rebellions{safe}.")
    if preview.city and open_cities(state) == [preview.city]:
        yield Note("ends_game", "This is the last open city, so taking it ends the game.")


def _landing(state: State, tile: str, needed: int) -> Iterator[Note]:
    name, armies = tile_name(state.board, tile), counted(needed, "Army", "Armies")
    match landing(state, tile):
        case "draw":
            yield Note("draws_card", "Landing here draws an action card.")
        case "city":
            price = f"for {armies}" if needed else "without an Army"
            yield Note("can_capture", f"You can capture {name} {price}.")
        case "navy":
            yield Note("can_use_navy", "You can send this Navy to capture a city.")
        case "needs_army":
            held = state.players[state.turn].armies or "none"
            yield Note("needs_army", f"Capturing {name} takes {armies}, and you have {held}.")
        case "city_owned":
            owner = player_name(state.owners[tile])
            yield Note("city_owned", f"{owner} owns {name}, so landing there does nothing.")
        case "navy_spent":
            yield Note("navy_spent", "This Navy is spent, so landing here does nothing.")
