"""Written by `python -m fitting.win_chances fit wargame`."""

from collections.abc import Mapping
from typing import Final

CORRECTIONS: Final[Mapping[tuple[int, tuple[str, ...], int], tuple[tuple[int, ...], ...]]] = {
}  # fmt: skip
"""By scenario, players and years: each turn's, for each seat, in hundredths of log-odds."""
