"""A user's code under strict mypy."""

import re

from mypy import api as mypy

from byzantium_core import GAMES
from tests.contract.document import SCHEMAS

PROGRAM = """
from typing import assert_never, assert_type

from byzantium_client import AnyTurn, AsyncClient, Client, UnknownEvent, battle

def play(client: Client) -> str:
    turn = client.battle.new(["demetrios", "freydis"], seed=1, rules=battle.Rules(deck_end="end"))
    turn = client.battle.apply(turn.state, turn.legal_actions[0].action)
    turn = client.battle.autoplay(turn.state, {"freydis": {"name": "search", "effort": 9}})
    client.battle.apply(turn.state, 7)  # wrong
    client.battle.new(["demetrios"], scenario=1)  # wrong
    match turn.events[0]:
        case battle.Rolled(die=die):
            assert_type(die, int)
        case battle.Moved(seat, path):
            assert_type(path, list[str])
        case battle.Captured() as event:
            event.die  # wrong
    return client.battle.render(turn.state)

async def play_later(client: AsyncClient) -> None:
    turn = await client.battle.new(["demetrios", "freydis"])
    assert_type(turn, battle.Turn)
    assert_type((await client.health()).version, str)
    client.battle.inspect(turn.state).digest  # wrong

def play_any(client: Client, name: str, players: list[str]) -> AnyTurn:
    game = client.game(name)
    turn = game.new(players)
    while turn.outcome is None:
        assert_type(turn.view.prompt, str)
        turn = game.apply(turn.state, game.hint(turn.state, "greedy").action)
        turn = game.replay(turn.state, [each.action for each in turn.legal_actions[:1]])
        assert_type([event.text for event in turn.events], list[str])
    for number, each in enumerate(turn.legal_actions, 1):
        print(number, each.label, game.apply(turn.state, each.action), each.preview)
        each.win_chance  # wrong
    assert_type(max(game.analyse(turn.state).actions, key=lambda a: a.win_chance).reason, str)
    assert_type([event.text for _, event in enumerate(turn.events)], list[str])
    assert_type(game.render(turn.state, format="png", width=800), bytes)
    assert_type(game.render(turn.state, format="text"), str)
    turn.view.year  # wrong
    game.apply(turn.state, 7)  # wrong
    return turn

async def start_any(client: AsyncClient, name: str) -> None:
    assert_type(await client.game(name).new([]), AnyTurn)
    assert_type(await client.game(name).render({}, format="png"), bytes)
    assert_type(await client.wargame.render({}), str)

def forgetful(event: battle.Event) -> None:
    match event:
        case battle.Rolled():
            pass
        case _:
            assert_never(event)  # wrong
"""


def exhaustive_match(game):
    members = [each["$ref"].rpartition("/")[2] for each in SCHEMAS[f"{game.title()}Event"]["oneOf"]]
    kinds = [*(f"{game}.{name.removeprefix(game.title())}" for name in members), "UnknownEvent"]
    return (
        f"from byzantium_client import {game}\n"
        f"def tell_{game}(client: Client) -> str:\n"
        f"    match event := client.{game}.inspect({{}}).events[0]:\n"
        + "".join(f"        case {kind}():\n            return event.text\n" for kind in kinds)
        + "        case _:\n            assert_never(event)\n"
    )


def test_mypy_accepts_a_match_on_events_and_finds_exactly_the_mistakes(tmp_path):
    program = tmp_path / "user.py"
    program.write_text(PROGRAM + "".join(map(exhaustive_match, GAMES)))
    report = mypy.run(["--strict", "--config-file=", f"--cache-dir={tmp_path}", str(program)])[0]
    found = {int(line) for line in re.findall(r"user\.py:(\d+): error", report)}
    lines = enumerate(PROGRAM.splitlines(), 1)
    assert found == {number for number, line in lines if "# wrong" in line}, report
