"""Refusals reach players, so they use printed names. Ids stay in `field` and `code`."""

import re
from itertools import islice

import pytest

from byzantium_core import GAMES, ByzantiumError, IllegalAction, InvalidData, battle, wargame
from tests.core.conformance.playing import kind_of_decision, playthrough

DUEL = {"battle": ["demetrios", "al_sadin"], "wargame": ["byzantine", "muslim"]}
SEATS = "|".join(seat for game in GAMES.values() for seat in game.SEATS)
AN_ID = re.compile(rf"\w_\w|\b({SEATS})\b")


def force(area, **units):
    return {"area": area, "units": units}


POSITIONS = [
    (battle, {"turn": "al sadn"}, "turn", "unknown seat 'al sadn'; did you mean Al-Sadin?"),
    (battle, {"turn": "jean_pierre"}, "turn", "Jean-Pierre is not a seat in this game; expected"),
    (battle, {"owners": {"navy_west": "demetrios"}}, "owners", "Western Navy is not a city"),
    (battle, {"pawns": {"al_sadin": "westrn navy"}}, "pawns.al_sadin", "mean Western Navy?"),
    (battle, {"spent_navies": ["athens"]}, "spent_navies", "Western Navy or Eastern Navy"),
    (battle, {"discard": {"greek_fire": 40}}, "discard", "40 Greek Fire cards"),
    (battle, {"quarantined": ["al_sadin"], "turn": "al_sadin"}, "turn", "Al-Sadin is in quar"),
    (battle, {"players": ["al_sadin", "Al-Sadin"]}, "players[1]", "Al-Sadin cannot play twice"),
    (battle, {"players": ["al_sadin", "jean pier"]}, "players[1]", "did you mean Jean-Pierre?"),
    (wargame, {"players": ["byzantine", "franks"]}, "players[1]", "did you mean Frank?"),
    (wargame, {"players": ["byzantine", "byzantine"]}, "players", "Byzantine appears 2 times"),
    (
        wargame,
        {"limited_allies": ["khazar"], "rules": wargame.Rules(limited_alliance=True)},
        "limited_allies",
        "Khazar is not an ally in this game",
    ),
    (wargame, {"allies": {"muslim": "byzantine"}}, "allies", "expected Khazar or Frank"),
    (
        wargame,
        {"forces": {"byzantine": [force("thrace", field_army=24)]}},
        "forces",
        "the Byzantine has 24 Field Armies",
    ),
    (wargame, {"forces": {"frank": [force("sicily", warrior=1)] * 60}}, "forces", "60 Warriors"),
    (
        wargame,
        {"forces": {"frank": [force("sicily", warrior=1)] * 3}},
        "forces",
        "3 Loyal Frank Forces in Sicily",
    ),
    (
        wargame,
        {"forces": {"frank": [force("Khazaria", warrior=1)]}},
        "forces.frank[0].area",
        "Khazaria is not a place for Frank Forces",
    ),
    (
        wargame,
        {"control": {"thrace": "frank"}, "cities": {"constantinople": "muslim"}},
        "control.thrace",
        "the Frank does not hold Constantinople",
    ),
    (
        wargame,
        {"colonies": ["croatia"], "rules": wargame.Rules(colonies=True)},
        "colonies",
        "nobody controls Croatia",
    ),
    (wargame, {"used": {"forced_march": 9}}, "used", "9 Forced March markers"),
    (wargame, {"hands": {"frank": ["tactics"]}}, "hands.frank", "the Frank is neutral"),
    (wargame, {"withdrawn": ["frank", "frank"]}, "withdrawn", "Frank appears 2 times"),
    (
        wargame,
        {"leadership": "Frank Force 1", "rules": wargame.Rules(new_stratagems=True)},
        "leadership",
        "Frank Force 1 is not",
    ),
]


@pytest.mark.parametrize(("game", "facts", "field", "words"), POSITIONS)
def test_a_position_is_refused_in_printed_names(game, facts, field, words):
    with pytest.raises(InvalidData) as caught:
        game.position(**{"players": DUEL[game.ID], **facts})
    assert caught.value.field == field
    assert words in caught.value.message
    assert not AN_ID.search(caught.value.message)


@pytest.mark.parametrize(
    ("game", "text", "words"),
    [
        (battle, "move 12", "there is no tile '12'"),
        (battle, "move Αθήναι", "there is no tile 'Αθήναι'"),
        (battle, "draw greek fier", "did you mean Greek Fire?"),
        (wargame, "recruit feild army", "unknown unit 'feild army'; did you mean Field Army?"),
        (wargame, "choose rome", "expected Byzantine, Frank, Khazar or Muslim"),
    ],
)
def test_notation_is_refused_in_printed_names(game, text, words):
    with pytest.raises(InvalidData) as caught:
        game.parse_action(text)
    assert caught.value.message.endswith(words)


def test_a_name_that_is_not_the_id_comes_with_a_spelling_that_works():
    state = battle.position(DUEL["battle"], manual_chance=True, pawns={"demetrios": "t10"})
    state = battle.apply(battle.apply(state, battle.Roll()).state, battle.Die(1)).state
    with pytest.raises(IllegalAction, match=r"Did you mean Western Navy, written 'navy-west'\?$"):
        battle.apply(state, battle.parse_action("move Western Navy"))
    assert battle.parse_action("move navy-west") in battle.legal_actions(state)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_illegal_action_is_refused_with_an_id(game):
    rules = wargame.Rules.sariego(2) if game is wargame else None
    start = game.new_game(DUEL[game.ID], manual_chance=True, rules=rules)
    states = (state for state, _, _ in islice(playthrough(game, start, 1), 600))
    messages = set()
    for state in {kind_of_decision(game, state): state for state in states}.values():
        for action in game.all_actions(state) + game.all_chances(state):
            try:
                game.apply(state, action)
            except ByzantiumError as error:
                messages.add(str(error))
    assert len(messages) > 100
    assert [each for each in messages if AN_ID.search(re.sub(r"'[\w -]+'", "", each))] == []
    assert not any("_" in each for each in messages)
