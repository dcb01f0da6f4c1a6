"""Bots in seats, deputies, the time limit, and fairness between rooms."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

from benchmarks import maps
from byzantium_core import Record, battle, load, wargame
from byzantium_rooms._bots import DEPUTY_SECONDS
from tests.api.calling import saved_mid_game
from tests.rooms.calling import (
    PAIRS,
    SHORT,
    Table,
    http,
    is_over,
    notations,
    ok,
    refusal,
    rooms_server,
)

DIPLOMACY = {"players": wargame.SEATS[:3]}


def test_bots_alone_play_to_the_end_with_a_version_for_each_action(server):
    bots = {"demetrios": "greedy", "freydis": {"name": "search", "effort": 20}}
    table = Table.lobby(server, bots=bots, rules=SHORT["battle"])
    last = table.wait_until(is_over)
    record = load(ok(table.record()), Record)
    assert record.verify().step == last["step"] == last["version"] - 1
    assert record.tags["freydis"] == "search"


def test_a_room_plays_the_edition_that_is_named_by_its_id(server):
    bots, id = dict.fromkeys(PAIRS["wargame"], "greedy"), "reconstruction_2"
    table = Table.lobby(server, "wargame", edition=id, bots=bots, rules=SHORT["wargame"])
    assert table.wait_until(is_over)["view"]["edition"] == id
    assert load(ok(table.record()), Record).verify().edition is wargame.Edition.built_in(id)


def test_a_bots_choices_cannot_be_foretold_from_its_view(server):
    rules, bids = {"limited_alliance": True}, set()
    for _ in range(8):
        table = Table.started(server, "wargame", rules=rules, bots={"muslim": "random"})
        table.wait_until(lambda room: room["actor"] == "byzantine")
        table.play("bid 0")
        table.wait_until(lambda room: room["step"] >= 2)
        opened = next(each for each in table.see()["events"] if each["type"] == "bids_opened")
        bids.add(opened["text"])
    assert len(bids) > 1


def offer_a_truce(table):
    """The Room once the seat in turn has put a question to another."""
    room = table.play_until(lambda room: room["view"]["decision"] == "offer")
    return table.play(next(each for each in notations(room) if each.startswith("offer")))


def test_a_deputy_takes_only_out_of_turn_decisions_and_never_at_once(server):
    table = Table.started(server, "wargame", **DIPLOMACY)
    for seat in table.tokens:
        ok(table.post("deputy", seat, on=True))
    own_turn = table.see()["version"]
    assert table.see(after=own_turn, wait=4 * DEPUTY_SECONDS)["version"] == own_turn
    sent = time.monotonic()
    asked = offer_a_truce(table)
    assert asked["actor"] != asked["seat"]
    assert table.see(after=asked["version"], wait=30)["step"] == asked["step"] + 1
    assert time.monotonic() - sent >= DEPUTY_SECONDS


def test_a_deputy_that_is_turned_on_takes_the_pending_decision(server):
    table = Table.started(server, "wargame", **DIPLOMACY)
    asked = offer_a_truce(table)
    own = notations(table.pending())[0]
    assert ok(table.post("deputy", asked["actor"], on=True))["legal_actions"] == []
    by_hand = table.post("move", asked["actor"], version=asked["version"], action=own)
    assert refusal(by_hand)[1] in ("wrong_actor", "stale_version")
    assert table.see(after=asked["version"], wait=30)["step"] == asked["step"] + 1


def test_past_the_move_limit_a_bot_takes_that_one_decision(server):
    assert Table.lobby(server, move_limit=1).see()["deadline"] is None
    table = Table.started(server, move_limit=1)
    first = table.see()
    second = table.see(after=first["version"], wait=30)
    deadlines = [datetime.fromisoformat(room["deadline"]).timestamp() for room in (first, second)]
    assert second["step"] == first["step"] + 1
    assert deadlines[1] - deadlines[0] >= 1  # It waited for the first, and the next has its own.
    assert second["players"] == first["players"]
    ok(table.post("resign", "freydis"))


def test_rooms_of_bots_and_costly_editions_do_not_starve_the_others(tmp_path):
    with rooms_server(f"sqlite:///{tmp_path / 'rooms.sqlite'}") as server:
        thinkers = dict.fromkeys(PAIRS["battle"], {"name": "search", "effort": 3000})  # noqa: RUF024
        edition = maps.edition(areas=200, neighbours=8, forces=100)
        greedy = dict.fromkeys(PAIRS["wargame"], "greedy")
        table = Table.lobby(server, bots={"freydis": "greedy"}, rules={"max_actions": 40})
        slow = [Table.lobby(server, "wargame", bots=greedy, edition=edition) for _ in range(2)]
        quick = [Table.lobby(server, "wargame", bots=greedy) for _ in range(3)]
        slow += [Table.lobby(server, bots=thinkers) for _ in range(8)]
        before = [each.see()["step"] for each in slow]
        bot_decisions = 40
        table.join("demetrios")
        while not is_over(table.wait_until(lambda room: room["actor"] != "freydis")):
            table.play()
            bot_decisions -= 1
        # In one queue, every slow room would have had a turn for each decision of this room's bot.
        gains = [each.see()["step"] - step for each, step in zip(slow, before, strict=True)]
        assert min(gains) < bot_decisions / 2
        for each in slow + quick:
            each.wait_until(lambda room: room["step"] > 0)
        assert "ERROR" not in server.log


def test_a_full_public_queue_holds_up_no_bot_and_no_undo(tmp_path):
    def crowd():
        bots = dict.fromkeys(battle.SEATS, "search")
        body = {"state": saved_mid_game(battle), "bots": bots}
        while not done.is_set():
            if http.post(f"{server.url}/v1/battle/autoplay", json=body).status_code == 503:
                full.set()
                done.wait(0.02)

    done, full = threading.Event(), threading.Event()
    with (
        rooms_server(f"sqlite:///{tmp_path / 'rooms.sqlite'}", "--queue", "0") as server,
        ThreadPoolExecutor() as pool,
    ):
        clients = [pool.submit(crowd) for _ in range(4)]
        try:
            assert full.wait(30)
            bots = dict.fromkeys(PAIRS["battle"], "greedy")
            Table.lobby(server, bots=bots, rules={"max_actions": 20}).wait_until(is_over)
            table = Table.started(server, "wargame")
            while not (room := table.play())["can_undo"]:
                pass
            undone = ok(table.post("undo", room["seat"], version=room["version"]))
            assert undone["step"] == room["step"] - 1
        finally:
            done.set()
        for each in clients:
            each.result()
