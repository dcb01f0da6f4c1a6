"""The text on a button for each action."""

from typing import Final, assert_never

from ..._base.words import counted
from .._model import actions
from .._model.board import Board
from .._model.names import player_name, tile_name
from .._model.pieces import CARDS, GOLD_STEPS
from .._model.state import State
from .._rules.landing import armies_needed
from .prompts import current_tile_name

_ABILITY_LABELS: Final = {
    "city": "Use the ability: capture {here} and keep the Army",
    "rebellion": "Use the ability: put the Rebellion down",
    "plague": "Use the ability: shrug off the Plague",
    "greek_fire": "Use the ability: capture an open city with Greek Fire",
}
_PASS_LABELS: Final = {
    "city": "Leave {here} open",
    "navy": "Leave the Navy unspent",
    "plague": "Keep the ability and go into quarantine",
    "greek_fire": "Keep the ability and go back to the start",
}


def label(state: State, action: actions.Action) -> str:
    """The text for a button that plays `action` in this state."""
    match action:
        case actions.Move(tile):
            return _move_label(state.board, tile)
        case actions.Roll():
            return "Roll the die"
        case actions.Gold():
            return f"Spend a Gold card to move {GOLD_STEPS} steps"
        case actions.End():
            return "End the turn"
        case actions.Capture(city):
            return _capture_label(state, city)
        case actions.Abandon(city):
            return f"Give up {tile_name(state.board, city)}"
        case actions.Ability():
            return _ABILITY_LABELS.get(state.phase, "Use the ability").format(
                here=current_tile_name(state)
            )
        case actions.Pass():
            return _PASS_LABELS.get(state.phase, "Pass").format(here=current_tile_name(state))
        case actions.Stop():
            return "Vote to end the game"
        case actions.Continue():
            return "Reshuffle and play on"
        case actions.Die(face):
            return f"The die shows {face}"
        case actions.Draw(card):
            return f"The card is {CARDS[card].name}"
    assert_never(action)


def _move_label(board: Board, tile: str) -> str:
    """A move's label. For mosaic and porphyry it names the nearest city, for play with no map."""
    text = f"Move to {tile_name(board, tile)}"
    if tile not in board._track.tiles or board._track.kinds[tile] not in ("mosaic", "porphyry"):
        return text
    city, steps = board._track.nearest_city[tile]
    return f"{text}, {counted(steps, 'step')} from {tile_name(board, city)}"


def _capture_label(state: State, city: str) -> str:
    text = f"Capture {tile_name(state.board, city)}"
    if owner := state.owners.get(city):
        return f"{text} from {player_name(owner)}"
    if state.phase == "city" and (cost := armies_needed(state, city)):
        return f"{text} for {counted(cost, 'Army', 'Armies')}"
    return text
