"""Dice and draws that come out the same in every process, Python version and language."""

import secrets
from collections.abc import Collection
from hashlib import blake2b
from numbers import Integral
from typing import Final, TypeVar

from .._base.errors import InvalidData
from .._base.limits import MAX_SEED
from .._codec.fields import Seed
from .._codec.saving import load_argument

T = TypeVar("T")

CHANCE: Final = "chance"
_BLAKE2B_64: Final = blake2b(digest_size=8)


def seeded_number(seed: str, counter: int, total: int) -> int:
    """The `counter`-th number of a seed, from 0 to `total` - 1.

    It is the 8-byte BLAKE2b digest of `"{seed}:{counter}"` in UTF-8, big-endian, modulo `total`.
    """
    digest = _BLAKE2B_64.copy()
    digest.update(f"{seed}:{counter}".encode())
    return int.from_bytes(digest.digest()) % total


def pick(seed: str, counter: int, chances: Collection[tuple[T, int]]) -> T:
    """One of `chances`, each an outcome and its weight, chosen by a seed's `counter`-th number."""
    total = 0
    for _, weight in chances:
        total += weight
    return outcome_at(seeded_number(seed, counter, total), chances)


def outcome_at(number: int, chances: Collection[tuple[T, int]]) -> T:
    """The outcome that `number` selects, when each takes as many numbers as its weight."""
    for outcome, weight in chances:
        number -= weight
        if number < 0:
            return outcome
    raise ValueError("the number is beyond the total weight")


def read_seed(seed: str | int) -> str:
    """A caller's seed as the string that a state holds."""
    if isinstance(seed, int | Integral) and not isinstance(seed, bool):  # NumPy's integers too.
        seed = int(seed)
        if abs(seed) >= 10**MAX_SEED:
            raise InvalidData(f"too many digits; the limit is {MAX_SEED}", "seed")
        seed = str(seed)
    checked: str = load_argument("seed", seed, Seed)
    return checked


def starting_seed(seed: str | int | None, manual_chance: bool) -> str | None:
    """The seed of a new game, or `None` with manual chance."""
    checked = secrets.token_hex(16) if seed is None else read_seed(seed)
    return None if load_argument("manual_chance", manual_chance, bool) else checked
