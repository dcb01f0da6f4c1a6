"""A game and its set-up as NumPy records, and the numbers that stand for names in them.

Every record has room for the largest legal board, so one compilation serves all boards.
"""

from hashlib import sha256
from pathlib import Path
from typing import Any, Final, TypeAlias, get_args

import numpy as np

from .._model.pieces import CARDS, CHARACTERS
from .._model.state import Ending, Phase
from .._model.tiles import MAX_CITIES, MAX_TILES, TileKind

Game: TypeAlias = Any
"""One record of the type `GAME`."""
SetUp: TypeAlias = Any
"""One record of the type `SET_UP`."""
Array: TypeAlias = np.ndarray[Any, Any]

PHASES: Final = get_args(Phase)
(
    TURN, DIE, MOVE, DRAW, CITY, NAVY,
    BESIEGE, SACK, REBELLION, PLAGUE, GREEK_FIRE, FIRE_TARGET,
    VOTE, OVER,
) = range(len(PHASES))  # fmt: skip
ENDINGS: Final = (None, *get_args(Ending))
NOT_ENDED, CONQUEST, DECK, LIMIT = range(len(ENDINGS))
KINDS: Final = get_args(TileKind)
MOSAIC_TILE, PORPHYRY_TILE, CITY_TILE, CAPITAL_TILE, NAVY_TILE, QUARANTINE_TILE = range(len(KINDS))
DECK_ENDS: Final = ("reshuffle", "end", "vote")
THEN_RESHUFFLE, THEN_END, THEN_VOTE = range(len(DECK_ENDS))
DEMETRIOS, AL_SADIN, JEAN_PIERRE, FREYDIS = range(len(CHARACTERS))
CARD_KINDS: Final = len(CARDS)
(
    ARMY_CARD, GOLD_CARD, BESIEGE_CARD, GREEK_FIRE_CARD, REBELLION_CARD, PLAGUE_CARD, SACK_CARD,
) = range(CARD_KINDS)  # fmt: skip
# The first ids of `all_actions`. The move to tile n is FIRST_MOVE + n.
ROLL, GOLD, END, ABILITY, PASS, STOP, CONTINUE, FIRST_MOVE = range(8)
NOBODY: Final = -1
MOVE_LENGTHS: Final = 7


def _record(**fields: Any) -> np.dtype[Any]:
    return np.dtype(list(fields.items()), align=True)


def _integers(names: str) -> dict[str, str]:
    return dict.fromkeys(names.split(), "i4")


# Seats, tiles, cities and Navies are places in `players`, `track.tiles`, `.cities` and `.navies`.
PLAYER: Final = _record(
    **_integers("character tile gold armies"), ability_used="?", quarantined="?"
)
GAME: Final = _record(
    dice="u8",  # The state of the random numbers for dice and draws.
    picks="u8",  # The same for random actions, which must not change the dice.
    **_integers("step decisions round turn phase die steps stops ending"),
    **_integers("cards_left open_cities legal_count"),
    rolled="?",
    players=(PLAYER, len(CHARACTERS)),
    deck=("i2", CARD_KINDS),
    discard=("i2", CARD_KINDS),
    owners=("i1", MAX_CITIES),
    legal=("i2", MAX_TILES),  # The first `legal_count` are the legal ids, in ascending order.
    navies=("u1", MAX_TILES),
)
RULES: Final = _record(
    **_integers("deck_end capital_points max_actions"),
    capital_shields_cities="?",
    capture_needs_army="?",
    deck=("i2", CARD_KINDS),
)


def _source_digest() -> str:
    here = Path(__file__).parent
    files = sorted([*here.glob("*.py"), *here.with_name("_model").glob("*.py")])
    return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]


SET_UP: Final = _record(
    rules=RULES,
    **_integers("seats tiles cities navies capital quarantine first_capture first_abandon"),
    starts=("i2", len(CHARACTERS)),  # By seat.
    kinds=("i1", MAX_TILES),
    city_on=("i2", MAX_TILES),
    navy_on=("i2", MAX_TILES),
    city_tiles=("i2", MAX_CITIES),
    distances=("i2", (MAX_TILES, MAX_CITIES)),
    # The ids of the moves of n steps from a tile are moves[walks[tile, n - 1] : walks[tile, n]].
    walks=("i4", (MAX_TILES, MOVE_LENGTHS)),
    moves=("i2", MAX_TILES * (MOVE_LENGTHS - 1) * MAX_TILES),
    # numba's cache misses a change to a callee in another file, but not one to an argument's type.
    **{f"source_{_source_digest()}": "?"},
)
