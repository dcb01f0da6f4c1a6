"""No answer holds what its caller may not know."""

import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from byzantium_core import wargame
from tests.rooms.calling import (
    AUCTION,
    INCLUDE_ALL,
    PAIRS,
    SHORT,
    Table,
    http,
    is_over,
    notations,
    ok,
    refusal,
)


def stored(file, table):
    with closing(sqlite3.connect(file)) as database:
        (data,) = database.execute("SELECT data FROM rooms WHERE id = ?", [table.id]).fetchone()
    return json.loads(data)


def set_seed(file, table, seed):
    """No route takes a seed, so twins are made in the database."""
    room = stored(file, table)
    room["state"]["seed"] = seed
    room["revision"] += 1
    with closing(sqlite3.connect(file)) as database, database:
        values = [json.dumps(room).encode(), room["revision"], table.id]
        database.execute("UPDATE rooms SET data = ?, revision = ? WHERE id = ?", values)


def known_to(table, caller):
    """Every answer that a seat or a spectator can get without changing the game."""
    version = table.see()["version"]
    rooms = [table.see(caller, after=after, include=INCLUDE_ALL) for after in range(version + 1)]
    refusals = [table.record(), table.post("undo", caller, version=version - 1)]
    for guess in ("bid 0", "bid 1", "buy"):
        refusals.append(table.post("move", caller, version=version - 1, action=guess))
    assert [each.status_code for each in refusals if each.status_code == 200] == []
    own = {"id": None, "seed_digest": None}
    return [room | own for room in rooms], [each.text for each in refusals]


def test_two_games_that_differ_only_in_a_sealed_bid_look_the_same(server):
    low, high = (Table.started(server, "wargame", rules=AUCTION) for _ in range(2))
    bidder, rival = low.play("bid 0")["seat"], high.play("bid 1")["actor"]
    for caller in (rival, None):
        assert known_to(low, caller) == known_to(high, caller)
    assert low.see(bidder)["events"] != high.see(bidder)["events"]


def test_two_games_that_differ_only_in_a_drawn_marker_look_the_same(server, database_file):
    twins = {}
    for seed in map(str, range(30)):
        table = Table.started(server, "wargame")
        set_seed(database_file, table, "the same dice")
        holder = table.play_until(lambda room: "buy" in notations(room))["seat"]
        set_seed(database_file, table, seed)
        drawn = table.play("buy")["events"][0]["marker"]
        if drawn not in json.dumps(table.see()["events"]):  # An event is drawn in the open.
            twins[drawn] = table
        if len(twins) == 2:
            break
    first, second = twins.values()
    for caller in {*PAIRS["wargame"], None} - {holder}:
        assert known_to(first, caller) == known_to(second, caller)


def test_nobody_else_can_tell_that_a_deputy_is_on(server):
    off, on = (Table.started(server, "wargame", rules=AUCTION) for _ in range(2))
    assert ok(on.post("deputy", "muslim", on=True))["deputy"]
    for caller in ("byzantine", None):
        assert known_to(off, caller) == known_to(on, caller)


@pytest.mark.parametrize("players", [2, 4])
def test_an_action_that_can_be_undone_shows_no_new_marker_or_bid(players):
    def secrets(view):
        hands = {(each.power, marker) for each in view.powers for marker in each.markers or ()}
        return hands | {(power, bid) for power, bid in view.bids.items() if power != view.seat}

    rng, seen = Random(players), 0
    state = wargame.new_game(wargame.SEATS[:players], seed=1, rules=wargame.Rules.sariego(players))
    while (seat := wargame.actor(state)) and state.step < 2000:
        before = secrets(wargame.view(state, seat))
        state, events = wargame.apply(state, rng.choice(wargame.legal_actions(state)))
        if secrets(wargame.view(state, seat)) - before:
            seen += 1
            assert any(event.reveals for event in events)
    assert seen > 5


@pytest.mark.parametrize("game", PAIRS)
def test_no_answer_or_log_holds_the_seed_the_state_or_a_token(server, database_file, game):
    table = Table.started(server, game, rules=SHORT[game])
    seed = stored(database_file, table)["state"]["seed"]
    assert len(seed) == 64
    answers = [table.play()]
    while not is_over(answers[-1]):
        answers.append(table.play())
    answers += [table.see(caller) for caller in (None, *table.tokens)]
    http.get(f"{table.url}/nothing", params={"token": table.tokens[PAIRS[game][0]]})
    http.get(f"{server.url}/", params={"room": table.id})
    for secret in (seed, '"seed"', '"draws"', '"cup"', *table.tokens.values()):
        assert secret not in json.dumps(answers)
    assert f"/v1/rooms/{game}/ID/move" in server.log
    for secret in (seed, table.id, *table.tokens.values()):
        assert secret not in server.log
    for token in table.tokens.values():
        assert token not in json.dumps(stored(database_file, table)) + table.record().text


def test_no_token_opens_another_seat_or_room(server, database_file):
    mine, other = Table.started(server), Table.started(server)
    assert [mine.see(seat)["seat"] for seat in mine.tokens] == list(mine.tokens)
    hashed = stored(database_file, other)["seats"]["demetrios"]["token_hash"]
    for token in (mine.tokens["demetrios"], hashed, "null"):
        for answer in (
            other.get(token),
            other.get(token, after=3, wait=30),
            other.post("move", token, version=3, action="roll"),
            other.post("undo", token, version=3),
            other.post("deputy", token, on=True),
            other.post("resign", token),
        ):
            assert refusal(answer) == (401, "unauthorized")
            assert answer.headers["www-authenticate"] == "Bearer"
    for game, id in [("wargame", mine.id), ("battle", "0" * 32), ("battle", "%00")]:
        assert refusal(Table(server, game, id).get()) == (404, "not_found")


@pytest.mark.parametrize(
    "name", ["<img src=x onerror=alert(1)>", "'); DROP TABLE rooms; --", "Ζωή 👑"]
)
def test_a_name_stays_text(server, name):
    table = Table.lobby(server)
    table.join("freydis", name)
    answer = table.get()
    assert answer.json()["players"]["freydis"]["name"] == name
    assert answer.headers["content-type"] == "application/json"
    assert answer.headers["x-content-type-options"] == "nosniff"
    assert answer.headers["cache-control"] == "no-store"
