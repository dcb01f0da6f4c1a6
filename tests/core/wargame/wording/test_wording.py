"""Prompts, labels, sentences and refusals."""

import pytest

from byzantium_core import IllegalAction, wargame

from ..manual_game import COUNTERATTACK, MARGINAL, ManualGame, with_ally


def facing(**options):
    return ManualGame(byzantine="syria:FFF*", muslim="syria:WM", **options).operate(
        "byzantine_1", 3
    )


def test_an_attacks_label_gives_its_column_and_odds():
    assert facing(defense_points=True).label("attack muslim_1 raid") == (
        "Attack Muslim Force 1 (strength 2) on Raid, column 2: 1 in 6 Decisive Victory, "
        "1 in 6 Marginal Victory, 1 in 6 Counterattack, 3 in 6 no effect"
    )


def test_a_counterattacks_label_counts_a_counterattack_as_no_effect():
    game = facing().do("attack muslim_1 raid", COUNTERATTACK)
    assert game.label("attack byzantine_1 assault").endswith("Marginal Victory, 4 in 6 no effect")


def test_labels_give_costs_and_odds():
    game = ManualGame(byzantine="syria:FFFF").operate("byzantine_1")
    assert game.label("move arabia") == "Move to Arabia (2 OP)"
    assert game.label("besiege antioch") == "Besiege Antioch (2 OP): 3 in 6 to take it"
    assert ManualGame().label("recruit field_army") == "Recruit a Field Army (costs 3, upkeep 1)"
    game = ManualGame(byzantine="anatolia:F", muslim="syria:FM*", basileus_interception=True)
    assert game.operate("byzantine_1").do("move syria").label("intercept muslim_1") == (
        "Intercept with Muslim Force 1 in Syria "
        "(1 Field Army and 1 Militia, with the Basileus): 4 in 6"
    )


def test_a_prompt_says_who_decides_and_for_whom():
    assert facing().view.prompt == "Byzantine Force 1 is in Syria with 4 OP."
    assert with_ally(ManualGame()).until("frank").view.prompt == (
        "Frank (ally of the Byzantine), you have 26 Treasury Points to spend."
    )


def test_sentences_name_a_force_that_is_gone():
    game = facing().do("attack muslim_1 raid", MARGINAL)
    assert [wargame.describe(game.state, event) for event in game.events] == [
        "Byzantine Force 1 attacks Muslim Force 1 in Syria, on the Raid table.",
        "Byzantine Force 1 rolls 5 on Raid column 3: Marginal Victory.",
        "Muslim Force 1 in Syria loses 1 Warrior and 1 Militia, and is destroyed.",
        "The Byzantine loots a Treasury Point from the Muslim.",
    ]


def test_braces_in_a_name_stay_text():
    game = facing(change=lambda edition: edition["areas"][4].update(name="{power} {0}"))
    assert game.view.prompt == "Byzantine Force 1 is in {power} {0} with 4 OP."


@pytest.mark.parametrize(
    ("action", "code", "sentence"),
    [
        (wargame.Move("thrace"), "not_adjacent", "Thrace does not border Syria."),
        (wargame.Move("arbia"), "unknown_area", "Did you mean Arabia?"),
        (wargame.Besiege("antioch"), "city_defended", "The Muslim's Forces still guard Antioch."),
        (wargame.Attack("muslim_7", "raid"), "unknown_force", "There is no Force 'muslim 7'."),
        (wargame.Attack("muslim_1", "duel"), "not_an_action", "table: unknown value 'duel'"),
        (wargame.Move(["arabia"]), "not_an_action", "area: expected text"),
        (wargame.Buy(), "wrong_decision", "waiting for 'move', 'attack' or 'halt', not 'buy'"),
    ],
)
def test_a_refusal_says_why(action, code, sentence):
    with pytest.raises(IllegalAction) as refusal:
        wargame.apply(facing().state, action)
    assert refusal.value.code == code
    assert sentence in str(refusal.value)


def test_typed_notation_forgives_case_and_spacing():
    assert wargame.parse_action("Recruit  Field Army") == wargame.Recruit("field_army")
    assert wargame.parse_action("ATTACK Muslim-1 Raid") == wargame.Attack("muslim_1", "raid")


def test_the_text_shows_the_viewers_hand_and_every_force():
    state = facing().give("byzantine", "revolt").give("muslim", "tactics").state
    text = wargame.render_text(wargame.view(state, "byzantine"))
    assert "1 marker (Revolt)" in text
    assert "Tactics" not in text
    assert "Byzantine Force 1 in Syria: 3 Field Armies, with the Basileus, active with 4 OP" in text


def test_every_possible_action_has_a_label_in_any_position():
    for game in (ManualGame(3), facing().do("attack muslim_1 raid"), ManualGame(years=1).finish()):
        assert all(wargame.label(game.state, each) for each in wargame.all_actions(game.state))
    assert ManualGame().label("attack muslim_9 raid") == "Attack muslim_9 raid"


def test_tactics_and_treachery_say_what_they_would_change():
    game = facing().give("byzantine", "tactics").do("attack muslim_1 raid")
    assert "on Raid column 3" in game.view.prompt
    assert game.label("play tactics") == "Play Tactics: attack on column 5"
    game = ManualGame(byzantine="syria:FF").give("byzantine", "treachery").operate("byzantine_1")
    assert game.do("besiege antioch").label("play treachery") == (
        "Play Treachery: 4 in 6 to take the city, instead of 2"
    )


@pytest.mark.parametrize(("tribute", "terms"), [(0, "no tribute"), (4, "4 Treasury Points")])
def test_an_offer_of_a_truce_says_who_pays(tribute, terms):
    assert ManualGame(3).do(f"offer muslim {tribute}").view.prompt == (
        f"Muslim, the Byzantine offers a truce for the year, and would pay you {terms}."
    )


def test_the_text_warns_of_a_victory_by_constantinople():
    def warning(game):
        return wargame.render_text(game.view).partition(" wins by holding Constantinople at ")[2]

    game, brief = (ManualGame(muslim="thrace:FFFFFFFF", years=years) for years in (None, 1))
    assert not warning(game)
    for each in (game, brief):
        each.operate("muslim_1").do("besiege constantinople", "die 6")
    assert (warning(game), warning(brief)) == ("the end of this year and the next.", "")
    assert warning(game.until("byzantine", year=701)) == "this year's end."
