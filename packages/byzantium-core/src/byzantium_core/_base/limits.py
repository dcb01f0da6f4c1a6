"""Limits on input that do not belong to one game."""

from typing import Final

MAX_BYTES: Final = 2 * 1024 * 1024
MAX_NESTING: Final = 32
MAX_ACTIONS: Final = 100_000
MAX_SEED: Final = 256
MAX_NAME: Final = 80
MAX_PROSE: Final = 1000
MAX_NOTATION: Final = 100
MAX_COORDINATE: Final = 1_000_000
MAX_INTEGER: Final = 2**53 - 1  # JavaScript rounds anything larger.
