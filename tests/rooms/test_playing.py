"""Lobbies, moves, undo, resigning and the record."""

import time
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from random import Random

import pytest

from benchmarks import maps
from byzantium_core import GAMES, Record, dump, load
from tests.rooms.calling import (
    AUCTION,
    PAIRS,
    SHORT,
    Table,
    http,
    is_over,
    notations,
    ok,
    refusal,
)

FOUR = list(GAMES["battle"].SEATS)


def test_play_starts_when_every_seat_is_filled(server):
    table = Table.lobby(
        server, players=["Demetrios", "Freydis", "Al-Sadin"], bots={"Al-Sadin": "random"}
    )
    first = table.join("Demetrios", "Ann")
    assert (first["status"], first["actor"], first["legal_actions"]) == ("waiting", None, [])
    assert first["players"] == {
        "demetrios": {"name": "Ann", "bot": None, "resigned": False},
        "freydis": {"name": None, "bot": None, "resigned": False},
        "al_sadin": {"name": None, "bot": "random", "resigned": False},
    }
    early = table.post("move", "demetrios", version=first["version"], action="roll")
    assert refusal(early) == refusal(table.post("resign", "demetrios")) == (422, "not_started")
    for taken in ("demetrios", "al_sadin"):
        assert refusal(table.post("join", None, seat=taken, name="Bo")) == (422, "seat_taken")
    assert refusal(table.post("join", None, seat="nobody", name="Bo")) == (422, "invalid_data")
    assert table.join("freydis")["status"] == "playing"
    assert "roll" in notations(table.see("demetrios"))
    assert table.see("freydis")["legal_actions"] == table.see()["legal_actions"] == []


def test_joining_again_with_the_same_token_succeeds_again(server):
    table, claim = Table.lobby(server), {"name": "Ann", "token": "a-token-of-my-own-making"}
    first, again = (ok(table.post("join", None, seat="freydis", **claim)) for _ in range(2))
    assert first == again
    assert table.see(claim["token"])["seat"] == "freydis"
    assert refusal(table.post("join", None, seat="demetrios", **claim)) == (422, "token_in_use")
    assert table.post("join", None, seat="demetrios", name="Bo", token="short").status_code == 400


@pytest.mark.parametrize(
    ("body", "status", "field"),
    [
        ({"seed": "1"}, 400, "seed"),
        ({"manual_chance": True}, 400, "manual_chance"),
        ({"move_limit": 0}, 400, "move_limit"),
        ({"players": ["demetrios", "demetrios"]}, 422, "players"),
        ({"bots": {"al_sadin": "greedy"}}, 422, "bots"),
        ({"bots": {"freydis": "greedy", "Freydis": "random"}}, 422, "bots"),
        ({"bots": {"demetrios": {"name": "search", "effort": 10**6}}}, 400, "bots.demetrios"),
    ],
)
def test_a_wrong_set_up_is_refused_by_its_field(server, body, status, field):
    answer = http.post(f"{server.url}/v1/rooms/battle", json={"players": PAIRS["battle"], **body})
    assert answer.status_code == status
    assert field in (answer.json()["field"] or answer.json()["detail"])


@pytest.mark.parametrize(
    ("game", "set_up"),
    [
        ("battle", {}),
        ("battle", {"board": maps.board()}),
        ("wargame", {}),
        ("wargame", {"edition": maps.edition()}),
    ],
)
def test_a_whole_game_with_undos_gives_a_record_that_matches_the_log(server, game, set_up):
    table, rng = Table.started(server, game, rules=SHORT[game], **set_up), Random(1)
    watcher = PAIRS[game][1]
    log, seen = [], {"version": 0, "status": "playing"}
    assert refusal(table.record()) == (422, "not_over")
    while not is_over(seen):
        room = table.play(choose=lambda actions: rng.choice([*actions, *actions[:1] * 5]))
        if rng.random() < 0.5 or is_over(room):
            seen = table.see(watcher, after=seen["version"])
            log[seen["first_event"] :] = seen["events"]
        if room["can_undo"] and rng.random() < 0.3:
            ok(table.post("undo", room["seat"], version=room["version"]))
    record, rules = load(ok(table.record()), Record), GAMES[game]
    assert dump(rules.outcome(record.verify())) == seen["outcome"]
    assert sha256(record.start.seed.encode()).hexdigest() == seen["seed_digest"]
    events = [*rules.opening(record.start), *(e for step in record.steps() for e in step.events)]
    assert log == table.see(watcher)["events"]
    assert [{**each, "text": ""} for each in log] == [
        {**dump(each), "text": ""} for each in rules.redact(events, watcher)
    ]


