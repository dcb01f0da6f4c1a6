"""Legal boards and editions that are as costly as we know how to make them, as plain data."""

from itertools import combinations, islice
from random import Random
from typing import Any

from .maps import board, edition


def all_ports() -> dict[str, Any]:
    """Every area is a port on every sea, one power holds them all, and sailing is cheap."""
    data = edition(200, forces=4, years=100)
    seas = [f"sea{n}" for n in range(20)]
    data["seas"] = [{"id": id, "name": id, "x": -120, "y": n * 60} for n, id in enumerate(seas)]
    for area, city in zip(data["areas"], data["cities"], strict=True):
        area["coasts"] = city["port"] = seas
    data["costs"] |= {"sail": 1, "upkeep": dict.fromkeys(data["costs"]["upkeep"], 0)}
    powers = data["scenarios"][0]["powers"]
    for power in powers.values():
        power["areas"] = []
    powers["byzantine"]["areas"] = [area["id"] for area in data["areas"]]
    return data


def heaped(areas: int, corners: int, forces: int) -> dict[str, Any]:
    """The areas lie on one spot with jagged outlines, and 2,000 borders all cross the Danube."""
    data = edition(areas, forces=forces, units=1)
    rng = Random(0)
    for area in data["areas"]:
        area |= {"x": 50, "y": 50, "outline": [rng.randrange(100) for _ in range(2 * corners)]}
    pairs = islice(combinations([area["id"] for area in data["areas"]], 2), 2000)
    data["borders"] = [{"between": list(pair), "danube": True} for pair in pairs]
    return data


def set_ups() -> dict[str, dict[str, dict[str, Any]]]:
    """By game and title, the keywords of `new`."""
    return {
        "battle": {
            "built-in": {},
            "no cities to take": {"board": board(60), "rules": {"deck": {"plague": 1}}},
            "500 tiles": {"board": board(500, cities=100)},
            "500 tiles, 8 exits": {"board": board(500, exits=8, cities=100, navies=300)},
        },
        "wargame": {
            "built-in": {},
            "100 years": {"edition": edition(32, forces=4, years=100)},
            "2,000 units": {"edition": edition(200, forces=4, units=125, years=100)},
            "1,000 Forces": {"edition": edition(200, 20, forces=250, units=2, years=100)},
            "200 ports on 20 seas": {"edition": all_ports()},
            "long outlines": {"edition": heaped(64, corners=2000, forces=2)},
            "800 Forces in a heap": {"edition": heaped(200, corners=31, forces=200)},
        },
    }
