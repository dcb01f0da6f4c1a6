"""Leaving, renaming, filling, opening, and the rematch."""

from hashlib import sha256

import pytest

from benchmarks import maps
from byzantium_core import Record, load
from tests.rooms.calling import AUCTION, PAIRS, THREE, Table, at_once, notes, ok, refusal


def test_a_wrong_seat_can_be_left_and_another_taken_with_the_same_token(server):
    table = Table.lobby(server)
    token = table.join("freydis")["token"]
    left = ok(table.post("leave", token))
    assert ok(table.post("leave", token)) == left == table.see()
    assert left["players"]["freydis"]["name"] is None
    assert "left, or given to someone else" in table.get(token).json()["detail"]
    assert ok(table.post("join", None, seat="demetrios", name="Ann", token=token))["version"] == 4
    started = table.join("freydis", "Bo")
    assert notes(started, "seat", "name") == [
        ("joined", "freydis", "Ann"),
        ("left", "freydis", "Ann"),
        ("joined", "demetrios", "Ann"),
        ("joined", "freydis", "Bo"),
    ]
    assert refusal(table.post("leave", token)) == (422, "already_started")


def test_a_name_can_be_changed_during_play_and_makes_no_move_stale(server):
    table = Table.started(server)
    renamed = ok(table.post("rename", "freydis", name="Bo", after=3))
    assert ok(table.post("rename", "freydis", name="Bo", after=3)) == renamed
    assert notes(renamed, "name", "text") == [("renamed", "Bo", "Ann")]
    assert ok(table.post("move", "demetrios", version=3, action="roll"))["step"] == 1
    ok(table.post("resign", "demetrios"))
    assert ok(table.record())["tags"]["freydis_name"] == "Bo"


def test_a_bot_fills_the_seat_of_a_no_show_and_play_starts(server):
    table = Table.lobby(server)
    table.join("freydis")
    assert refusal(table.post("fill", "freydis", seat="freydis", bot="greedy"))[1] == "seat_taken"
    assert table.post("fill", "freydis", seat="demetrios", bot="nobody").status_code == 400
    for bot in ("greedy", {"name": "greedy"}):
        room = ok(table.post("fill", "freydis", seat="Demetrios", bot=bot))
        assert notes(room, "seat", "text", "target")[1:] == [
            ("filled", "demetrios", "greedy", "freydis")
        ]
    assert refusal(table.post("fill", "freydis", seat="demetrios", bot="random"))[1] == "seat_taken"
    assert table.wait_until(lambda room: room["actor"] == "freydis")["step"] > 0


def test_in_a_lobby_a_player_frees_the_seat_of_a_person_or_a_bot(server):
    table = Table.lobby(server, players=[*THREE, "jean_pierre"], bots={"al_sadin": "random"})
    table.join("demetrios"), table.join("freydis", "Bo")
    for seat in ("freydis", "al_sadin", "al_sadin"):
        room = ok(table.post("open", "demetrios", seat=seat))
        assert room["players"][seat] == {"name": None, "bot": None, "resigned": False}
    assert notes(room, "name")[2:] == [("freed", "Bo"), ("freed", None)]
    assert refusal(table.get("freydis")) == (401, "unauthorized")
    assert refusal(table.post("open", "demetrios", seat="demetrios")) == (422, "own_seat")
    assert table.join("al_sadin")["view"]["seat"] == "al_sadin"


def test_without_consent_in_advance_nobody_is_replaced(server):
    table = Table.started(server)
    assert table.see()["replace_after"] is None
    assert refusal(table.post("open", "freydis", seat="demetrios")) == (422, "no_replacing")


def test_a_seat_stays_shut_until_the_game_has_waited_long_enough(server):
    assert Table.lobby(server, replace_after=3600.0).see()["replace_after"] == 3600
    table = Table.started(server, replace_after=3600)
    assert refusal(table.post("open", "demetrios", seat="freydis")) == (422, "not_waiting")
    room = ok(table.post("open", "freydis", seat="demetrios"))
    assert room["openings"] == {"demetrios": {"asked_by": ["freydis"], "open": False}}
    assert 3500 < room["replace_in"] <= 3600
    assert refusal(table.post("join", None, seat="demetrios", name="Cy"))[1] == "seat_taken"
    assert refusal(table.post("fill", "freydis", seat="demetrios", bot="greedy"))[1] == "seat_taken"
    assert table.play("roll")["openings"] == {}