def test_a_move_needs_the_turn_the_version_and_the_rules(server):
    table = Table.started(server)
    now = table.see()["version"]
    for caller, version, action, expected in [
        (None, now, "roll", (401, "unauthorized")),
        ("freydis", now, "roll", (422, "wrong_actor")),
        ("demetrios", now - 1, "roll", (422, "stale_version")),
        ("demetrios", 2**40, "roll", (422, "stale_version")),
        ("demetrios", now, "fly", (422, "invalid_notation")),
        ("demetrios", now, 7, (400, "invalid_request")),
    ]:
        assert refusal(table.post("move", caller, version=version, action=action)) == expected
    assert table.see()["version"] == now


def test_a_retry_succeeds_and_plays_nothing(server):
    table = Table.started(server, "wargame", rules=AUCTION)
    room = table.pending()
    seat, version, bid = room["seat"], room["version"], room["legal_actions"][1]
    for action in (bid["action"], bid["action"], bid["notation"]):
        assert ok(table.post("move", seat, version=version, action=action))["step"] == 1
    assert refusal(table.post("move", seat, version=version, action="bid 2"))[1] == "stale_version"
    for _ in range(2):
        assert ok(table.post("undo", seat, version=version + 1))["step"] == 0
    assert ok(table.post("move", seat, version=version, action=bid["action"]))["step"] == 0


def test_undo_goes_back_through_ones_own_actions(server):
    table = Table.started(server, "wargame")
    before = [table.play_until(lambda room: room["view"]["decision"] == "spend")]
    seat = before[0]["seat"]
    for _ in range(2):
        before.append(table.play(choose=lambda all: next(a for a in all if a["notation"] != "buy")))
    rival = next(each for each in table.tokens if each != seat)
    room = before.pop()
    assert not table.see(rival)["can_undo"]
    assert refusal(table.post("undo", rival, version=room["version"])) == (422, "cannot_undo")
    while before:
        room = ok(table.post("undo", seat, version=room["version"]))
        assert room["view"] == before.pop()["view"]


def test_there_is_no_undo_once_a_die_is_seen_or_another_has_acted(server):
    dice = Table.started(server)
    room = dice.play("roll")
    assert not room["can_undo"]
    assert refusal(dice.post("undo", "demetrios", version=room["version"]))[1] == "cannot_undo"
    bids = Table.started(server, "wargame", rules=AUCTION)
    first, second = bids.play("bid 1"), bids.play("bid 0")
    assert first["can_undo"]
    for room in (first, second):
        late = bids.post("undo", room["seat"], version=second["version"])
        assert refusal(late) == (422, "cannot_undo")


