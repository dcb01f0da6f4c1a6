"""No answer holds what its caller may not know."""

import json
import sqlite3
import time
from contextlib import closing
from random import Random

import pytest

from byzantium_core import wargame
from byzantium_rooms._routes import ROUTES
from tests.rooms.calling import (
    AUCTION,
    INCLUDE_ALL,
    PAIRS,
    SHORT,
    Table,
    at_once,
    http,
    is_over,
    notations,
    notes,
    ok,
    refusal,
)

SEAT_ROUTES = {
    "move": {"version": 3, "action": "roll"},
    "undo": {"version": 3},
    "deputy": {"on": True},
    "resign": {},
    "leave": {},
    "rename": {"name": "Bo"},
    "fill": {"seat": "freydis", "bot": "random"},
    "open": {"seat": "freydis"},
    "say": {"text": "Hello"},
    "notify": {"url": None},
    "rematch": {},
}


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
    refusals += [table.post("rematch", caller), table.post("leave", caller)]
    assert [each.status_code for each in refusals if each.status_code == 200] == []
    own = {"id": None, "seed_digest": None, "replace_in": None}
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


def test_a_deputys_move_looks_like_the_persons_own_to_everyone_else(server, database_file):
    by_deputy, by_hand = (
        Table.started(server, "wargame", players=wargame.SEATS[:3], replace_after=3600)
        for _ in range(2)
    )
    for table in (by_deputy, by_hand):
        set_seed(database_file, table, "the same dice")
        room = table.play_until(lambda room: room["view"]["decision"] == "offer")
        asked = table.play(next(each for each in notations(room) if each.startswith("offer")))
        seat = asked["actor"]
        ok(table.post("open", asked["seat"], seat=seat))
    ok(by_deputy.post("deputy", seat, on=True))
    own = by_deputy.wait_until(lambda room: room["step"] > asked["step"], seat)
    assert notes(own, "seat")[-1] == ("deputy_moved", seat)
    with closing(sqlite3.connect(database_file)) as database:
        query = "SELECT data FROM entries WHERE room_id = ? ORDER BY version DESC"
        (entry,) = database.execute(query, [by_deputy.id]).fetchone()
    by_hand.play(*json.loads(entry)["actions"])
    for caller in (None, *by_hand.tokens.keys() - {seat}):
        assert known_to(by_deputy, caller) == known_to(by_hand, caller)


def test_a_deputy_wakes_the_seats_other_devices_and_nobody_else(server):
    table = Table.started(server)

    def watch(caller, wait):
        start = time.monotonic()
        return table.see(caller, after=3, wait=wait), time.monotonic() - start

    (own, own_wait), (_, rivals_wait), _ = at_once(
        lambda: watch("freydis", 50),
        lambda: watch("demetrios", 1.5),
        lambda: time.sleep(1) or ok(table.post("deputy", "freydis", on=True)),
    )
    assert (own["deputy"], own["version"], own_wait < 50, rivals_wait > 1.49) == (
        True,
        3,
        True,
        True,
    )


def test_a_replaced_player_learns_nothing_more_even_from_a_request_that_was_waiting(server):
    table = Table.started(server, "wargame", rules=AUCTION, replace_after=1)
    seat = table.open_the_actors_seat()
    old, version = table.tokens[seat], table.see()["version"]
    waiting, _ = at_once(
        lambda: table.get(old, after=version, wait=30),
        lambda: time.sleep(0.3) or table.join(seat, "Cy"),
    )
    assert refusal(waiting) == (401, "unauthorized")
    table.play("bid 1")
    assert ok(table.post("leave", old)) | {"replace_in": 0} == table.see() | {"replace_in": 0}
    ok(table.post("resign", seat))
    rematch = Table(server, "wargame", ok(table.post("rematch", seat))["rematch"])
    for route, body in SEAT_ROUTES.items():
        assert refusal(rematch.post(route, old, **body)) == (401, "unauthorized")
        assert route == "leave" or table.post(route, old, **body).status_code == 401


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
    answers = [
        ok(table.post(route, PAIRS[game][0], **SEAT_ROUTES[route]))
        for route in ("rename", "say", "notify")
    ]
    while not is_over(answers[-1]):
        answers.append(table.play())
    answers += [table.see(caller) for caller in (None, *table.tokens)]
    answers.append(ok(table.post("rematch", PAIRS[game][0])))
    rematch = Table(server, game, answers[-1]["rematch"], table.tokens)
    answers += [rematch.see(caller) for caller in (None, *table.tokens)]
    assert stored(database_file, rematch)["state"]["seed"] not in table.record().text
    http.get(f"{table.url}/nothing", params={"token": table.tokens[PAIRS[game][0]]})
    http.get(f"{server.url}/", params={"room": table.id})
    for secret in (seed, '"seed"', '"draws"', '"cup"', *table.tokens.values()):
        assert secret not in json.dumps(answers)
    assert f"/v1/rooms/{game}/ID/move" in server.log
    for secret in (seed, table.id, rematch.id, *table.tokens.values()):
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
            *(other.post(route, token, **body) for route, body in SEAT_ROUTES.items()),
        ):
            assert refusal(answer) == (401, "unauthorized")
            assert answer.headers["www-authenticate"] == "Bearer"
    assert SEAT_ROUTES.keys() == {each.name for each in ROUTES if each.token == "required"}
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
