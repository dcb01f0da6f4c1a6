from unittest.mock import ANY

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

ORDINARY = dict.fromkeys(["athens", "smyrna", "antioch"], "al_sadin")


def test_the_deck_holds_fifty_cards():
    assert battle.Rules().deck == {
        "army": 16,
        "gold": 10,
        "besiege": 6,
        "greek_fire": 5,
        "rebellion": 5,
        "plague": 4,
        "sack": 4,
    }


def test_porphyry_draws_one_of_the_cards_left():
    state = land(arrange(armies=2, rules={"deck": {"army": 2, "gold": 3, "sack": 1}}), "red")
    assert battle.chances(state) == ((battle.Draw("gold"), 3), (battle.Draw("sack"), 1))
    assert events(state, "draw gold") == (battle.CardDrawn("demetrios", "gold"),)


def test_gold_and_armies_are_kept_face_up():
    state = draw(arrange(armies=1), "army")
    assert battle.view(state, "al_sadin").players[0].armies == 2
    assert (spectator_view(state).deck["army"], spectator_view(state).discard) == (14, {})
    assert battle.view(draw(arrange(), "gold"), "al_sadin").players[0].gold == 1


@pytest.mark.parametrize("card", ["besiege", "sack", "rebellion", "plague", "greek_fire"])
def test_the_other_five_cards_are_discarded_as_they_are_drawn(card):
    state = draw(arrange(), card)
    assert spectator_view(state).discard == {card: 1}
    assert spectator_view(state).deck[card] == battle.Rules().deck[card] - 1


def test_besiege_captures_the_nearest_open_city_and_puts_the_pawn_there():
    state = draw(arrange(), "besiege")
    assert options(state) == ["capture athens"]
    assert events(state, "capture athens")[:2] == (
        battle.PawnPut("demetrios", "athens", "besiege"),
        battle.Captured("demetrios", "athens", "besiege", None),
    )
    state = play(state, "capture athens")
    assert (first_player(state).tile, spectator_view(state).owners) == (
        "athens",
        {"athens": "demetrios"},
    )


def test_besiege_never_takes_the_capital():
    assert options(draw(arrange(owners={"athens": "al_sadin"}), "besiege")) == ["capture antioch"]


def test_besiege_lets_the_player_choose_between_cities_equally_near():
    state = draw(arrange(board=make_board(RING, "red pass smyrna")), "besiege")
    assert options(state) == ["capture athens", "capture smyrna"]


def test_besiege_heeds_one_way_roads():
    state = arrange(board=make_board(">" + RING), owners={"athens": "al_sadin"})
    assert options(draw(state, "besiege")) == ["capture smyrna"]


@pytest.mark.parametrize(
    ("card", "owners"),
    [
        pytest.param("besiege", ORDINARY, id="besiege_with_no_open_ordinary_city"),
        pytest.param("sack", {"athens": "demetrios"}, id="sack_with_no_exposed_city"),
        pytest.param("rebellion", ORDINARY, id="rebellion_with_no_city"),
        pytest.param(
            "rebellion",
            {"athens": "demetrios", "constantinople": "demetrios"},
            id="rebellion_with_the_capital",
        ),
    ],
)
def test_a_card_has_no_effect(card, owners):
    state = land(arrange(owners=owners), "red")
    assert battle.NoEffect("demetrios", card, ANY) in events(state, f"draw {card}")
    state = play(state, f"draw {card}")
    assert (battle.actor(state), first_player(state).tile) == ("al_sadin", "red")
    assert spectator_view(state).owners == owners


def test_sack_must_take_an_exposed_city_and_the_pawn_stays():
    state = draw(arrange(owners={"smyrna": "al_sadin", "athens": "demetrios"}), "sack")
    assert options(state) == ["capture smyrna"]
    assert events(state, "capture smyrna")[0] == battle.Captured(
        "demetrios", "smyrna", "sack", "al_sadin"
    )
    state = play(state, "capture smyrna")
    assert (first_player(state).tile, first_player(state).score) == ("red", 2)


def test_rebellion_opens_a_city_of_the_players_choice():
    owners = {"athens": "demetrios", "smyrna": "al_sadin", "antioch": "demetrios"}
    state = draw(arrange(owners=owners), "rebellion")
    assert options(state) == ["abandon athens", "abandon antioch"]
    assert events(state, "abandon antioch")[0] == battle.Abandoned("demetrios", "antioch")
    assert set(spectator_view(play(state, "abandon antioch")).owners) == {"athens", "smyrna"}


def test_plague_puts_the_pawn_in_quarantine_and_ends_the_turn_at_once():
    state = draw(arrange(gold=1), "plague")
    assert (first_player(state).tile, first_player(state).quarantined) == ("ragusa", True)
    assert battle.actor(state) == "al_sadin"


def test_plague_drawn_before_the_roll_forfeits_the_roll():
    state = play(arrange(gold=1, tile="constantinople"), "gold", "move red", "draw plague")
    assert battle.actor(state) == "al_sadin"


def test_a_skipped_turn_is_passed_over_without_a_decision_and_clears_quarantined():
    state = play(draw(arrange(), "plague"), "roll", "die 2")
    assert events(state, "move m4")[1:] == (
        battle.TurnSkipped("demetrios"),
        battle.TurnStarted("al_sadin"),
    )
    state = play(state, "move m4")
    assert not first_player(state).quarantined
    assert battle.actor(land(state, "m1")) == "demetrios"


def test_when_everyone_is_quarantined_each_misses_one_turn():
    state = draw(draw(arrange(), "plague"), "plague")
    assert (battle.actor(state), spectator_view(state).round) == ("demetrios", 3)
    assert not any(player.quarantined for player in spectator_view(state).players)


def test_greek_fire_puts_the_pawn_on_its_start_and_the_turn_goes_on():
    state = land(arrange("freydis al_sadin", gold=1), "red")
    assert events(state, "draw greek_fire")[1] == battle.PawnPut("freydis", "m9", "greek_fire")
    state = play(state, "draw greek_fire")
    assert (first_player(state).tile, options(state)) == ("m9", ["gold", "end"])


@pytest.mark.parametrize("start", ["red", "athens", "navy_west"])
def test_being_put_on_a_tile_is_not_a_landing(start):
    board = make_board(RING, starts={"freydis": start, "al_sadin": "home"})
    state = arrange("freydis al_sadin", board=board, armies=1)
    assert options(state) == ["roll"]
    assert battle.actor(draw(state, "greek_fire")) == "al_sadin"
