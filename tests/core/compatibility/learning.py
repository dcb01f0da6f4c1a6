"""What a trained agent depends on: action ids and observations.

`python -m tests.core.compatibility.learning` freezes them for the set-ups that have no file yet. It
uses public names alone, so PYTHONPATH can point it at a release.
"""

import json
from hashlib import sha256
from itertools import islice
from pathlib import Path

import attrs

from byzantium_core import GAMES, Record, battle, dump, dumps, load, loads, wargame

from ..conformance.playing import playthrough

HERE = Path(__file__).parent
FOLDER = HERE / "learning"
STRIDE = 3  # Observing every position would be slow.
NEEDS = {"home_areas": {"colonies": True}}  # A switch that is refused without another.


def summary(items):
    return {"count": len(items), "sha256": sha256(json.dumps(items).encode()).hexdigest()}


def measure(record):
    """The ids of a record's set-up, and what each seat and a spectator observe during it."""
    game = GAMES[record.game]
    states = [record.start]
    for action in record.actions:
        states.append(game.apply(states[-1], game.parse_action(action)).state)
    observations = [
        [round(float(number), 6) for number in game.observe(game.view(state, seat))]
        for state in states[::-STRIDE]
        for seat in (*game.seats(state), None)
    ]
    middle = observations[len(observations) // 2]
    return {
        "all_actions": summary([str(action) for action in game.all_actions(record.start)]),
        "all_chances": summary([str(action) for action in game.all_chances(record.start)]),
        "observation_length": len(middle),
        "one_observation": {str(index): number for index, number in enumerate(middle) if number},
        "observations": summary(observations),
    }


def record_of(frozen):
    """A frozen file holds its record, or names one in format_1/."""
    if isinstance(frozen["record"], str):
        return loads((HERE / frozen["record"]).read_bytes(), Record)
    return load(frozen["record"], Record)


def switches(game):
    """The names of the rules that are either on or off."""
    return [name for name, value in attrs.asdict(game.Rules()).items() if isinstance(value, bool)]


def starts():
    """Each switch changed alone, each number of players, each scenario, and each edition."""
    for game in (battle, wargame):
        for name in switches(game):
            rules = game.Rules(**{name: not getattr(game.Rules(), name)}, **NEEDS.get(name, {}))
            yield f"{game.ID}-{name}", game.new_game(game.SEATS[:2], rules=rules, seed=name)
        for count in (2, 3, 4):
            options = {"scenario": 3} if game is wargame else {}
            start = game.new_game(game.SEATS[:count], seed=count, **options)
            yield f"{game.ID}-{count}_players", start
    for number in range(1, len(wargame.catalogue().edition.scenarios) + 1):
        start = wargame.new_game(wargame.SEATS[:2], scenario=number, seed=number)
        yield f"wargame-scenario_{number}", start
    rules = wargame.Rules.sariego(4)
    start = wargame.new_game(wargame.SEATS, rules=rules, edition="reconstruction_2", seed=2)
    yield "wargame-second_edition", start


def records():
    for path in HERE.glob("format_1/*.record.json"):
        yield path.name.removesuffix(".record.json"), f"format_1/{path.name}"
    for name, start in starts():
        steps = islice(playthrough(GAMES[name.split("-")[0]], start, 0), 100)
        yield name, dump(Record.of(start, [action for _, action, _ in steps]))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, record in records():
        if not (path := FOLDER / f"{name}.json").exists():
            frozen = {"record": record}
            frozen["expected"] = measure(record_of(frozen))
            path.write_text(dumps(frozen) + "\n", "utf-8")
