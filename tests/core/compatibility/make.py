"""Makes the saved files for a new format: `python -m tests.core.compatibility.make`."""

import json
from itertools import product
from pathlib import Path

from byzantium_core import GAMES, Record, battle, digest, dump, dumps, wargame
from byzantium_core._codec.headers import FORMAT

from ..battle.set_up import BOARD
from ..conformance.playing import playthrough
from ..conformance.set_ups import SET_UPS, SetUp
from .decisions import EVERY_DECISION, decision

EDITED = {**dump(wargame.catalogue().edition), "id": "edited", "name": "Βυζάντιον"}
for holdings in EDITED["scenarios"][3]["powers"].values():
    holdings["treasury"] = 150  # Enough for a bid to be made in two steps.
MORE_SET_UPS = [
    SetUp("battle", "custom", battle.SEATS, {"board": BOARD}),
    SetUp(
        "wargame",
        "custom",
        ("byzantine", "frank"),
        {"scenario": 4, "edition": EDITED, "rules": wargame.Rules(years=2, limited_alliance=True)},
    ),
]


def records():
    for set_up, manual in product([*SET_UPS, *MORE_SET_UPS], [False, True]):
        if not manual or set_up.name in ("vote", "auction"):
            start = set_up.new_game(seed="1025", manual_chance=manual)
            actions = [action for _, action, _ in playthrough(set_up.game, start, 0)]
            yield f"{set_up}{'-manual' * manual}", Record.of(start, actions)


def saves(game_id):
    """The first save of each kind of decision from mid-game, or else from the start."""
    game, found = GAMES[game_id], {}
    set_ups = [set_up for set_up in [*SET_UPS, *MORE_SET_UPS] if set_up.game_id == game_id]
    for seed, set_up in product(range(200), set_ups):
        start = set_up.new_game(seed=seed, manual_chance=seed % 2 == 1)
        states = [start, *(step.state for _, _, step in playthrough(game, start, seed))]
        for state in states[len(states) // 2 :] + states:
            found.setdefault(decision(state), state)
        if found.keys() == EVERY_DECISION[game_id]:
            break
    for _, state in sorted(found.items()):
        legal = game.legal_actions(state)
        yield {
            "state": dump(state),
            "legal_actions": [str(action) for action in legal],
            "lead_to": [digest(game.apply(state, action).state) for action in legal[:3]],
        }


if __name__ == "__main__":
    folder = Path(__file__).parent / f"format_{FORMAT}"
    folder.mkdir()  # Fails if it exists: released files are never made again.
    for name, record in records():
        (folder / f"{name}.record.json").write_text(dumps(record) + "\n", "utf-8")
    for game_id in GAMES:
        lines = [dumps(save) + "\n" for save in saves(game_id)]
        (folder / f"{game_id}.saves.jsonl").write_text("".join(lines), "utf-8")
    built_ins = {
        cls.__name__: {id: digest(cls.built_in(id)) for id in cls.built_ins}
        for cls in (battle.Board, wargame.Edition)
    }
    (folder / "built_ins.json").write_text(json.dumps(built_ins, indent=2) + "\n")
