"""A distinct name for each tile of a board, so that players never see an id."""

from collections import Counter
from collections.abc import Mapping
from math import atan2, tau
from typing import Final

from ..._base.words import counted
from .roads import Steps, entrances_of
from .tiles import Tile

_COMPASS: Final = (
    "east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east",
)  # fmt: skip


def name_tiles(tiles: Mapping[str, Tile], exits: Steps) -> dict[str, str]:
    """Each tile's own name, or where it lies, as in `the mosaic tile 2 steps west of Athens`.

    If that is the name of an earlier tile, a number follows it.
    """
    nearest = _nearest_cities(tiles, exits)
    names: dict[str, str] = {}
    uses: Counter[str] = Counter()
    for id, tile in tiles.items():
        city, steps = nearest[id]
        name = _own_name(tile) if tile.name or not steps else _whereabouts(tile, city, steps)
        uses[name] += 1
        names[id] = name if uses[name] == 1 else f"{name} ({uses[name]})"
    return names


def _own_name(tile: Tile) -> str:
    return tile.name or tile.id.replace("_", " ").title()


def _whereabouts(tile: Tile, city: Tile, steps: int) -> str:
    kind = "Navy" if tile.kind == "navy" else tile.kind
    direction = _COMPASS[round(atan2(tile.y - city.y, tile.x - city.x) / tau * 8) % 8]
    return f"the {kind} tile {counted(steps, 'step')} {direction} of {_own_name(city)}"


def _nearest_cities(tiles: Mapping[str, Tile], exits: Steps) -> dict[str, tuple[Tile, int]]:
    """For each tile, the city that a pawn can reach from it in the fewest steps, and how many."""
    entrances = entrances_of(exits)
    found = {id: (tile, 0) for id, tile in tiles.items() if tile.kind in ("city", "capital")}
    queue = list(found)
    for there in queue:
        city, steps = found[there]
        for here in entrances[there]:
            if here not in found:
                found[here] = city, steps + 1
                queue.append(here)
    return found
