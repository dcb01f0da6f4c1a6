"""How a game stands, in a few words."""

from collections.abc import Sequence
from typing import Any

from .._base.words import listed
from .._record import result_of
from .._registry import game_of


def status(state: Any, resigned: Sequence[str] = ()) -> str:
    """Who resigned, and who won or decides next."""
    if result := result_of(state, resigned):
        now = f"won by {listed(result.winners)} ({result.reason})"
        resigned = [seat for seat in resigned if seat not in result.winners]
    else:
        now = f"{game_of(state).actor(state)} decides next"
    return f"{listed(resigned)} resigned; {now}" if resigned else now
