import pytest

from byzantium_core import battle

from ..table import (
    RING,
    arrange,
    draw,
    events,
    first_player,
    land,
    make_board,
    options,
    play,
    spectator_view,
)


def test_players_go_in_the_order_given_from_their_own_starts():
    state = arrange("freydis demetrios jean_pierre")
    assert [player.tile for player in spectator_view(state).players] == ["m9", "home", "m7"]
    turns = []
    for _ in range(4):
        turns.append((battle.actor(state), spectator_view(state).round))
        state = land(state, "m1")
    assert turns == [("freydis", 1), ("demetrios", 1), ("jean_pierre", 1), ("freydis", 2)]


def test_every_players_turn_is_counted_the_current_one_too():
    state = arrange("freydis demetrios jean_pierre")
    assert battle.seats(state) == ("freydis", "demetrios", "jean_pierre")
    for turns in range(1, 8):
        assert battle.turns_played(state) == turns
        state = land(state, "m1")


def test_a_decision_is_asked_even_if_it_has_one_answer():
    assert options(arrange()) == ["roll"]


def test_a_roll_has_six_equal_outcomes():
    state = play(arrange(), "roll")
    assert battle.actor(state) == "chance"
    assert battle.chances(state) == tuple((battle.Die(face), 1) for face in range(1, 7))
    assert events(state, "die 5") == (battle.Rolled("demetrios", 5),)
    assert spectator_view(play(state, "die 5")).die == 5


def test_a_players_decision_has_no_chances():
    assert battle.chances(arrange()) == ()


def test_a_seeded_game_rolls_by_itself_and_counts_each_draw_from_the_seed():
    state = battle.new_game(["demetrios", "al_sadin"], seed=1)
    for _ in range(2):
        draws = state.draws
        state, (rolled,) = battle.apply(state, battle.parse_action("roll"))
        assert (rolled.die, state.draws) == (spectator_view(state).steps, draws + 1)
        state = play(state, options(state)[0])
        while options(state)[0] != "roll":
            state = play(state, options(state)[-1])


def test_the_seed_decides_the_roll():
    games = [battle.new_game(["demetrios", "al_sadin"], seed=seed) for seed in range(40)]
    assert {play(state, "roll").die for state in games} == {1, 2, 3, 4, 5, 6}


def test_having_rolled_and_holding_no_gold_the_turn_ends_unasked():
    state = play(arrange(), "roll", "die 1")
    assert events(state, "move m1")[-1] == battle.TurnStarted("al_sadin")
    assert options(play(state, "move m1")) == ["roll"]


def test_the_die_is_rolled_once_a_turn_and_only_then_may_the_turn_end():
    state = arrange(gold=1)
    assert options(state) == ["roll", "gold"]
    state = land(state, "m1")
    assert options(state) == ["gold", "end"]
    state = play(state, "end")
    assert (battle.actor(state), first_player(state).gold) == ("al_sadin", 1)


def test_gold_is_discarded_for_four_steps():
    state = arrange(gold=1)
    assert events(state, "gold") == (battle.GoldSpent("demetrios"),)
    state = play(state, "gold")
    assert options(state) == ["move athens", "move navy_east"]
    assert (first_player(state).gold, spectator_view(state).discard) == (0, {"gold": 1})


def test_gold_is_spent_before_or_after_the_roll_as_often_as_there_are_cards():
    state = play(arrange(gold=3), "gold", "move athens", "gold", "move home")
    state = play(state, "roll", "die 1", "move m1", "gold", "move m3")
    assert (battle.actor(state), first_player(state).tile) == ("al_sadin", "m3")


def test_gold_drawn_this_turn_may_be_spent_this_turn():
    assert options(draw(arrange(), "gold")) == ["gold", "end"]


def test_a_landing_by_gold_counts_like_one_by_the_die():
    state = play(arrange(gold=1, armies=1), "gold", "move athens")
    assert options(state) == ["capture athens", "pass"]
    assert options(play(state, "pass")) == ["roll"]
    assert (
        spectator_view(play(arrange(gold=1, tile="constantinople"), "gold", "move red")).phase
        == "draw"
    )


@pytest.mark.parametrize(
    ("face", "landings"),
    [(1, {"m1", "m9"}), (2, {"red", "antioch"}), (5, {"m3", "quay", "m7"})],
)
def test_a_move_is_exactly_that_many_steps_and_never_straight_back(face, landings):
    state = play(arrange(), "roll", f"die {face}")
    assert {action.tile for action in battle.legal_actions(state)} == landings


def test_a_pawn_turns_back_where_there_is_no_other_exit():
    state = play(arrange(tile="athens"), "roll", "die 2")
    assert options(state) == ["move red", "move athens", "move constantinople"]
    assert events(state, "move athens")[0].path == ("athens", "quay", "athens")


def test_each_move_may_set_off_along_any_exit():
    state = play(arrange(gold=2), "gold", "move athens", "gold")
    assert "move home" in options(state)


def test_a_one_way_road_is_walked_only_forward():
    assert options(play(arrange(board=make_board(">" + RING)), "roll", "die 2")) == ["move red"]


def test_a_road_listed_twice_is_one_exit():
    board = make_board(RING, "athens quay", "quay athens")
    assert "move athens" in options(play(arrange(board=board, tile="athens"), "roll", "die 2"))


def test_pawns_do_not_block():
    state = play(arrange(tile="navy_west"), "roll")
    assert "move m5" in options(play(state, "die 1"))
    assert "move smyrna" in options(play(state, "die 2"))


def test_a_moves_event_carries_the_path_walked():
    moved = events(play(arrange(), "roll", "die 3"), "move m2")[0]
    assert moved == battle.Moved("demetrios", ("home", "m1", "red", "m2"))


def test_of_two_walks_to_a_tile_the_one_by_the_tile_listed_first_is_reported():
    state = arrange(board=make_board(RING, "home lane red"))
    assert events(play(state, "roll", "die 2"), "move red")[0].path == ("home", "m1", "red")


@pytest.mark.parametrize("tile", ["m1", "ragusa"])
def test_landing_on_mosaic_or_the_quarantine_tile_does_nothing(tile):
    state = land(arrange(armies=2), tile)
    assert (battle.actor(state), first_player(state).quarantined) == ("al_sadin", False)


def test_tiles_passed_over_do_nothing():
    state = play(arrange(armies=1), "roll", "die 5", "move m3")
    assert (battle.actor(state), spectator_view(state).owners) == ("al_sadin", {})
    assert spectator_view(state).discard == {}
