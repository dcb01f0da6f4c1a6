"""Custom maps of any size, as plain data."""

from random import Random
from typing import Any

from byzantium_core import battle, dump, wargame


def board(
    tiles: int = 24, exits: int = 2, cities: int = 4, navies: int = 1, name: str | None = None
) -> dict[str, Any]:
    """A ring of tiles, with random chords until most tiles have `exits` exits."""
    kinds = ["capital", "quarantine", *["city"] * (cities - 1), *["navy"] * navies]
    kinds += [("porphyry", "mosaic", "mosaic")[place % 3] for place in range(tiles - len(kinds))]
    rng = Random(tiles)
    rng.shuffle(kinds)
    ids = [f"t{place}" for place in range(tiles)]
    roads = [{"path": [*ids, ids[0]]}]
    for _ in range(exits - 2):
        order = rng.sample(ids, tiles)
        roads += [{"path": order[place : place + 2]} for place in range(0, tiles - 1, 2)]
    return {
        "id": "custom",
        "name": name,
        "tiles": [
            {"id": id, "kind": kind, "x": place % 25 * 60, "y": place // 25 * 60}
            for place, (id, kind) in enumerate(zip(ids, kinds, strict=True))
        ],
        "roads": roads,
        "starts": dict(zip(battle.SEATS, ids, strict=False)),
    }


def edition(
    areas: int = 12,
    neighbours: int = 4,
    forces: int = 2,
    units: int = 3,
    years: int = 10,
    name: str | None = None,
) -> dict[str, Any]:
    """A ring of areas with a port each. Each power has `forces` Forces of `units` Militia."""
    ids = [f"a{place}" for place in range(areas)]
    spots = [{"name": id, "x": n % 15 * 120, "y": n // 15 * 120} for n, id in enumerate(ids)]
    powers = {
        power: {
            "treasury": 9999,
            "par": 0,
            "areas": ids[place::4],
            "forces": [
                {"area": ids[(4 * n + place + 4 * n // areas) % areas], "units": {"militia": units}}
                for n in range(forces)
            ],
        }
        for place, power in enumerate(wargame.SEATS)
    }
    printed = dump(wargame.catalogue().edition)
    return {
        **{key: printed[key] for key in ("tables", "costs", "markers")},
        "id": "custom",
        "name": name,
        "areas": [{**each, "id": each["name"], "value": 9, "coasts": ["sea"]} for each in spots],
        "home_boxes": [],
        "seas": [{"id": "sea", "name": "Sea", "x": -120, "y": -120}],
        "cities": [
            {
                **each,
                "id": f"{each['name']}_port",
                "area": each["name"],
                "rating": 9,
                "port": ["sea"],
            }
            for each in spots
        ],
        "capital": "a0_port",
        "borders": [
            {"between": [ids[place], ids[place - gap]]}
            for place in range(areas)
            for gap in range(1, neighbours // 2 + 1)
        ],
        "counters": {power: {"militia": 500} for power in wargame.SEATS},
        "scenarios": [
            {"name": "All", "year": 1, "years": years, "order": list(powers), "powers": powers}
        ],
    }


def custom_map(game: object, name: str = "Custom") -> dict[str, Any]:
    """The keyword of `new` that brings a small map of one's own."""
    return {"board": board(name=name)} if game is battle else {"edition": edition(name=name)}