def test_a_seat_opens_only_once_all_the_others_still_playing_have_asked(server):
    table = Table.started(server, players=[*THREE, "jean_pierre"], replace_after=1)
    table.wait_for_replace_after()
    for seat in ("freydis", "freydis", "al_sadin"):
        room = ok(table.post("open", seat, seat="demetrios"))
    assert room["openings"] == {"demetrios": {"asked_by": ["freydis", "al_sadin"], "open": False}}
    assert ok(table.post("resign", "jean_pierre"))["openings"]["demetrios"]["open"]
    for route, body in [("open", {}), ("fill", {"bot": "random"})]:
        late = table.post(route, "jean_pierre", seat="demetrios", **body)
        assert refusal(late) == (422, "has_resigned")
    ok(table.post("fill", "freydis", seat="demetrios", bot="random"))
    assert table.wait_until(lambda room: room["actor"] == "freydis")["openings"] == {}


def test_an_opened_seat_is_taken_back_by_moving(server):
    table = Table.started(server, replace_after=1)
    table.open_the_actors_seat()
    room = ok(table.post("move", "demetrios", version=3, action="roll"))
    assert (notes(room), room["openings"]) == ([("asked",), ("opened",), ("returned",)], {})
    assert refusal(table.post("join", None, seat="demetrios", name="Cy"))[1] == "seat_taken"


def test_a_newcomer_takes_an_opened_seat_and_the_record_says_so(server):
    table = Table.started(server, replace_after=1)
    ok(table.post("deputy", "demetrios", on=True))
    table.open_the_actors_seat()
    old, room = table.tokens["demetrios"], table.join("demetrios", "Cy")
    assert notes(room, "name", "text")[-1] == ("replaced", "Cy", "Ann")
    assert (room["status"], room["openings"], room["deputy"]) == ("playing", {}, False)
    assert refusal(table.post("move", old, version=3, action="roll")) == (401, "unauthorized")
    table.play("roll")
    ok(table.post("resign", "freydis"))
    record = load(ok(table.record()), Record)
    assert record.result().winners == ("demetrios",)
    expected = {"replaced": "demetrios", "demetrios_name": "Cy", "demetrios_former_names": "Ann"}
    assert expected.items() <= record.tags.items()


def test_the_waits_for_a_seat_add_up_across_the_clocks_moves(server):
    table = Table.started(server, move_limit=1, replace_after=2)
    ok(table.post("open", "freydis", seat="demetrios"))
    room = table.wait_until(lambda room: room["openings"]["demetrios"]["open"], "freydis")
    assert room["step"] > 0
    ok(table.post("resign", "freydis"))


@pytest.mark.parametrize(
    ("game", "set_up"),
    [
        ("battle", {"players": THREE[::-1], "board": maps.board(), "rules": {"max_actions": 77}}),
        ("wargame", {"edition": "reconstruction_1", "scenario": 2, "rules": AUCTION}),
    ],
)
def test_a_rematch_is_one_new_room_with_the_same_set_up_and_people(server, game, set_up):
    table = Table.started(server, game, move_limit=3600, replace_after=600, **set_up)
    first, (winner, *losers) = table.see(), table.tokens
    for _ in range(2):  # The second is a rematch of a rematch.
        assert refusal(table.post("rematch", winner)) == (422, "not_over")
        over = [ok(table.post("resign", seat)) for seat in losers][-1]
        watched, *answers = at_once(
            lambda table=table, over=over: table.see(after=over["version"], wait=30),
            *[lambda t=table, s=seat: ok(t.post("rematch", s)) for seat in table.tokens],
        )
        assert {(each["id"], each["rematch"]) for each in answers} == {
            (table.id, watched["rematch"])
        }
        seed = ok(table.record())["start"]["seed"]
        table = Table(server, game, watched["rematch"], table.tokens)
        again = table.see()
        assert again["seed_digest"] != sha256(seed.encode()).hexdigest()
        for key in ("status", "move_limit", "replace_after"):
            assert again[key] == first[key]
        for key in set_up.keys() - {"players"}:
            assert again["view"][key] == first["view"][key]
        assert list(again["players"].items()) == list(first["players"].items())
        assert [table.see(seat)["seat"] for seat in table.tokens] == list(table.tokens)
    assert table.play()["step"] == 1


def test_the_bots_of_a_rematch_play(server):
    table = Table.started(server, bots={PAIRS["battle"][0]: "random"})
    ok(table.post("resign", "freydis"))
    again = Table(server, "battle", ok(table.post("rematch", "freydis"))["rematch"], table.tokens)
    assert again.wait_until(lambda room: room["actor"] == "freydis")["step"] > 0


def test_a_blank_name_is_refused(server):
    table = Table.lobby(server)
    assert refusal(table.post("join", None, seat="freydis", name=" \u3000")) == (
        422,
        "invalid_data",
    )
    table.join("freydis", "Bo")
    assert refusal(table.post("rename", "freydis", name=" ")) == (422, "invalid_data")
    assert table.see()["players"]["freydis"]["name"] == "Bo"
