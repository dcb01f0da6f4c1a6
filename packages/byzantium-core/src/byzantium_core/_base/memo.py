"""A dictionary that computes its missing values."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """Calls `compute(key)` for a missing key, and keeps the result. Faster than `cache`."""

    __slots__ = ("_compute",)

    def __init__(self, compute: Callable[[K], V]) -> None:
        self._compute = compute

    def __missing__(self, key: K) -> V:
        return self.setdefault(key, self._compute(key))
