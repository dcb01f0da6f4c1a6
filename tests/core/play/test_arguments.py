"""A function that is handed the wrong kind of thing says so, in every game."""

from inspect import isfunction, signature

import pytest

from byzantium_core import InvalidData, battle, dump, wargame

each_game = pytest.mark.parametrize("game", [battle, wargame], ids=lambda game: game.ID)

ALSO_TAKE_A_VIEW = {
    "all_actions", "all_chances", "catalogue", "describe", "observation_slices", "seats",
}  # fmt: skip


def first_step(game):
    start = game.new_game(game.SEATS[:2], seed=1)
    return start, game.apply(start, game.legal_actions(start)[0])


def calls(game, first):
    """By name, each public function that begins with this parameter, with the rest filled in."""
    start, step = first_step(game)
    others = {
        "action": game.legal_actions(start)[0],
        "event": (*game.opening(start), *step.events)[0],
        "seat": None,
        "text": "1",
    }
    found = {}
    for name in game.__all__:
        if isfunction(function := getattr(game, name)):
            head, *rest = signature(function).parameters
            if head == first:
                given = {each: others[each] for each in rest if each in others}
                found[name] = lambda value, call=function, given=given: call(value, **given)
    return found


def refusal(call, *arguments):
    with pytest.raises(InvalidData) as raised:
        call(*arguments)
    return str(raised.value)


@each_game
def test_a_state_in_place_of_a_view(game):
    start, _ = first_step(game)
    assert {refusal(call, start) for call in calls(game, "view").values()} == {
        f"view: expected a {game.ID} view, got {game.ID}.State; `view(state, seat)` gives one"
    }


@each_game
def test_a_view_in_place_of_a_state(game):
    start, _ = first_step(game)
    view = game.view(start, None)
    tolerant = ALSO_TAKE_A_VIEW | ({"turns_played"} if game is wargame else set())
    for name, call in calls(game, "state").items():
        if name in tolerant:
            assert call(view) == call(start)
        else:
            assert refusal(call, view) == (
                f"state: expected a {game.ID} state, got {game.ID}.View; "
                "`sample(view)` gives a state that fits it"
            )


@each_game
def test_what_apply_returned_or_a_dump_in_place_of_a_state(game):
    start, step = first_step(game)
    for call in calls(game, "state").values():
        assert "got Transition; `apply` returns a pair" in refusal(call, step)
        assert "got dict; `load` reads one" in refusal(call, dump(start))


@pytest.mark.parametrize(("game", "other"), [(battle, wargame), (wargame, battle)])
def test_a_state_of_the_other_game(game, other):
    start, _ = first_step(other)
    for name, call in calls(game, "state").items():
        if name != "outcome":  # Any game that is still running has none.
            assert (
                refusal(call, start) == f"state: expected a {game.ID} state, got {other.ID}.State"
            )


@each_game
def test_text_in_place_of_an_action_and_an_action_in_place_of_an_event(game):
    start, _ = first_step(game)
    assert refusal(game.label, start, "end") == (
        f"action: expected a {game.ID} action, got str; `parse_action` reads one from text"
    )
    assert refusal(game.describe, start, game.End()) == (
        f"event: expected a {game.ID} event, got {game.ID}.End"
    )


def test_what_apply_returned_does_not_pass_through_redact_with_its_secrets():
    _, step = first_step(wargame)
    assert refusal(wargame.redact, step, None) == (
        "event: expected a wargame event, got wargame.State"
    )
