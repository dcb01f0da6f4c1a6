"""Indexes of a board: its tiles by kind, and the walks and distances between them."""

from functools import cached_property, partial
from typing import NamedTuple, TypeAlias

from ..._base.memo import Memo
from .actions import Abandon, Capture, Move
from .roads import distances, exits_of
from .tile_names import name_tiles
from .tiles import Road, Tile

Path: TypeAlias = tuple[str, ...]


class Walks(NamedTuple):
    """The legal moves of one length from one tile, in board order, and a path to each end tile."""

    moves: tuple[Move, ...]
    paths: dict[str, Path]


class Track:
    """Lookup tables for one board. Walks and distances are computed on first use, then cached."""

    def __init__(self, tiles: tuple[Tile, ...], roads: tuple[Road, ...]) -> None:
        self.tiles = {tile.id: tile for tile in tiles}
        self.kinds = {tile.id: tile.kind for tile in tiles}
        self.cities = self._of_kind("city", "capital")
        self.ordinary_cities = self._of_kind("city")
        (self.capital,) = self._of_kind("capital")
        (self.quarantine,) = self._of_kind("quarantine")
        self.navies = self._of_kind("navy")
        self.porphyry = self._of_kind("porphyry")
        self.city_index = {city: place for place, city in enumerate(self.cities)}
        self.moves = Memo[str, Move](Move)
        self.abandons = {city: Abandon(city) for city in self.ordinary_cities}
        self.captures = {city: Capture(city) for city in self.cities}

        self.tile_index = {tile: place for place, tile in enumerate(self.tiles)}
        self.exits = exits_of(self.tiles, roads)

        self.walks: Memo[str, Memo[int, Walks]] = Memo(
            lambda start: Memo(partial(self._walk, start))
        )
        """`walks[start][steps]` is where a move of that length from that tile can end."""
        self.distances = Memo(partial(distances, steps=self.exits))
        """`distances[start][end]` is the fewest steps between them, obeying one-way roads.

        Every tile leads to every city and Navy, but none need lead to a tile beside the track.
        """
        self.cities_by_distance = Memo(self._sort_cities)
        """For each tile, the ordinary cities and the steps to each, nearest first."""

    @cached_property
    def names(self) -> dict[str, str]:
        """What players call each tile."""
        return name_tiles(self.tiles, self.exits)

    def _of_kind(self, *kinds: str) -> tuple[str, ...]:
        return tuple(tile for tile, kind in self.kinds.items() if kind in kinds)

    def _sort_cities(self, start: str) -> list[tuple[str, int]]:
        steps = self.distances[start]
        return [(city, steps[city]) for city in sorted(self.ordinary_cities, key=steps.__getitem__)]

    def _walk(self, start: str, steps: int) -> Walks:
        """The walks of exactly `steps` steps. A pawn turns back only where it has no other exit."""
        # Walks with the same last step have the same continuations, so only one is kept.
        walks: dict[tuple[str | None, str], Path] = {(None, start): (start,)}
        for _ in range(steps):
            longer: dict[tuple[str | None, str], Path] = {}
            for (left, here), path in walks.items():
                exits = self.exits[here]
                for there in exits:
                    if (there != left or len(exits) == 1) and (here, there) not in longer:
                        longer[here, there] = (*path, there)
            walks = longer
        paths = {path[-1]: path for path in reversed(walks.values())}
        return Walks(
            tuple(map(self.moves.__getitem__, sorted(paths, key=self.tile_index.__getitem__))),
            paths,
        )
