"""The pending decision as a sentence."""

from ..._base.words import counted
from .._model.names import player_name, tile_name
from .._model.state import State
from .._rules.ending import decider
from .._rules.engine import DECISIONS


def prompt(state: State) -> str:
    """The sentence that tells the deciding player what to choose."""
    return DECISIONS[state.phase].prompt.format(
        player=player_name(decider(state)),
        here=current_tile_name(state),
        steps=counted(state.steps, "step"),
    )


def current_tile_name(state: State) -> str:
    """The name of the tile under the pawn of the player whose turn it is."""
    return tile_name(state.board, state.players[state.turn].tile)
