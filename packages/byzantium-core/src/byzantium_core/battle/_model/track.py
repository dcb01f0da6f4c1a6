"""A board as the rules see it: which tile is what, and where a pawn can walk."""

from collections.abc import Callable, Container
from functools import cached_property, partial
from itertools import pairwise
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from ..._base.memo import Memo
from .actions import Abandon, Capture, Move

if TYPE_CHECKING:
    from .board import Road, Tile

Path: TypeAlias = tuple[str, ...]
Lookup: TypeAlias = Callable[[dict[str, float]], tuple[float, ...]]


class Reach(NamedTuple):
    """Where a pawn can land, in board order, and one way of walking to each tile."""

    moves: tuple[Move, ...]
    paths: dict[str, Path]


class Track:
    """Kept on its board, so that each walk is worked out once."""

    def __init__(self, tiles: "tuple[Tile, ...]", roads: "tuple[Road, ...]") -> None:
        self.tiles = {tile.id: tile for tile in tiles}
        self.kinds = {tile.id: tile.kind for tile in tiles}
        self.cities = self.of_kind("city", "capital")
        self.ordinary_cities = self.of_kind("city")
        (self.capital,) = self.of_kind("capital")
        (self.quarantine,) = self.of_kind("quarantine")
        self.navies = self.of_kind("navy")
        self.porphyry = self.of_kind("porphyry")
        self.city_places = {city: place for place, city in enumerate(self.cities)}
        self.moves = Memo[str, Move](Move)
        self.abandons = {city: Abandon(city) for city in self.ordinary_cities}
        self.captures = {city: Capture(city) for city in self.cities}

        self.places = {tile: place for place, tile in enumerate(self.tiles)}
        exits: dict[str, set[str]] = {tile: set() for tile in self.tiles}
        for road in roads:
            for here, there in pairwise(road.path):
                exits[here].add(there)
                if not road.one_way:
                    exits[there].add(here)
        self.exits = {tile: sorted(exits[tile], key=self.places.__getitem__) for tile in exits}

        self.forks = sum(len(each) - 2 for each in exits.values() if len(each) > 2)

        self.reach: Memo[str, Memo[int, Reach]] = Memo(
            lambda start: Memo(partial(self._walk, start))
        )
        """By starting tile, then by number of steps."""
        self.distances = Memo(partial(distances, exits=self.exits))
        """The fewest steps from one tile to each other, heeding one-way roads."""
        self.cities_by_distance = Memo(self._sort_cities)
        """The ordinary cities and the steps to each, nearest first."""
        self.nearest_city = Memo(self._find_city)
        """The nearest other city, and the steps to it."""
        self.outlooks: dict[object, dict[str, float]] = {}
        """The heuristic's latest few."""

    @cached_property
    def landings(self) -> dict[str, list[Lookup]]:
        """For every tile and face of the die, what looks up the tiles that it can lead to."""
        return {
            tile: [_lookup(*self.reach[tile][face].paths) for face in range(1, 7)]
            for tile in self.tiles
        }

    def of_kind(self, *kinds: str) -> tuple[str, ...]:
        return tuple(tile for tile, kind in self.kinds.items() if kind in kinds)

    def _sort_cities(self, start: str) -> list[tuple[str, int]]:
        steps = self.distances[start]
        return [(city, steps[city]) for city in sorted(self.ordinary_cities, key=steps.__getitem__)]

    def _find_city(self, start: str) -> tuple[str, int]:
        return next(reversed(distances(start, self.exits, until=self.city_places).items()))

    def _walk(self, start: str, steps: int) -> Reach:
        """Exactly `steps` steps, never straight back unless there is no other exit."""
        # Walks that end with the same step go on alike, so one of each is enough.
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
        return Reach(
            tuple(map(self.moves.__getitem__, sorted(paths, key=self.places.__getitem__))), paths
        )


def _lookup(*tiles: str) -> Lookup:
    return itemgetter(tiles[0], *tiles)  # With one key alone, it would not give a tuple.


def distances(
    start: str, exits: dict[str, list[str]], until: Container[str] = ()
) -> dict[str, int]:
    """Steps to each tile, nearest first, stopping at the first one that is in `until`."""
    found = {start: 0}
    queue = [start]
    for here in queue:
        for there in exits[here]:
            if there not in found:
                found[there] = found[here] + 1
                if there in until:
                    return found
                queue.append(there)
    return found
