"""Starting a game."""

from collections.abc import Sequence

from ..._base.frozen_map import FrozenMap
from ..._codec.saving import load_argument
from ..._play.arguments import require_kind
from ..._play.chance import starting_seed
from ..._play.facts import read_players
from .._checks.state import check_characters
from .._model.board import DEFAULT_BOARD, Board, BoardOrId
from .._model.events import Event
from .._model.names import SEAT_NAMES
from .._model.options import Rules
from .._model.state import Player, State


def new_game(
    players: Sequence[str],
    *,
    seed: str | int | None = None,
    rules: Rules | None = None,
    board: Board | str | None = None,
    manual_chance: bool = False,
) -> State:
    """Start a game between two to four characters, who play in the order given.

    Without a `seed`, a secret one is made. With `manual_chance` no seed is used: dice and draws
    become actions of the actor `"chance"`. `board` is a custom board or a built-in one's id.
    """
    characters = read_players(players, "character", SEAT_NAMES)
    checked_rules: Rules = load_argument("rules", Rules() if rules is None else rules, Rules)
    checked_board: Board = load_argument(
        "board", DEFAULT_BOARD if board is None else board, BoardOrId
    )
    check_characters(characters, checked_board)
    starts = checked_board.starts
    return State(
        rules=checked_rules,
        board=checked_board,
        seed=starting_seed(seed, manual_chance),
        draws=0,
        step=0,
        decisions=0,
        players=tuple(Player(each, starts[each], 0, 0, False, False) for each in characters),
        owners=FrozenMap(),
        deck=checked_rules.deck,
        discard=FrozenMap(),
        navies=checked_board._track.navies,
        round=1,
        turn=0,
        phase="turn",
        rolled=False,
        die=None,
        steps=0,
        stops=0,
        ending=None,
    )


def opening(state: State) -> tuple[Event, ...]:
    """The events before the first decision. There are none: this game begins with a roll."""
    require_kind("state", state, State)
    return ()
