"""The text on a button for each action."""

from typing import Final, assert_never

from ..._base.words import counted
from ..._play.arguments import require_kind
from .._model import actions
from .._model.names import player_name, tile_name
from .._model.pieces import CARDS, GOLD_STEPS
from .._model.state import State
from .._rules.stakes import armies_spent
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
    require_kind("state", state, State)
    match action:
        case actions.Move(tile):
            return f"Move to {tile_name(state.board, tile)}"
        case actions.Roll():
            return "Roll the die"
        case actions.Gold():
            return f"Spend a Gold card to move {GOLD_STEPS} steps"
        case actions.End():
            return "End the turn"
        case actions.Capture():
            return _capture_label(state, action)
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
    require_kind("action", action, actions.Action)
    assert_never(action)


def _capture_label(state: State, capture: actions.Capture) -> str:
    city = capture.city
    text = f"Capture {tile_name(state.board, city)}"
    if owner := state.owners.get(city):
        return f"{text} from {player_name(owner)}"
    if cost := armies_spent(state, capture):
        return f"{text} for {counted(cost, 'Army', 'Armies')}"
    return text
