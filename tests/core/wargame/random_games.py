"""Play many wargames at random, and check that every part of the game turns up.

    python -m tests.core.wargame.random_games [GAMES]

The games run through every scenario, set of players and mix of switches, with seeded and with
manual chance. A few more are played by always taking the first option, or the last.
"""

import random
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import get_args

from byzantium_core import dump, dumps, load, wargame

Chooser = Callable[[Sequence[wargame.Action]], wargame.Action]

SWITCHES = [each.name for each in wargame.catalogue().rule_options if each.kind == "switch"]
TABLES = [("byzantine", *rest) for n in (1, 2, 3) for rest in combinations(wargame.SEATS[1:], n)]
MAX_OPTIONS = 300
MAX_SAVE = 16_000


def ruinous_edition() -> wargame.Edition:
    """The built-in edition never has a treasury of 100 to bid, and seldom a ruined Byzantine."""
    data = dump(wargame.catalogue().edition)
    for scenario in data["scenarios"]:
        for holdings in scenario["powers"].values():
            holdings["treasury"] = 250
        scenario["powers"]["byzantine"] |= {"areas": [], "forces": []}
    return load(data, wargame.Edition)


def set_up(number: int, edition: wargame.Edition | None = None) -> wargame.State:
    rng, players = random.Random(number), TABLES[number % len(TABLES)]
    on = {switch: rng.random() < 0.6 for switch in SWITCHES}
    on["colonies"] |= on["home_areas"]
    on["limited_alliance"] &= len(players) == 2
    return wargame.new_game(
        players,
        scenario=1 + number % 4,
        seed=number,
        rules=wargame.Rules(**on),
        edition=edition,
        manual_chance=number % 5 == 0,
    )


def play(state: wargame.State, choose: Chooser, seen: Counter[str]) -> wargame.State:
    """Play a game out, counting in `seen` what occurs."""
    dice, possible = random.Random(state.seed or 0), set(wargame.all_actions(state))
    while options := wargame.legal_actions(state):
        if chances := wargame.chances(state):
            (action,) = dice.choices(options, [weight for _, weight in chances])
        else:
            assert len(options) <= MAX_OPTIONS
            assert possible.issuperset(options)
            action = choose(options)
        assert wargame.label(state, action)
        state, events = wargame.apply(state, action)
        seen[f"action {action.tag}"] += 1
        for event in events:
            assert wargame.describe(state, event)
            seen[f"event {event.tag}"] += 1
            if isinstance(event, wargame.CombatRolled):
                seen[f"result {event.result} on {event.table}"] += 1
            elif isinstance(event, wargame.MarkerPlayed):
                seen[f"marker {event.marker}"] += 1
        if state.step % 50 == 0:
            assert load(dump(state), wargame.State) == state
            assert not state.edition.is_built_in or len(dumps(state)) < MAX_SAVE
    outcome = wargame.outcome(state)
    assert outcome, "a dead end"
    assert outcome.reason != "limit", "an endless game"
    return state


def everything() -> set[str]:
    catalogue = wargame.catalogue()
    return {
        *[f"action {cls.tag}" for cls in get_args(wargame.Action)],
        *[f"event {cls.tag}" for cls in get_args(wargame.Event)],
        *[f"marker {marker.id}" for marker in catalogue.markers],
        *[
            f"result {result} on {table}"
            for table, columns in catalogue.tables.items()
            for column in columns
            for result in column
        ],
    }


def main(games: int) -> None:
    seen: Counter[str] = Counter()
    for number in range(games):
        play(set_up(number), random.Random(number).choice, seen)
    actions = sum(count for name, count in seen.items() if name.startswith("action"))
    print(f"{games} random games, {actions} actions. Not met:", sorted(everything() - set(seen)))
    ruinous = ruinous_edition()
    for number in range(28):
        play(set_up(number), lambda options: options[0], Counter())
        play(set_up(number), lambda options: options[-1], Counter())
        play(set_up(number, ruinous), random.Random(number).choice, seen)
    if missing := sorted(everything() - set(seen)):
        sys.exit(f"Never occurred: {missing}")
    print("With 28 games on a ruinous edition, all occurred. The rarest:", seen.most_common()[-5:])


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
