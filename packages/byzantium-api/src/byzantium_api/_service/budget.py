"""How much one request does. It is counted, so every replica stops at the same place.

The counts suit the built-in maps. On a costlier map, the caps in `_workers/caps.py` come first.
"""

from typing import Final

BOT_WORK: Final = 5000
"""The work after which `autoplay` pauses. An action that `search` simulates counts as 1."""
PLAYED_ACTION: Final = 2
"""The work of choosing and playing one action."""
MAX_EFFORT: Final = 15_000
MOST_REVIEWED: Final = 250
"""How many actions one `review` covers."""
MOST_SKIPPED: Final = 200
"""How many forced actions `skip_forced` plays in a row. A one-way board can force a whole game."""
MAX_PNG_WIDTH: Final = 2400
"""The time to draw grows with its square. At this width it is about a third of the cap."""

_REPLAY_WORK: Final = 420_000
_REPLAYED_ACTION: Final = 7
_VIEWER_COPY: Final = 3


def most_replayed(viewers: int) -> int:
    """How many actions one `replay` takes. Each viewer gets a copy of every event."""
    return _REPLAY_WORK // (_REPLAYED_ACTION + _VIEWER_COPY * viewers)
