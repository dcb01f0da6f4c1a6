"""The client's `rooms`, and the example that uses it."""

import asyncio
import subprocess
import sys
import time
from pathlib import Path

import httpx
import msgspec
import pytest
from mypy import api as mypy

from byzantium_client import AsyncClient, Client, Conflict, IllegalAction, Unauthorized, battle
from byzantium_core import Record, load
from byzantium_rooms._rooms import REMEMBERED_SECONDS
from byzantium_rooms._running import POLL_SECONDS
from tests.rooms.calling import AUCTION, PAIRS, SHORT, Table, is_over

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "room_bot.py"
PROGRAM = """
from typing import assert_type

from byzantium_client import AsyncClient, Client, battle, rooms, wargame

def play(client: Client, id: str) -> None:
    token = client.rooms.battle.join(id, "freydis", "Ann").token
    for room in client.rooms.battle.follow(id, token=token):
        assert_type(room.view, battle.View)
        moved = client.rooms.battle.move(id, 1, room.legal_actions[0].action, token=token)
        assert_type(moved, rooms.BattleRoom)
    client.rooms.battle.create(["freydis"], seed=1)  # type: ignore[call-arg]
    client.rooms.battle.move(id, 1, 7, token=token)  # type: ignore[arg-type]

async def watch(client: AsyncClient, id: str) -> None:
    assert_type(await client.rooms.wargame.record(id), rooms.WargameRecord)
    async for room in client.rooms.wargame.follow(id):
        assert_type(room.view, wargame.View)
"""


def test_following_a_room_gives_every_event_once_and_ends_with_the_game(server):
    with Client(server.url) as client:
        rooms, rules = client.rooms.battle, battle.Rules(**SHORT["battle"])
        id = rooms.create(PAIRS["battle"], rules=rules, bots={"freydis": "random"}).id
        token, events = rooms.join(id, "demetrios", "Ann").token, []
        for room in rooms.follow(id, token=token, include=["previews"]):
            events += room.events
            if room.legal_actions:
                assert room.legal_actions[0].preview
                rooms.move(id, room.version, room.legal_actions[0].action, token=token)
        assert events == rooms.get(id).events
        assert list(rooms.follow(id, after=room.version)) == []
        assert load(msgspec.to_builtins(rooms.record(id)), Record).verify().step == room.step


def test_the_async_client_has_every_call_and_names_each_refusal(server):
    async def story(rooms):
        id = (await rooms.create(PAIRS["wargame"], rules=AUCTION)).id
        tokens = {seat: (await rooms.join(id, seat, "Ann")).token for seat in PAIRS["wargame"]}
        room = await rooms.get(id, after=3, wait=2.2)  # Longer than the client's time-out.
        mine, theirs = tokens.pop(room.actor), tokens.popitem()[1]
        for token, version, error in [
            ("x", 3, Unauthorized),
            (mine, 2, Conflict),
            (theirs, 3, IllegalAction),
        ]:
            with pytest.raises(error):
                await rooms.move(id, version, "bid 1", token=token)
        assert (await rooms.move(id, 3, "bid 1", token=mine)).can_undo
        assert (await rooms.undo(id, 4, token=mine)).step == 0
        assert (await rooms.deputy(id, True, token=mine)).deputy
        seen = []
        async for room in rooms.follow(id):
            seen.append(room.status)
            await rooms.resign(id, token=mine)
        assert seen == ["playing", "over"]

    async def main():
        async with AsyncClient(server.url, timeout=2) as client:
            await story(client.rooms.wargame)

    asyncio.run(main())


def test_the_calls_for_seats_talk_and_notices_work_through_a_proxys_password(server):
    def check(request):
        assert request.headers["Authorization"].startswith("Basic ")

    http = httpx.Client(auth=("friends", "secret"), event_hooks={"request": [check]})
    with http, Client(server.url, http_client=http) as client:
        rooms = client.rooms.battle
        id = rooms.create([*PAIRS["battle"], "al_sadin"], replace_after=120).id
        wrong = rooms.join(id, "freydis", "Anm").token
        assert rooms.leave(id, token=wrong).seat is None
        token = rooms.join(id, "demetrios", "Anm").token
        assert rooms.rename(id, "Ann", token=token).players["demetrios"].name == "Ann"
        assert rooms.fill(id, "freydis", "random", token=token).players["freydis"].bot == "random"
        room = rooms.open(id, "freydis", token=token)
        assert room.players["freydis"].bot is None
        rooms.say(id, "Anyone?", token=token)
        said = rooms.say(id, "Anyone?", token=token, after=room.version).notes
        assert [note.text for note in said] == ["Anyone?", "Anyone?"]
        assert not rooms.notify(id, None, token=token).notify


def test_a_room_with_a_time_limit_is_the_same_when_it_comes_from_the_database(server):
    with Client(server.url) as client:
        made = client.rooms.battle.create(PAIRS["battle"], move_limit=3600)
        time.sleep(REMEMBERED_SECONDS + 2 * POLL_SECONDS)
        assert client.rooms.battle.get(made.id) == made


def test_a_join_or_a_move_whose_answer_is_lost_is_made_once(server):
    class Lossy(httpx.HTTPTransport):
        lose = False

        def handle_request(self, request):
            response = super().handle_request(request)
            self.lose = not self.lose
            if self.lose:
                response.close()
                raise httpx.ReadError("The connection was reset.")
            return response

    table = Table.lobby(server)
    table.join("freydis")
    with Client(server.url, transport=Lossy(), backoff=0) as client:
        me = client.rooms.battle.join(table.id, "demetrios", "Ann")
        assert client.rooms.battle.move(table.id, me.version, "roll", token=me.token).step == 1


@pytest.mark.parametrize("game", PAIRS)
def test_the_example_joins_a_room_and_plays_to_the_end(server, game):
    table = Table.lobby(server, game, rules=SHORT[game], bots={PAIRS[game][0]: "random"})
    printed = subprocess.check_output(
        [sys.executable, EXAMPLE, server.url, game, table.id], text=True
    )
    assert is_over(room := table.see())
    assert printed.splitlines()[-1] == room["events"][-1]["text"]


def test_the_manuals_example_runs_as_it_stands(server, capsys):
    code = (ROOT / "docs" / "client.md").read_text("utf-8").split("```py\n")[1].split("```")[0]
    exec(code.replace("http://127.0.0.1:8000", server.url), {})
    assert capsys.readouterr().out.startswith("['")


def test_a_users_code_is_typed():
    report, _, status = mypy.run(["--strict", "--config-file=", "-c", PROGRAM])
    assert status == 0, report
