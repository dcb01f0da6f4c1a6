"""Whole games. `python -m tests.core.wargame.random_games` plays a thousand more."""

import random
from collections import Counter

import pytest

from byzantium_core import Record, dump, dumps, load, loads, wargame
from tests.core.wargame.random_games import everything, play, ruinous_edition, set_up

from .manual_game import POWERS, small_edition


def test_random_games_end_and_bring_up_every_action_event_and_marker():
    seen, ruinous = Counter(), ruinous_edition()
    for number in range(14):
        play(set_up(number), random.Random(number).choice, seen)
    for bid in ("bid 0", "bid 1"):  # Random bids are seldom tied.
        rules = wargame.Rules(limited_alliance=True, years=2)
        state = wargame.new_game(POWERS[:2], seed=1, rules=rules, edition=ruinous)
        first = iter(map(wargame.parse_action, ["bid_hundreds 1", bid, "bid_hundreds 1", "bid 0"]))
        play(state, lambda options, first=first: next(first, options[0]), seen)
    assert {name for name in everything() - set(seen) if not name.startswith("result")} == set()


@pytest.mark.parametrize("number", range(1, 5))
@pytest.mark.parametrize("place", [0, -1], ids=["first", "last"])
def test_players_who_always_take_the_same_option_finish_the_game(place, number):
    state = play(set_up(number), lambda options: options[place], Counter())
    assert wargame.outcome(state).reason in ("years", "constantinople")


def test_a_game_on_a_small_custom_edition_is_saved_with_it_and_replays():
    edition = load(small_edition({"byzantine": "anatolia:FFF*"}), wargame.Edition)
    start = wargame.new_game(POWERS, edition=edition, rules=wargame.Rules.sariego(4), seed="small")
    rng, played = random.Random(0), []

    def choose(options):
        played.append(rng.choice(options))
        return played[-1]

    end = play(start, choose, Counter())
    assert loads(dumps(Record.of(start, played)), Record).verify() == end
    assert (end.year, end.edition) == (704, edition)


def test_a_save_with_every_counter_in_a_force_of_its_own_is_under_16_kb():
    state = wargame.new_game(POWERS, rules=wargame.Rules.sariego(4))
    data, areas = dump(state), list(state.control)
    data["forces"] = [
        {"id": f"{power}_{n + 1}", "power": power, "area": areas[n // 2], "units": [unit]}
        for power, mix in state.edition.counters.items()
        for n, unit in enumerate(Counter(mix).elements())
    ]
    assert len(dumps(load(data, wargame.State))) < 16_000
