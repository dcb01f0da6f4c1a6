"""Fuzz `loads` and `parse_action` with atheris: anything but `ByzantiumError` is a fault.

pip install atheris && python -m tests.core.fuzz -max_total_time=600
"""

import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import atheris

with atheris.instrument_imports(include=["byzantium_core"]):
    from byzantium_core import GAMES, ByzantiumError, Record, battle, dumps, loads, wargame

from tests.core.battle.table import BOARD
from tests.core.conformance.playing import positions_by_decision
from tests.core.conformance.set_ups import SET_UPS

# An input's first byte says what it is read as. `None` stands for notation.
TARGETS: list[Any] = [None, Record, battle.Board, wargame.Edition]
TARGETS += [cls for game in GAMES.values() for cls in (game.State, game.View, game.Rules)]


def fuzz(data: bytes) -> None:
    cls, text = TARGETS[data[0] % len(TARGETS)] if data else None, data[1:]
    for game in GAMES.values() if cls is None else ():
        with suppress(ByzantiumError):
            action = game.parse_action(text.decode(errors="surrogateescape"))
            assert game.parse_action(str(action)) == action
    if cls is None:
        return
    try:
        value = loads(text, cls)
    except ByzantiumError as error:
        str(error).encode()
        return
    assert loads(dumps(value), cls) == value
    for game in GAMES.values():
        for action in game.legal_actions(value)[:2] if cls is game.State else ():
            game.apply(value, action)


def seeds() -> list[bytes]:
    values: list[Any] = [BOARD, wargame.catalogue().edition]
    notations = set[str]()
    for set_up in SET_UPS[::2]:
        for states in positions_by_decision(set_up).values():
            state = states[-1]
            values += [state, set_up.game.view(state, None), state.rules, Record.of(state)]
            notations.update(map(str, set_up.game.legal_actions(state)[:2]))
    saved = [bytes([TARGETS.index(type(value))]) + dumps(value).encode() for value in values]
    return saved + [b"\0" + notation.encode() for notation in notations]


if __name__ == "__main__":
    with TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds()):
            Path(corpus, str(number)).write_bytes(seed)
        atheris.Setup([*sys.argv, corpus], fuzz)
        atheris.Fuzz()
