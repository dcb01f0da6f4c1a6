import pytest

from byzantium_core import battle

from ..table import arrange, draw, events, first_player, land, options, play, spectator_view


def test_demetrios_turns_greek_fire_on_any_open_ordinary_city_and_stays():
    state = draw(arrange(owners={"smyrna": "al_sadin"}), "greek_fire")
    assert options(state) == ["ability", "pass"]
    assert events(state, "ability") == (battle.AbilityUsed("demetrios"),)
    state = play(state, "ability")
    assert options(state) == ["capture athens", "capture antioch"]
    assert events(state, "capture antioch")[0] == battle.Captured(
        "demetrios", "antioch", "greek_fire", None
    )
    player = first_player(play(state, "capture antioch"))
    assert (player.tile, player.score, player.ability_used) == ("red", 1, True)


def test_demetrios_may_suffer_greek_fire_and_keep_his_ability():
    state = draw(arrange(), "greek_fire")
    assert events(state, "pass")[0] == battle.Passed("demetrios")
    player = first_player(play(state, "pass"))
    assert (player.tile, player.ability_used) == ("home", False)


def test_demetrios_is_not_asked_when_only_the_capital_is_open():
    owners = dict.fromkeys(["athens", "smyrna", "antioch"], "al_sadin")
    player = first_player(draw(arrange(owners=owners), "greek_fire"))
    assert (player.tile, player.ability_used) == ("home", False)


def test_al_sadin_may_put_down_a_rebellion():
    state = draw(arrange("al_sadin freydis", owners={"athens": "al_sadin"}), "rebellion")
    assert options(state) == ["abandon athens", "ability"]
    kept, lost = first_player(play(state, "ability")), first_player(play(state, "abandon athens"))
    assert (kept.score, kept.ability_used) == (1, True)
    assert (lost.score, lost.ability_used) == (0, False)


def test_al_sadin_is_not_asked_when_he_has_nothing_to_lose():
    state = draw(arrange("al_sadin freydis"), "rebellion")
    assert (battle.actor(state), first_player(state).ability_used) == ("freydis", False)


def test_jean_pierre_may_shrug_off_the_plague_and_play_on():
    state = draw(arrange("jean_pierre freydis", gold=1), "plague")
    assert options(state) == ["ability", "pass"]
    state = play(state, "ability")
    player = first_player(state)
    assert (player.tile, player.quarantined, player.ability_used) == ("red", False, True)
    assert options(state) == ["gold", "end"]


def test_jean_pierre_may_suffer_the_plague_and_keep_his_ability():
    state = draw(arrange("jean_pierre freydis"), "plague")
    assert events(state, "pass")[:2] == (
        battle.Passed("jean_pierre"),
        battle.PawnPut("jean_pierre", "ragusa", "plague"),
    )
    player = first_player(play(state, "pass"))
    assert (player.tile, player.quarantined, player.ability_used) == ("ragusa", True, False)


def test_freydis_may_capture_and_keep_the_army():
    state = land(arrange("freydis al_sadin", armies=1), "athens")
    assert options(state) == ["capture athens", "ability", "pass"]
    assert events(state, "ability")[1] == battle.Captured("freydis", "athens", "army", None)
    state = play(state, "ability")
    assert (first_player(state).armies, first_player(state).ability_used) == (1, True)
    assert (spectator_view(state).owners, spectator_view(state).discard) == (
        {"athens": "freydis"},
        {},
    )


def test_freydis_needs_an_army_to_use_her_ability():
    assert battle.actor(land(arrange("freydis al_sadin"), "athens")) == "al_sadin"


def test_freydis_ability_does_not_apply_to_the_capital():
    state = land(arrange("freydis al_sadin", armies=2), "constantinople")
    assert options(state) == ["capture constantinople", "pass"]


def test_freydis_ability_is_not_offered_where_a_capture_is_free():
    state = arrange("freydis al_sadin", armies=1, rules={"capture_needs_army": False})
    assert options(land(state, "athens")) == ["capture athens", "pass"]


OCCASIONS = {
    "demetrios": lambda state: draw(state, "greek_fire"),
    "al_sadin": lambda state: draw(state, "rebellion"),
    "jean_pierre": lambda state: draw(state, "plague"),
    "freydis": lambda state: land(state, "athens"),
}


@pytest.mark.parametrize("character", battle.SEATS)
@pytest.mark.parametrize("used", [False, True])
def test_each_ability_is_its_characters_own_and_works_once(character, used):
    rival = next(seat for seat in battle.SEATS if seat != character)
    state = arrange(
        f"{character} {rival}", owners={"smyrna": character}, armies=1, ability_used=used
    )
    offered = [
        owner for owner, occasion in OCCASIONS.items() if "ability" in options(occasion(state))
    ]
    assert offered == ([] if used else [character])
