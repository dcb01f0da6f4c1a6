"""Bots in seats, deputies, the time limit, and fairness between rooms."""

import time
from datetime import datetime

from byzantium_core import Record, load
from byzantium_rooms._bots import DEPUTY_SECONDS
from tests.api import maps
from tests.rooms.calling import (
    PAIRS,
    SHORT,
    Table,
    is_over,
    ok,
    refusal,
    rooms_server,
)


def test_bots_alone_play_to_the_end_with_a_version_for_each_action(server):
    bots = {"demetrios": "greedy", "freydis": {"name": "search", "effort": 20}}
    table = Table.lobby(server, bots=bots, rules=SHORT["battle"])
    last = table.wait_until(is_over)
    record = load(ok(table.record()), Record)
    assert record.verify().step == last["step"] == last["version"] - 1
    assert record.tags["freydis"] == "search"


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


def test_a_deputy_takes_only_out_of_turn_decisions_and_never_at_once(server):
    table = Table.started(server, "wargame")
    for seat in table.tokens:
        ok(table.post("deputy", seat, on=True))
    offer = table.play_until(lambda room: room["view"]["decision"] == "offer")
    truce = next(each for each in offer["legal_actions"] if each["notation"].startswith("offer"))
    sent = time.monotonic()
    asked = table.play(truce["notation"])
    assert asked["actor"] != asked["seat"]
    answered = table.see(after=asked["version"], wait=30)
    assert answered["step"] == asked["step"] + 1
    assert time.monotonic() - sent >= DEPUTY_SECONDS
    # The next decision is in its seat's own turn, and waits for the person.
    assert table.see(after=answered["version"], wait=4 * DEPUTY_SECONDS)["events"] == []
    assert table.pending()["legal_actions"]


def test_a_deputy_that_is_turned_on_takes_the_pending_decision(server):
    table = Table.started(server, "wargame")
    offer = table.play_until(lambda room: room["view"]["decision"] == "offer")
    truce = next(each for each in offer["legal_actions"] if each["notation"].startswith("offer"))
    asked = table.play(truce["notation"])
    own = table.pending()["legal_actions"][0]["notation"]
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
        busy = [Table.lobby(server, bots=thinkers) for _ in range(12)]
        greedy = dict.fromkeys(PAIRS["wargame"], "greedy")
        busy += [Table.lobby(server, "wargame", bots=greedy, edition=edition) for _ in range(2)]
        busy += [Table.lobby(server, "wargame", bots=greedy) for _ in range(20)]

        def steps():
            return sum(each.see(after=2**31)["step"] for each in busy[14:])

        table = Table.started(server, bots={"freydis": "greedy"}, rules={"max_actions": 30})
        before = steps()
        while not is_over(table.wait_until(lambda room: room["actor"] != "freydis")):
            table.play()
        assert steps() > before
        assert not any(is_over(each.see(after=2**31)) for each in busy)
        assert "ERROR" not in server.log
