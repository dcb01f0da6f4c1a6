"""Naming the parts of a flat sequence."""

from collections.abc import Mapping
from itertools import accumulate


def consecutive_slices(sizes: Mapping[str, int]) -> dict[str, slice]:
    """A slice for each name, of its size, each starting where the one before it stops."""
    stops = accumulate(sizes.values())
    return {name: slice(stop - sizes[name], stop) for name, stop in zip(sizes, stops, strict=True)}
