from byzantium_core import Outcome, battle

from ..table import arrange, draw, events, first_player, land, options, play, spectator_view

ALL_BUT_ATHENS = {"constantinople": "al_sadin", "smyrna": "demetrios", "antioch": "demetrios"}


def last_card(deck_end, card="sack", players="demetrios al_sadin freydis", **arranged):
    return arrange(players, rules={"deck": {card: 1}, "deck_end": deck_end}, **arranged)


def test_the_game_ends_when_every_city_is_owned_and_the_highest_score_wins():
    state = land(arrange(armies=1, gold=1, owners=ALL_BUT_ATHENS), "athens")
    assert battle.outcome(state) is None
    result = Outcome(("demetrios",), {"demetrios": 3, "al_sadin": 2}, "conquest")
    assert events(state, "capture athens")[-1] == battle.GameEnded(result)
    state = play(state, "capture athens")
    assert (battle.outcome(state), battle.actor(state), options(state)) == (result, None, [])


def test_a_game_cut_off_in_the_middle_of_a_move_has_no_steps_left():
    state = play(arrange(rules={"max_actions": 1}), "roll", "die 3")
    assert (battle.outcome(state).reason, state.steps, state.stops) == ("limit", 0, 0)


def test_ties_share_the_win():
    state = arrange(armies=1, owners=ALL_BUT_ATHENS, rules={"capital_points": 3})
    result = battle.outcome(play(land(state, "athens"), "capture athens"))
    assert result.winners == ("demetrios", "al_sadin")
    assert (result.share("al_sadin"), result.share("freydis")) == (0.5, 0)


def test_conquest_is_checked_before_the_deck():
    state = draw(last_card("end", "besiege", owners=ALL_BUT_ATHENS), "besiege")
    assert battle.outcome(play(state, "capture athens")).reason == "conquest"


def test_deck_end_reshuffle_makes_the_discards_the_deck_and_leaves_hands_alone():
    state = land(arrange(armies=2, rules={"deck": {"army": 2, "sack": 1}}), "athens")
    state = land(play(state, "capture athens"), "red")
    state = play(state, "draw sack")
    assert battle.Reshuffled(2) in events(state, "capture athens")
    state = play(state, "capture athens")
    assert (spectator_view(state).deck, spectator_view(state).discard) == (
        {"army": 1, "sack": 1},
        {},
    )
    assert first_player(state).armies == 1


def test_deck_end_end_stops_the_game_once_the_last_card_is_resolved():
    state = draw(last_card("end", owners={"constantinople": "al_sadin"}), "sack")
    assert battle.outcome(state) is None
    assert battle.outcome(play(state, "capture constantinople")) == Outcome(
        ("demetrios",), {"demetrios": 2, "al_sadin": 0, "freydis": 0}, "deck"
    )


def test_deck_end_vote_starts_with_the_current_player_and_all_must_stop():
    state = draw(land(last_card("vote"), "m1"), "sack")
    for voter in ("al_sadin", "freydis", "demetrios"):
        assert (battle.actor(state), options(state)) == (voter, ["stop", "continue"])
        assert events(state, "stop")[0] == battle.Voted(voter, "stop")
        state = play(state, "stop")
    assert battle.outcome(state).reason == "deck"


def test_the_first_continue_reshuffles_and_play_goes_on():
    state = play(draw(last_card("vote"), "sack"), "stop")
    assert events(state, "continue") == (
        battle.Voted("al_sadin", "continue"),
        battle.Reshuffled(1),
        battle.TurnStarted("al_sadin"),
    )
    assert battle.actor(play(state, "continue")) == "al_sadin"


def test_after_a_vote_the_current_player_may_still_spend_gold():
    state = arrange(gold=1, rules={"deck": {"gold": 1, "sack": 1}, "deck_end": "vote"})
    state = play(draw(state, "sack"), "stop", "continue")
    assert (battle.actor(state), options(state)) == ("demetrios", ["gold", "end"])


def test_the_end_is_checked_before_plague_passes_the_turn():
    state = arrange(gold=1, rules={"deck": {"gold": 1, "plague": 1}, "deck_end": "vote"})
    state = draw(state, "plague")
    assert (battle.actor(state), options(state)) == ("demetrios", ["stop", "continue"])
    assert battle.actor(play(state, "continue")) == "al_sadin"


def test_max_actions_cuts_the_game_off_at_the_next_player_decision():
    state = land(arrange(owners={"athens": "al_sadin"}, rules={"max_actions": 2}), "red")
    assert battle.actor(state) == "chance"
    state = play(state, "draw sack")
    assert battle.outcome(state) == Outcome(("al_sadin",), {"demetrios": 0, "al_sadin": 1}, "limit")


def test_max_actions_does_not_count_chance_outcomes():
    state = draw(arrange(rules={"max_actions": 3}), "army")
    assert (state.step, battle.outcome(state)) == (4, None)


def test_a_game_that_ends_on_its_last_allowed_action_is_not_cut_off():
    state = land(arrange(armies=1, owners=ALL_BUT_ATHENS, rules={"max_actions": 3}), "athens")
    assert battle.outcome(play(state, "capture athens")).reason == "conquest"
