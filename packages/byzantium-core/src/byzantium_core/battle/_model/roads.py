"""A board's roads as a graph: the steps that lead from each tile, and to it."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import TypeAlias

from .tiles import Road

Steps: TypeAlias = Mapping[str, list[str]]
"""For each tile, the tiles that are one step away."""


def exits_of(tiles: Iterable[str], roads: Iterable[Road]) -> Steps:
    """Where one step from each tile can lead, in the order of `tiles`."""
    order = {tile: place for place, tile in enumerate(tiles)}
    exits: dict[str, set[str]] = {tile: set() for tile in order}
    for road in roads:
        for here, there in pairwise(road.path):
            exits[here].add(there)
            if not road.one_way:
                exits[there].add(here)
    return {tile: sorted(ends, key=order.__getitem__) for tile, ends in exits.items()}


def entrances_of(exits: Steps) -> Steps:
    """The tiles from which one step leads to each tile."""
    entrances: dict[str, list[str]] = {tile: [] for tile in exits}
    for here, ends in exits.items():
        for there in ends:
            entrances[there].append(here)
    return entrances


def distances(start: str, steps: Steps) -> dict[str, int]:
    """The fewest steps from `start` to each tile that it leads to, nearest first."""
    found = {start: 0}
    queue = [start]
    for here in queue:
        for there in steps[here]:
            if there not in found:
                found[there] = found[here] + 1
                queue.append(there)
    return found
