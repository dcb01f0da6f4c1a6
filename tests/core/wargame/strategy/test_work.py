"""That the work in a decision grows no faster than the edition and the position."""

import sys
from itertools import combinations

import pytest

from byzantium_core import load, wargame

from ..manual_game import HOMES, POWERS, place, small_edition


def crowded_edition(size, seas=0, neighbours=0, forces=2, neutral=False):
    """`size` areas, each a port on every sea. The Byzantine holds all, or half if `neutral`."""
    areas, sea_ids = [f"area_{n}" for n in range(size)], [f"sea_{n}" for n in range(seas)]
    ours, theirs = (areas[::2], areas[1::2]) if neutral else (areas, [])
    powers = {power: {"treasury": 9, "par": 0} for power in POWERS}
    for power, held in (("byzantine", ours), ("frank", theirs)):
        army = [{"area": area, "units": {"militia": 1}} for area in held for _ in range(2)]
        powers[power] |= {"areas": held, "forces": army[:forces]}
    edition = small_edition() | {
        "areas": [place(area, value=2, coasts=sea_ids) for area in areas],
        "home_boxes": [place(HOMES["muslim"], power="muslim", income=1)],
        "seas": [place(sea) for sea in sea_ids],
        "cities": [place(f"in_{area}", area=area, rating=5, port=sea_ids) for area in areas],
        "capital": "in_area_0",
        "borders": [
            {"between": [areas[one], areas[other]]}
            for one, other in combinations(range(size), 2)
            if other - one <= neighbours
        ],
        "counters": {power: {"militia": 500} for power in POWERS},
        "istria": None,
        "buda": None,
        "scenarios": [{"name": "A", "year": 1, "years": 9, "order": POWERS, "powers": powers}],
    }
    return load(edition, wargame.Edition)


def lines_run_to_rate(state):
    view, actions = wargame.view(state, "byzantine"), wargame.legal_actions(state)
    lines, previous = 0, sys.gettrace()

    def trace(frame, event, argument):
        nonlocal lines
        lines += 1
        return trace

    sys.settrace(trace)
    try:
        wargame.HEURISTIC.rate(view, actions)
    finally:
        sys.settrace(previous)
    return lines


def work_by_decision(edition):
    state = wargame.new_game(
        POWERS[:2], edition=edition, rules=wargame.Rules(colonies=True), manual_chance=True
    )
    work = {}
    turn = ("recruit militia", "place area_0", "end", "crown byzantine_1", "activate byzantine_1")
    for notation in (*turn, "roll", "die 6", "halt"):
        work[state.stack[-1].kind] = lines_run_to_rate(state)
        state = wargame.apply(state, wargame.parse_action(notation)).state
    return work


SHAPES = {
    "ports": lambda size: crowded_edition(size, seas=5),
    "seas": lambda size: crowded_edition(10, seas=size // 4),
    "borders": lambda size: crowded_edition(80, neighbours=size // 4),
    "forces": lambda size: crowded_edition(size, neighbours=2, forces=2 * size),
    "neutrals": lambda size: crowded_edition(size, seas=1, forces=size, neutral=True),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_four_times_the_size_is_under_five_times_the_work(shape):
    small, large = [work_by_decision(SHAPES[shape](size)) for size in (20, 80)]
    assert {"spend", "place_recruit", "successor", "command", "regroup", "operate"} < set(small)
    assert {
        kind: large[kind] / small[kind] for kind in small if large[kind] > 5 * small[kind]
    } == {}
