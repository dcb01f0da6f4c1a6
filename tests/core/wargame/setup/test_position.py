"""A state from the facts on a table."""

import pytest

from byzantium_core import InvalidData, dump, load, wargame

from ...conformance.playing import playthrough

DUEL = ["Byzantine", "Muslim"]
START = wargame.new_game(DUEL, seed=1)


def force(area="Thrace", **more):
    return {"area": area, "units": {"Field Army": 1}, **more}


def test_the_facts_stand_as_given_and_the_game_plays_on():
    state = wargame.position(
        [*DUEL, "Frank"],
        seed=1,
        rules=wargame.Rules(years=2, colonies=True, new_stratagems=True),
        year=START.year + 1,
        turn="Muslim",
        control={"Thrace": "Muslim"},
        forces={"Muslim": [force(basileus=True), force("The Caliphate")], "Khazar": []},
        treasuries={"Muslim": 7},
        scores={"Muslim": -3},
        hands={"Muslim": ["Tactics", "Forced March"]},
        used={"Plague": 1},
        allies={"Khazar": "Frank"},
        colonies=["Thrace"],
        truces=[("Frank", "Muslim")],
        capital_holder="Byzantine",
        leadership="muslim_2",
    )
    assert load(dump(state), wargame.State) == state
    muslim = state._power("muslim")
    assert (wargame.actor(state), state.stack[-1].kind) == ("muslim", "spend")
    assert (muslim.treasury, muslim.score, muslim.markers) == (7, -3, ("forced_march", "tactics"))
    assert state.control["thrace"] == state.cities["constantinople"] == "muslim"
    placed = {each.id: each.area for each in state.forces if each.power in ("muslim", "khazar")}
    assert placed == {"muslim_1": "thrace", "muslim_2": "caliphate"}
    assert state.cup.get("tactics", 0) == START.cup["tactics"] - 1
    assert state._power("khazar").seat == "frank"
    assert wargame.opening(state) == ()
    *_, (_, _, last) = playthrough(wargame, state, 1)
    assert load(dump(last.state), wargame.State).ending


def test_a_phase_says_whether_income_is_still_to_come():
    facts = {"turn": "byzantine", "treasuries": {"byzantine": 1}}
    assert wargame.position(DUEL, **facts, phase="income")._power("byzantine").treasury > 1
    state = wargame.position(DUEL, **facts, phase="operations")
    assert (state._power("byzantine").treasury, state.stack[-1].kind) == (1, "command")


def test_losing_a_city_loses_its_area():
    state = wargame.position(DUEL, cities={"Constantinople": "Muslim"})
    assert (state.cities["constantinople"], state.control.get("thrace")) == ("muslim", None)


@pytest.mark.parametrize(
    ("facts", "error"),
    [
        ({"year": 3}, "year: this game runs from"),
        ({"turn": "frank"}, "turn: Frank is not a seat or ally"),
        ({"phase": "siege"}, "phase: unknown value"),
        ({"control": {"Trace": "muslim"}}, "control: .*did you mean Thrace"),
        ({"control": {"thrace": "muslim"}, "cities": {"constantinople": None}}, "control.thrace"),
        ({"cities": {"constantinople": "goth"}}, "cities.constantinople: unknown power"),
        ({"forces": {"frank": [force("caliphate")]}}, r"forces.frank\[0\].area"),
        ({"forces": {"muslim": [force(units={})]}}, r"forces.muslim\[0\].units"),
        ({"forces": {"muslim": [force()] * 3}}, "forces"),
        (
            {"forces": {"muslim": [force(units={"field_army": 99})]}},
            "forces: the Muslim has 99",
        ),
        ({"treasuries": {"muslim": -1}}, "treasuries.muslim"),
        ({"scores": {"frank": 1}}, "scores: Frank is not a seat"),
        ({"hands": {"frank": ["tactics"]}}, "hands.frank: the Frank is neutral"),
        ({"hands": {"muslim": ["plague"]}}, "hands.muslim: an event"),
        ({"hands": {"muslim": ["ambush"]}}, "hands.muslim: needs 1 Ambush"),
        ({"used": {"peace": 99}}, "used: needs 99"),
        ({"allies": {"muslim": "byzantine"}}, "allies: Muslim is not an unplayed power"),
        ({"limited_allies": ["frank"]}, "limited_allies: this game has no Limited Alliance"),
        ({"colonies": ["thrace"]}, "colonies: this game has no colonies"),
        ({"truces": [DUEL]}, "truces: a truce joins"),
        ({"withdrawn": ["muslim"]}, "withdrawn: a player"),
        ({"leadership": "muslim_2"}, "leadership: needs 1"),
    ],
)
def test_an_error_names_the_argument(facts, error):
    with pytest.raises(InvalidData, match=f"^{error}"):
        wargame.position(DUEL, **facts)
