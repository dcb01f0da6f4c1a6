import pytest

from byzantium_core import InvalidData, battle


@pytest.mark.parametrize(
    ("typed", "notation"),
    [
        ("Move  Athens", "move athens"),
        ("\tROLL\r\n", "roll"),
        ("draw Greek Fire", "draw greek_fire"),
        ("move Navy-West", "move navy_west"),
        ("capture\N{NO-BREAK SPACE}Thessaloníki", "capture thessaloniki"),
        ("die 03", "die 3"),
    ],
)
def test_notation_forgives_case_spacing_and_accents(typed, notation):
    assert str(battle.parse_action(typed)) == notation


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("mvoe athens", "did you mean 'move'?"),
        ("move", "write it as 'move TILE'"),
        ("roll 6", "write it as 'roll'"),
        ("die six", "face: expected an integer"),
        ("die 0", "face: 0 is too small"),
        ("draw plage", "did you mean Plague?"),
        ("move 7", "there is no tile '7'"),
        ("   ", "unknown verb"),
        ("roll".ljust(101), "the limit is 100"),
        (None, "expected text"),
    ],
)
def test_bad_notation_is_explained(typed, message):
    with pytest.raises(InvalidData) as raised:
        battle.parse_action(typed)
    assert message in str(raised.value)
    assert raised.value.code == "invalid_notation"
