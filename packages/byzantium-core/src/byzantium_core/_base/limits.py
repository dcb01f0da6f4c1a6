"""Limits on input that do not belong to one game."""

from typing import Final

# docs/custom-maps.md derives these three, and tests/core/codec/test_sizes.py holds them to it.
MAX_BYTES: Final = 20 * 1024 * 1024
MAX_COMPONENT_BYTES: Final = 4_500_000
MAX_STATE_BYTES: Final = 5_000_000
MAX_BYTES_TEXT: Final = f"{MAX_BYTES >> 20} MiB ({MAX_BYTES:,} bytes)"

MAX_NESTING: Final = 32
MAX_ACTIONS: Final = 100_000
# With manual chance an action brings up to four dice and draws. The rest is for tied rolls.
MAX_RECORD_ACTIONS: Final = 6 * MAX_ACTIONS
MAX_MISTAKES: Final = 50
MAX_SEED: Final = 256
MAX_NAME: Final = 80
MAX_PROSE: Final = 1000
MAX_NOTATION: Final = 100
MAX_COORDINATE: Final = 1_000_000
MAX_INTEGER: Final = 2**53 - 1  # JavaScript rounds anything larger.
