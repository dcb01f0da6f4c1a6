"""A state from the facts on a table."""

import pytest

from byzantium_core import InvalidData, battle, dump, load

PLAYERS = ["Demetrios", "Al-Sadin", "Freydis"]


def test_the_facts_are_placed_and_the_deck_is_worked_out():
    state = battle.position(
        PLAYERS,
        turn="Al-Sadin",
        pawns={"Al-Sadin": "Athens"},
        owners={"Athens": "Al-Sadin", "Dorostolon": None},
        hands={"Demetrios": {"Gold": 2, "armies": 1}},
        discard={"Greek Fire": 5, "Gain an Army": 1},
        abilities_used={"Demetrios"},
        quarantined=["Freydis"],
        spent_navies=["Western Navy"],
    )
    assert load(dump(state), battle.State) == state
    assert state.players == (
        battle.Player("demetrios", state.board.starts["demetrios"], 2, 1, True, False),
        battle.Player("al_sadin", "athens", 0, 0, False, False),
        battle.Player("freydis", state.board._track.quarantine, 0, 0, False, True),
    )
    assert (battle.actor(state), state.owners) == ("al_sadin", {"athens": "al_sadin"})
    assert (state.deck["army"], state.deck["gold"], "greek_fire" in state.deck) == (14, 8, False)
    assert state.navies == ("navy_east",)


@pytest.mark.parametrize(
    ("facts", "error"),
    [
        ({"turn": "jean_pierre"}, "turn: Jean-Pierre is not a seat"),
        ({"pawns": {"freydis": "Atens"}}, "pawns.freydis: .*did you mean Athens"),
        ({"pawns": {"Freydis": "athens", "freydis": "t1"}}, "pawns: 'freydis' is given twice"),
        ({"pawns": ["athens"]}, "pawns: expected an object"),
        ({"owners": {"t1": "freydis"}}, "owners: .* is not a city"),
        ({"owners": {"athens": "jean_pierre"}}, "owners.athens: Jean-Pierre is not a seat"),
        ({"owners": {each.id: "freydis" for each in battle.catalogue().cities}}, "owners: every"),
        ({"hands": {"freydis": {"gold": 11}}}, "hands: 11 Gain Gold cards"),
        ({"hands": {"freydis": {"gold": -1}}}, "hands.freydis.gold: "),
        ({"hands": {"freydis": {"army": 1}}}, "hands.freydis: .*did you mean Armies"),
        ({"discard": {"sack": 5}}, "discard: 5 Sack a City cards"),
        ({"discard": battle.Rules().deck}, "discard: no card is left"),
        ({"quarantined": ["demetrios"]}, "turn: Demetrios is in quarantine"),
        ({"quarantined": ["freydis"], "pawns": {"freydis": "t1"}}, "pawns.freydis: a quarantined"),
        ({"spent_navies": ["athens"]}, "spent_navies: Athens is not a Navy"),
    ],
)
def test_an_error_names_the_argument(facts, error):
    with pytest.raises(InvalidData, match=f"^{error}"):
        battle.position(PLAYERS, **facts)
