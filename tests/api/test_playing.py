"""The routes give what the library gives."""

import json
import re
from xml.etree import ElementTree

import pytest

from benchmarks.maps import board
from byzantium_core import Record, battle, bots, digest, dump, load, seat_in_turn
from tests.api.calling import mid_game, random_game, saved_mid_game


def told(game, step, seat):
    events = game.redact(step.events, seat)
    return [{**dump(each), "text": game.describe(step.state, each)} for each in events]


def test_new_starts_the_game_that_the_library_starts(api):
    game, players = api.game, api.game.SEATS[:3]
    turn = api.ok("new", players=players, seed="1025")
    assert load(turn["state"], game.State) == game.new_game(players, seed="1025")
    assert (turn["step"], turn["played"], turn["seats"]) == (0, [], {})


def test_a_seed_may_be_an_integer(api):
    players = api.game.SEATS[:2]
    turns = [api.ok("new", players=players, seed=seed) for seed in ("6750", 6750, 6750.0)]
    assert turns[0] == turns[1] == turns[2]


def test_without_a_seed_the_server_picks_a_long_one(api):
    seeds = {api.ok("new", players=api.game.SEATS[:2])["state"]["seed"] for _ in range(2)}
    assert [len(seed) for seed in seeds] == [32, 32]


def test_each_turn_is_what_the_library_says(api):
    game = api.game
    states, actions = random_game(game, 200)
    revealed = set()
    for place, (before, action) in enumerate(zip(states, actions, strict=False)):
        sent = str(action) if place % 2 else dump(action)
        turn = api.ok("apply", state=dump(before), action=sent, viewers=game.SEATS)
        step = game.apply(before, action)
        state, actor = step.state, game.actor(step.state)
        offers = [
            {"action": dump(each), "notation": str(each), "label": game.label(state, each)}
            for each in game.legal_actions(state)
        ]
        assert turn == {
            "step": place + 1,
            "actor": actor,
            "outcome": dump(game.outcome(state)),
            "view": dump(game.view(state, None)),
            "events": told(game, step, None),
            "seats": {
                seat: {
                    "view": dump(game.view(state, seat)),
                    "events": told(game, step, seat),
                    "legal_actions": offers if seat == actor else [],
                }
                for seat in game.SEATS
            },
            "state": dump(state),
            "legal_actions": offers,
            "played": [str(action)],
            "out_of_turn": actor not in (None, seat_in_turn(game.view(state, None))),
            "revealed": any(event.reveals for event in step.events),
        }
        assert "secret-" not in json.dumps([turn["seats"], turn["view"], turn["events"]])
        revealed.add(turn["revealed"])
    assert revealed == {True, False}


def test_a_whole_game_replays_in_one_request_to_its_records_digest(api):
    states, actions = random_game(api.game)
    record = dump(Record.of(states[0], actions))
    turn = api.ok(
        "replay", state=record["start"], actions=record["actions"], viewers=api.game.SEATS
    )
    assert turn["digest"] == record["digest"]
    assert turn["played"] == record["actions"]
    assert turn["outcome"] == dump(api.game.outcome(states[-1])) is not None
    assert (turn["actor"], turn["legal_actions"]) == (None, [])


def test_replay_takes_objects_and_notation_together(api):
    states, actions = random_game(api.game, 200)
    sent = [dump(actions[0]), f" {actions[1]} ".upper()]
    turn = api.ok("replay", state=dump(states[0]), actions=sent)
    assert (turn["state"], turn["played"]) == (dump(states[2]), list(map(str, actions[:2])))


def test_inspect_plays_nothing(api):
    state = mid_game(api.game)
    turn = api.ok("inspect", state=dump(state))
    assert (turn["state"], turn["digest"]) == (dump(state), digest(state))
    assert (turn["events"], turn["played"], turn["revealed"]) == ([], [], False)


def test_manual_chance_asks_for_each_outcome(api):
    turn = api.ok("new", players=api.game.SEATS[:2], manual_chance=True)
    turn = api.ok("autoplay", state=turn["state"], bots=dict.fromkeys(api.game.SEATS[:2], "random"))
    assert (turn["actor"], turn["state"]["seed"]) == ("chance", None)
    outcome = turn["legal_actions"][0]["notation"]
    assert api.ok("apply", state=turn["state"], action=outcome, actor="Chance")["revealed"]


def test_seats_may_be_typed_loosely(battle_api):
    turn = battle_api.ok("new", players=["Al-Sadin", " Jean Pierre"], viewers=["AL SADIN"])
    assert (turn["actor"], list(turn["seats"])) == ("al_sadin", ["al_sadin"])
    state = turn["state"]
    assert battle_api.ok("apply", state=state, action="Roll", actor="Al-Sadin")["step"] == 1
    assert battle_api.ok("autoplay", state=state, bots={"Al-Sadin": "random"})["played"]
    assert battle_api.post("render", state=state, viewer="Jean-Pierre").status_code == 200


def test_render_draws_the_viewers_view(api):
    state = mid_game(api.game)
    for viewer in (None, api.game.SEATS[0]):
        response = api.post("render", state=dump(state), viewer=viewer)
        assert response.text == api.game.render_svg(api.game.view(state, viewer))
    assert ElementTree.fromstring(response.content).tag.endswith("svg")
    assert response.headers["content-type"] == "image/svg+xml"
    assert response.headers["x-content-type-options"] == "nosniff"
    assert re.match("default-src 'none'(?!.*script)", response.headers["content-security-policy"])


def test_the_catalogue_adds_the_bots_and_the_services_limits(api):
    own = dump(api.game.catalogue())
    got = api.http.get(f"/v1/{api.game.ID}/catalogue").json()
    assert got == {**own, "bots": dump(bots.CATALOGUE), "limits": got["limits"]}
    assert (
        got["limits"].items() >= {**own["limits"], "request_bytes": 20 * 2**20, "seed": 256}.items()
    )
    assert api.ok("catalogue") == api.send("catalogue", b"").json() == got


def test_the_catalogue_of_a_state_is_the_librarys(api):
    own = dump(api.game.catalogue(mid_game(api.game)))
    del own["limits"]
    assert api.ok("catalogue", state=saved_mid_game(api.game)).items() >= own.items()


@pytest.mark.parametrize("tiles", [24, 500])
def test_custom_boards_with_one_id_are_kept_apart(battle_api, tiles):
    custom = board(tiles, name="Ἡ Πόλις <b>")
    turn = battle_api.ok("new", players=battle.SEATS, board=custom, seed=1)
    turn = battle_api.ok("apply", state=turn["state"], action="roll")
    described = battle_api.ok("catalogue", state=turn["state"])["board"]
    assert load(described, battle.Board) == load(custom, battle.Board)
