"""Every part of an answer names the same winners, once seats have resigned."""

from byzantium_core import dump, result_of
from tests.api.calling import mid_game, random_game


def test_a_resigned_seat_with_the_best_score_wins_nowhere_in_the_answer(api):
    game, (states, actions) = api.game, random_game(api.game)
    resigned = list(game.outcome(states[-1]).winners)
    result = dump(result_of(states[-1], resigned))
    body = {"state": dump(states[-2]), "viewers": game.SEATS, "include": ["standings"]}
    plain = api.ok("apply", **body, action=str(actions[-1]))
    for turn in (
        api.ok("apply", **body, action=str(actions[-1]), resigned=resigned),
        api.ok("replay", **body, actions=[str(actions[-1])], tags={"resigned": " ".join(resigned)}),
    ):
        assert turn["outcome"] == result != plain["outcome"]
        for told in (turn, *turn["seats"].values()):
            assert told["view"]["outcome"] == told["events"][-1]["outcome"] == result
            assert told["events"][-1]["text"] != plain["events"][-1]["text"]
            assert [told["standings"][seat]["win_chance"] for seat in resigned] == [0] * len(
                resigned
            )


def test_when_one_seat_is_left_the_game_is_over(api):
    state = mid_game(api.game)
    winner, *resigned = api.game.SEATS
    body = {"state": dump(state), "resigned": resigned}
    turn = api.ok("inspect", **body, viewers=api.game.SEATS)
    assert (turn["outcome"]["winners"], turn["outcome"]["reason"]) == ([winner], "resignation")
    assert (turn["actor"], turn["legal_actions"], turn["resigned"]) == (None, [], resigned)
    assert not any(seat["legal_actions"] for seat in turn["seats"].values())
    action = str(api.game.legal_actions(state)[0])
    assert api.refused("apply", 422, **body, action=action)["code"] == "game_over"
    watched = api.ok("autoplay", **body, bots=dict.fromkeys(api.game.SEATS, "random"))
    assert (watched["stopped"], watched["played"]) == ("game_over", [])
    drawn = api.post("render", **body).text
    assert "The game is over." in drawn
    assert (
        api.post("render", view=dump(api.game.view(state, None)), resigned=resigned).text == drawn
    )


def test_a_review_ends_on_the_result(api):
    state, (winner, *resigned) = mid_game(api.game), api.game.SEATS
    actions = [str(api.game.legal_actions(state)[0])]
    review = api.ok("review", state=dump(state), actions=actions, effort=1, resigned=resigned)
    assert review["win_chances"][-1][winner] == 1


def test_tags_are_read_as_a_record_reads_them(api):
    state, seat = mid_game(api.game), api.game.SEATS[0]
    for text, expected in ((seat, [seat]), (f"{seat} nearly did", [])):
        turn = api.ok("inspect", state=dump(state), tags={"resigned": text})
        assert (turn.get("resigned", []), turn["outcome"]) == (expected, None)


def test_a_seat_that_is_not_in_the_game_cannot_resign(api):
    state = dump(mid_game(api.game))
    assert api.refused("inspect", 422, state=state, resigned=["nobody"])["field"] == "resigned[0]"


def test_a_resigned_seat_has_no_chance_while_the_game_goes_on(api):
    state, seat = dump(mid_game(api.game)), api.game.SEATS[0]
    turn = api.ok("inspect", state=state, resigned=[seat], include=["standings"])
    chances = {seat: each["win_chance"] for seat, each in turn["standings"].items()}
    assert chances.pop(seat) == 0
    assert min(chances.values()) > 0
    assert round(sum(chances.values()), 9) == 1