@pytest.mark.parametrize("game", GAMES)
def test_when_one_seat_is_left_it_wins(server, game):
    table, (loser, winner) = Table.started(server, game), PAIRS[game]
    table.play()
    room = ok(table.post("resign", loser))
    assert ok(table.post("resign", loser)) == room
    assert (room["status"], room["actor"], room["players"][loser]["resigned"]) == (
        "over",
        None,
        True,
    )
    assert (room["outcome"]["winners"], room["outcome"]["reason"]) == ([winner], "resignation")
    pieces = room["view"].get("powers") or room["view"]["players"]
    scores = {each.get("power") or each["character"]: each["score"] for each in pieces}
    assert room["outcome"]["scores"] == {seat: scores[seat] for seat in PAIRS[game]}
    assert http.post(f"{server.url}/v1/{game}/render", json={"view": room["view"]}).is_success
    assert table.see(include="standings")["standings"][winner]["win_chance"] == 1
    assert refusal(table.post("resign", winner)) == (422, "game_over")
    record = load(ok(table.record()), Record)
    assert (record.verify().step, dump(record.result())) == (1, room["outcome"])
    assert (record.tags["winners"], record.tags["resigned"]) == (winner, loser)


def test_a_resigned_seat_is_played_on_and_cannot_win(server):
    # The two who stay only ever take their first choice, so a greedy bot would often beat them.
    for _ in range(20):
        table = Table.started(server, players=FOUR, rules={"max_actions": 80})
        for seat in FOUR[:2]:
            ok(table.post("resign", seat))
        while not is_over(table.wait_until(lambda room: room["actor"] not in FOUR[:2])):
            table.play()
        room, record = table.see(include="standings"), load(ok(table.record()), Record)
        outcome, last = room["outcome"], record.verify()
        assert dump(record.result()) == outcome == room["events"][-1]["outcome"]
        assert [room["standings"][seat]["win_chance"] for seat in FOUR[:2]] == [0, 0]
        assert http.post(f"{server.url}/v1/battle/render", json={"view": room["view"]}).is_success
        best = max(outcome["scores"][seat] for seat in FOUR[2:])
        assert outcome["winners"] == [s for s in FOUR[2:] if outcome["scores"][s] == best]
        if set(GAMES["battle"].outcome(last).winners) <= set(FOUR[:2]):
            return
    pytest.fail("no resigned seat ever came first")


def test_a_watcher_is_woken_by_a_move_or_by_the_end_of_its_wait(server):
    table = Table.started(server)
    version, start = table.see()["version"], time.monotonic()
    idle = table.see(after=version, wait=0.2)
    assert (idle["version"], idle["events"]) == (version, [])
    assert time.monotonic() - start > 0.19
    with ThreadPoolExecutor() as pool:
        watcher = pool.submit(table.see, "freydis", after=version, wait=50)
        time.sleep(0.1)
        moved = table.play("roll")
        assert watcher.result(20)["events"] == moved["events"] != []


def test_a_room_takes_include_as_a_turn_does(server):
    table = Table.started(server)
    assert "preview" not in table.see("demetrios")["legal_actions"][0]
    assert "preview" in table.see("demetrios", include="previews")["legal_actions"][0]
    moved = table.post("move", "demetrios", version=3, action="roll", include=["previews"])
    assert all("preview" in each for each in ok(moved)["legal_actions"])
    seen = table.see("demetrios", include="standings")
    assert (seen["standings"]["demetrios"]["score"], seen["progress"]["total"] > 0) == (0, True)
    for query in ({"include": "state"}, {"wait": "nan"}, {"wait": -1}, {"after": "x"}):
        assert refusal(table.get(**query)) == (400, "invalid_request")


def test_a_lobbys_view_is_enough_to_draw_its_custom_board(server):
    view = Table.lobby(server, board=maps.board(name="Ring")).see()["view"]
    assert (
        ok(http.post(f"{server.url}/v1/battle/catalogue", json={"view": view}))["board"]["name"]
        == "Ring"
    )
    assert http.post(f"{server.url}/v1/battle/render", json={"view": view}).text.startswith("<svg")


def test_a_page_can_learn_whether_rooms_are_offered(server, server_url):
    assert ok(http.get(f"{server.url}/v1/rooms")) == {"games": list(GAMES)}
    assert http.get(f"{server.url}/health").headers["byzantium-rooms"] == "true"
    assert "byzantium-rooms" not in http.get(f"{server_url}/health").headers
