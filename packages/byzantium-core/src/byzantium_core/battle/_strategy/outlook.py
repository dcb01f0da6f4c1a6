"""What a pawn's place is worth: the landings that its next few rolls can be expected to bring."""

from functools import lru_cache
from typing import Final

from .._model.track import Track

PATIENCE: Final = 0.95
"""What a landing one turn later is worth, since rivals may get there first."""
ROLLS: Final = 4
_KEPT: Final = 64
_MOST_FORKS: Final = 120
"""On a board with more forks, walking from every tile costs much and tells little."""


def outlook(track: Track, card: float, prizes: dict[str, float]) -> dict[str, float]:
    """How much better each tile is than the average one, given what cards and prizes are worth."""
    if track.forks > _MOST_FORKS:
        return {}
    key = card, *prizes.items()
    if (known := track.outlooks.get(key)) is not None:
        return known
    if len(track.outlooks) >= _KEPT:
        track.outlooks.clear()
    return track.outlooks.setdefault(key, _look_ahead(track, card, prizes))


def _look_ahead(track: Track, card: float, prizes: dict[str, float]) -> dict[str, float]:
    ahead = dict.fromkeys(track.tiles, 0.0)
    for cards in _cards_ahead(track):
        for tile in track.porphyry:
            ahead[tile] += card
        for tile, prize in prizes.items():
            # A prize is taken once, so beyond it only cards are counted.
            ahead[tile] = max(ahead[tile], prize + max(card, 0) * cards[tile])
        ahead = _one_roll(track, ahead)
    average = sum(ahead.values()) / len(ahead)
    return {tile: value - average for tile, value in ahead.items()}


@lru_cache(maxsize=4)
def _cards_ahead(track: Track) -> list[dict[str, float]]:
    """The cards that a pawn can expect from each tile in no rolls, in one roll, and so on."""
    tables = [dict.fromkeys(track.tiles, 0.0)]
    while len(tables) < ROLLS:
        last = tables[-1]
        tables.append(_one_roll(track, last | {tile: last[tile] + 1 for tile in track.porphyry}))
    return tables


def _one_roll(track: Track, arriving: dict[str, float]) -> dict[str, float]:
    return {
        tile: PATIENCE * sum([max(landings(arriving)) for landings in by_face]) / 6
        for tile, by_face in track.landings.items()
    }
