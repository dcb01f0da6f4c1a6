import pytest

from byzantium_core import battle

from ..table import arrange, draw, land, play, refusal, sentences, spectator_view

OWNERS = {"constantinople": "al_sadin", "athens": "al_sadin", "smyrna": "demetrios"}
START = arrange()
MOVING = play(START, "roll", "die 3")
AT_ATHENS = land(arrange(armies=1), "athens")
BESIEGING = draw(arrange(owners={"smyrna": "al_sadin"}), "besiege")
SACKING = draw(arrange(owners=OWNERS), "sack")
REBELLING = draw(arrange("al_sadin demetrios", owners={"athens": "al_sadin"}), "rebellion")
VOTING = draw(arrange(rules={"deck": {"sack": 1}, "deck_end": "vote"}), "sack")
DRAWING = land(arrange(), "red")


@pytest.mark.parametrize(
    ("state", "notation", "code", "sentence"),
    [
        (MOVING, "move athens", "out_of_reach", "Athens is not 3 steps from here."),
        (
            MOVING, "move m1", "out_of_reach",
            "The mosaic tile 3 steps west of Athens is not 3 steps from here.",
        ),
        (
            MOVING, "move atens", "unknown_tile",
            "There is no tile 'atens'. Did you mean Athens?",
        ),
        (MOVING, "roll", "wrong_decision", "The game is waiting for 'move', not 'roll'."),
        (START, "die 6", "wrong_decision", "The game is waiting for 'roll', not 'die'."),
        (START, "end", "not_rolled", "Demetrios must roll before ending the turn."),
        (START, "gold", "no_gold", "Demetrios holds no Gold card."),
        (draw(START, "gold"), "roll", "already_rolled", "Demetrios has already rolled this turn."),
        (AT_ATHENS, "ability", "ability_unavailable", "Demetrios's ability does not apply here."),
        (
            arrange(ability_used=True), "ability", "ability_used",
            "Demetrios has already used the ability, which works once.",
        ),
        (AT_ATHENS, "capture smyrna", "not_here", "Demetrios has landed on Athens, not there."),
        (BESIEGING, "capture antioch", "not_nearest", "Antioch is not the nearest open city."),
        (BESIEGING, "capture smyrna", "city_owned", "Smyrna is not open: Al-Sadin owns it."),
        (
            BESIEGING, "capture constantinople", "capital_immune",
            "Constantinople is the capital, which this card cannot take.",
        ),
        (
            BESIEGING, "capture navy_west", "not_a_city",
            "The Navy tile 2 steps south-east of Constantinople is not a city.",
        ),
        (SACKING, "pass", "must_choose", "Demetrios cannot pass, and must choose a city."),
        (SACKING, "capture smyrna", "own_city", "Demetrios already owns Smyrna."),
        (SACKING, "capture antioch", "city_open", "Nobody owns Antioch, so it cannot be sacked."),
        (
            SACKING, "capture athens", "city_shielded",
            "Athens is safe while Al-Sadin holds the capital.",
        ),
        (REBELLING, "abandon smyrna", "not_your_city", "Al-Sadin does not own Smyrna."),
        (
            land(arrange(gold=10), "red"), "draw gold", "not_in_deck",
            "No Gain Gold card is left in the deck.",
        ),
        (play(VOTING, "stop", "stop"), "roll", "game_over", "The game is over."),
    ],
)  # fmt: skip
def test_an_illegal_action_says_why(state, notation, code, sentence):
    assert refusal(state, notation) == (code, sentence)


@pytest.mark.parametrize(
    ("state", "notation", "prompt", "label", "log"),
    [
        (START, "roll", "Demetrios, it is your turn.", "Roll the die", ""),
        (
            play(START, "roll"), "die 3", "Demetrios rolls the die.", "The die shows 3",
            "Demetrios rolls a 3.",
        ),
        (
            MOVING, "move m2", "Demetrios, move 3 steps.",
            "Move to the mosaic tile 1 step north-west of Athens",
            "Demetrios moves 3 steps to the mosaic tile 1 step north-west of Athens. "
            "It is Al-Sadin's turn.",
        ),
        (
            DRAWING, "draw plague", "Demetrios draws an action card.", "The card is Plague",
            "Demetrios draws Plague. Demetrios goes into quarantine at the quarantine tile "
            "2 steps north-east of Smyrna, and will miss a turn. It is Al-Sadin's turn.",
        ),
        (
            AT_ATHENS, "capture athens", "Demetrios, capture Athens or pass.",
            "Capture Athens for 1 Army",
            "Demetrios captures Athens with an Army. It is Al-Sadin's turn.",
        ),
        (
            land(arrange(armies=2), "constantinople"), "capture constantinople",
            "Demetrios, capture Constantinople or pass.", "Capture Constantinople for 2 Armies",
            "Demetrios captures Constantinople with two Armies. It is Al-Sadin's turn.",
        ),
        (
            SACKING, "capture constantinople", "Demetrios, choose a rival's city to sack.",
            "Capture Constantinople from Al-Sadin",
            "Demetrios captures Constantinople from Al-Sadin in a sack. It is Al-Sadin's turn.",
        ),
        (
            REBELLING, "ability", "Rebellion! Al-Sadin, choose a city to give up.",
            "Use the ability: put the Rebellion down",
            "Al-Sadin uses the ability to put down a Rebellion and lose no city. "
            "It is Demetrios's turn.",
        ),
        (
            play(VOTING, "stop"), "stop",
            "The deck is empty. Al-Sadin, vote to stop here or to continue.",
            "Vote to end the game",
            "Al-Sadin votes to stop. "
            "The deck has run out: Demetrios and Al-Sadin share the win with 0 points.",
        ),
    ],
)  # fmt: skip
def test_prompts_labels_and_sentences(state, notation, prompt, label, log):
    assert spectator_view(state).prompt == prompt
    assert battle.label(state, battle.parse_action(notation)) == label
    assert " ".join(sentences(state, notation)) == log


def test_a_position_reads_as_text():
    assert battle.render_text(
        spectator_view(arrange(owners=OWNERS, armies=2, gold=1))
    ).splitlines() == [
        "Round 1, Demetrios's turn",
        "  Demetrios: 1 point, 2 Armies, 1 Gold, ability ready, "
        "on the mosaic tile 2 steps west of Antioch",
        "    Cities: Smyrna",
        "  Al-Sadin: 3 points, 0 Armies, 0 Gold, ability ready, "
        "on the mosaic tile 1 step north-west of Smyrna",
        "    Cities: Athens, Constantinople",
        "Open cities: Antioch",
        "Unspent Navies: the Navy tile 2 steps south-east of Constantinople, "
        "the Navy tile 2 steps south-west of Antioch",
        "Deck: 47 cards, with 0 discarded",
    ]


def test_reprs_are_short_and_readable():
    assert repr(MOVING) == "<battle.State step 2, round 1, demetrios: move>"
    assert repr(MOVING.board) == "<Board test: 19 tiles, 4 cities>"
    assert (
        repr(spectator_view(MOVING))
        == "<battle.View for a spectator, step 2: Demetrios, move 3 steps.>"
    )
