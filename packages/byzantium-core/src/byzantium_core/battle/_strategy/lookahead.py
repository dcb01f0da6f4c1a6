"""What standing on each tile is worth, from the landings that the next few rolls can bring."""

from collections.abc import Callable
from math import fsum
from operator import itemgetter
from typing import Final, TypeAlias
from weakref import WeakKeyDictionary

from .._model.track import Track

DISCOUNT: Final = 0.95
"""The share of its value that a landing keeps one turn later, as rivals may get there first."""
ROLLS: Final = 4
"""How many rolls to look ahead."""
_MAX_CACHED: Final = 64
"""The most results that are kept for one board."""
_MAX_FORKS: Final = 120
"""A board with more forks is skipped: there, looking ahead is slow and tiles differ little."""

TileValues: TypeAlias = dict[str, float]


def tile_values(track: Track, card: float, targets: TileValues) -> TileValues:
    """How many points better than the average tile it is to stand on each tile.

    `card` is the value of drawing a card, and `targets` that of landing on each city or Navy.
    The result is empty for a board with too many forks.
    """
    if track not in _LOOKAHEADS:
        forks = sum(len(exits) - 2 for exits in track.exits.values() if len(exits) > 2)
        _LOOKAHEADS[track] = _Lookahead(track) if forks <= _MAX_FORKS else None
    lookahead = _LOOKAHEADS[track]
    return lookahead.values(card, targets) if lookahead else {}


class _Lookahead:
    """One board's tables and recent results. It must not hold the track, or neither is freed."""

    def __init__(self, track: Track) -> None:
        self._porphyry = track.porphyry
        self._landings = {
            tile: [_getter(*track.walks[tile][face].paths) for face in range(1, 7)]
            for tile in track.tiles
        }
        """For each tile and face of the die, a function that reads the values of the end tiles."""
        self._expected_cards = [dict.fromkeys(track.tiles, 0.0)]
        """The cards that a pawn can expect from each tile in no rolls, in one roll, and so on."""
        while len(self._expected_cards) < ROLLS:
            last = self._expected_cards[-1]
            on_landing = last | {tile: last[tile] + 1 for tile in track.porphyry}
            self._expected_cards.append(self._before_roll(on_landing))
        self._cache: dict[object, TileValues] = {}

    def values(self, card: float, targets: TileValues) -> TileValues:
        key = card, *targets.items()
        if (cached := self._cache.get(key)) is not None:
            return cached
        if len(self._cache) >= _MAX_CACHED:
            self._cache.clear()
        return self._cache.setdefault(key, self._compute(card, targets))

    def _compute(self, card: float, targets: TileValues) -> TileValues:
        values = dict.fromkeys(self._landings, 0.0)
        for cards in self._expected_cards:
            for tile in self._porphyry:
                values[tile] += card
            for tile, target in targets.items():
                # A target is taken once, so after it only cards are counted.
                values[tile] = max(values[tile], target + max(card, 0) * cards[tile])
            values = self._before_roll(values)
        average = fsum(values.values()) / len(values)
        return {tile: value - average for tile, value in values.items()}

    def _before_roll(self, on_landing: TileValues) -> TileValues:
        """Each tile's value one roll earlier: its best landing, averaged over the die's faces."""
        return {
            tile: DISCOUNT * fsum([max(landings(on_landing)) for landings in by_face]) / 6
            for tile, by_face in self._landings.items()
        }


# An entry is dropped with its track, so the bots keep no board alive.
_LOOKAHEADS: Final = WeakKeyDictionary[Track, _Lookahead | None]()


def _getter(*tiles: str) -> Callable[[TileValues], tuple[float, ...]]:
    return itemgetter(tiles[0], *tiles)  # With one key alone, it would not give a tuple.
