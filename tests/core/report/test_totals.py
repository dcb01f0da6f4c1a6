import tracemalloc
from collections import Counter

import pytest

from byzantium_core import GameResult, Outcome, WinRate, battle, simulate, wargame
from byzantium_core._play.measures import Thing
from byzantium_core._report._measuring import Measured, measure_game
from byzantium_core._report._totals import PageTotals

SEATS = ("a", "b", "c")
CITY, HOME = Thing("Cities", "city", "City"), Thing("Cities", "home", "Home")


def add(totals, winner, things, order=SEATS):
    result = GameResult(0, "", "", SEATS, SEATS, Outcome((winner,), {}, "end"), 5, "")
    totals.add(result, Measured(order, [SEATS, ["a"]], {}, things))


def measured(game, **set_up):
    results = []
    simulate(game, ["random"] * 3, 1, on_game=results.append, records=True, **set_up)
    steps = list(results[0].record.steps())
    events = Counter(type(event) for step in steps for event in step.events)
    return measure_game(steps), events, steps[-1].state


def total(game, group):
    return sum(sum(seats.values()) for thing, seats in game.things.items() if thing.group == group)


def on_map(game, title):
    return sum(count for spot, count in game.spots.items() if spot.map == title)


def test_what_a_strong_seat_always_holds_is_not_taken_for_the_reason():
    totals = PageTotals()
    for winner in "aaabc" * 20:
        add(totals, winner, {CITY: {winner: 1}, HOME: {"a": 1}})
    by_seat = {seat: WinRate(rate, 0, 1) for seat, rate in zip(SEATS, (0.6, 0.2, 0.2), strict=True)}
    city, home = totals.associations(by_seat)
    assert (city.wins.rate, city.usual, city.stands_out) == (1, pytest.approx(0.44), True)
    assert (home.wins.rate, home.usual, home.stands_out) == (0.6, pytest.approx(0.6), False)


def test_ties_are_split_and_a_tie_of_all_is_left_out():
    totals = PageTotals()
    add(totals, "a", {CITY: {"a": 2, "b": 2, "c": 1}})
    add(totals, "b", {CITY: {"a": 1, "b": 1, "c": 1}}, order=("b", "c", "a"))
    (city,) = totals.associations(dict.fromkeys(SEATS, WinRate(1 / 3, 0, 1)))
    assert (city.games, city.wins.rate, city.per_game) == (1, 0.5, 4)
    assert [wins.rate for wins in totals.wins_by_place()] == [1, 0, 0]
    assert [wins.rate for wins in totals.wins_by_stage()] == pytest.approx([1 / 3, 1 / 2])


def test_memory_does_not_grow_with_the_games():
    totals = PageTotals()
    tracemalloc.start()
    for winner in SEATS * 1000:
        add(totals, winner, {CITY: {winner: 1}})
    kept = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert kept < 3000 * 8  # Less than one pointer a game.


def test_battle_counts_every_landing_capture_card_and_city():
    game, events, last = measured("battle", rules=battle.Rules(deck_end="end"))
    assert on_map(game, "Landings") == events[battle.Moved]
    assert on_map(game, "Captures") == events[battle.Captured] > 0
    assert total(game, "Cards drawn") == events[battle.CardDrawn]
    cities = {t.id: dict(seats) for t, seats in game.things.items() if t.group.startswith("Cities")}
    assert cities == {city: {owner: 1} for city, owner in last.owners.items()}


def test_the_wargame_counts_battles_and_credits_only_seats():
    game, events, last = measured("wargame", rules=wargame.Rules(years=4))
    assert on_map(game, "Battles") == events[wargame.AttackAnnounced] > 0
    assert 0 < on_map(game, "Changes of control") <= events[wargame.ControlChanged]
    assert 0 < total(game, "Units recruited") <= events[wargame.Recruited]
    assert {seat for seats in game.things.values() for seat in seats} == set(wargame.seats(last))
