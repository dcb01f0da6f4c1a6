"""Each limit in the catalogue is the one that the contract states and the service holds to."""

import pytest

from byzantium_core import dump
from tests.api.calling import random_game, saved_mid_game
from tests.contract.document import request_of, validator


def bodies(game):
    """By limit: a route, and its body for a given amount."""
    state, over = saved_mid_game(game), dump(random_game(game)[0][-1])
    set_up = {"players": list(game.SEATS)}
    return {
        "effort": lambda n: (
            "autoplay",
            {"state": over, "bots": {game.SEATS[0]: {"name": "search", "effort": n}}},
        ),
        "actions": lambda n: ("new", {**set_up, "rules": {"max_actions": n}}),
        "seed": lambda n: ("new", {**set_up, "seed": "x" * n}),
        "notation": lambda n: (
            "apply",
            {"state": state, "action": str(random_game(game, 200)[1][state["step"]]).ljust(n)},
        ),
        "match_text": lambda n: ("match", {"state": state, "text": "x" * n}),
        "png_width": lambda n: ("render", {"state": state, "width": n}),
    }


@pytest.mark.parametrize(
    "limit", ["effort", "actions", "seed", "notation", "match_text", "png_width"]
)
def test_the_most_is_taken_and_one_more_breaks_the_schema(api, limit):
    most = api.ok("catalogue")["limits"][limit]
    for amount, status in ((most, 200), (most + 1, 400)):
        route, body = bodies(api.game)[limit](amount)
        assert api.post(route, **body).status_code == status
        assert validator(request_of(api, route)["schema"]).is_valid(body) == (status == 200)


def test_a_replay_of_one_action_more_than_the_limit_is_too_much_work(api):
    most, state = api.ok("catalogue")["limits"]["replay_actions"], saved_mid_game(api.game)
    assert api.refused("replay", 422, state=state, actions=["x"] * most)["field"] == "actions[0]"
    for count in (most + 1, 100_001):
        refusal = api.refused("replay", 422, state=state, actions=["x"] * count)
        assert refusal["code"] == "work_limit"


def test_a_game_starts_at_each_bound_of_each_rule_option(api):
    numbers = [each for each in api.ok("catalogue")["rule_options"] if each["kind"] == "integer"]
    assert numbers
    for option in numbers:
        for bound in (option["low"], option["high"]):
            api.ok("new", players=api.game.SEATS, rules={option["name"]: bound})
