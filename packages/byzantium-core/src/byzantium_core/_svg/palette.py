"""The drawings' colours."""

from collections.abc import Mapping
from typing import Final, NamedTuple

INK: Final = "#2b1d16"
IVORY: Final = "#fffaf0"
LAND: Final = "#efe4c8"
SEA: Final = "#9cc4d0"
SHORE: Final = "#5f8fa1"
DEEP: Final = "#1d4a63"
GOLD: Final = "#e3b53f"
PURPLE: Final = "#35152f"
STONE: Final = "#8a8378"


class SideStyle(NamedTuple):
    """A side's initial and colours. The initial serves readers who cannot tell the colours."""

    initial: str
    fill: str
    ink: str = IVORY


SHADES: Final[Mapping[str, tuple[str, str]]] = {
    "red": ("#d42a20", IVORY),
    "green": ("#1c7a40", IVORY),
    "blue": ("#2358bd", IVORY),
    "gold": ("#ffcf24", INK),
    "purple": ("#7b2a8c", IVORY),
    "orange": ("#f29a2e", INK),
}
"""By CSS colour name: a richer shade of it, and the ink that can be read on that."""
