import pytest
from attrs import evolve

from byzantium_core import InvalidData, Outcome, Record, battle, bots, wargame
from byzantium_core._play.resignation import after_resignations

SCORES = {"a": 9, "b": 4, "c": 4, "d": 1}


def won_by(*winners, reason="conquest"):
    return Outcome(winners, SCORES, reason)


@pytest.mark.parametrize(
    ("outcome", "resigned", "result"),
    [
        (won_by("a"), "", won_by("a")),
        (won_by("a"), "b", won_by("a")),
        (won_by("a"), "a", won_by("b", "c")),
        (won_by("a"), "a a b", won_by("c")),
        (won_by("b", "c"), "b", won_by("c")),
        (won_by("d"), "b", won_by("d")),
        (None, "a b", None),
        (None, "a b c", won_by("d", reason="resignation")),
        (None, "d c a b", won_by("b", reason="resignation")),
    ],
)
def test_a_resigned_seat_cannot_win_and_the_last_seat_left_does(outcome, resigned, result):
    assert after_resignations(outcome, SCORES, resigned.split()) == result


def test_only_a_seat_can_resign():
    with pytest.raises(InvalidData, match="resigned: unknown seat 'e'"):
        after_resignations(None, SCORES, ["e"])


def finished_game():
    start = battle.new_game(battle.SEATS[:3], seed=1)
    seated = dict.fromkeys(battle.seats(start), bots.make("greedy"))
    return Record.of(start, [action for action, _ in bots.play(start, seated, "1")])


def test_a_records_result_passes_over_the_seat_that_resigned():
    record = finished_game()
    outcome = battle.outcome(record.replay())
    assert record.result() == outcome
    first, second, third = sorted(outcome.scores, key=outcome.scores.get, reverse=True)
    assert outcome.scores[second] > outcome.scores[third]
    resigned = evolve(record, tags={"resigned": first, "winners": second})
    assert resigned.result() == evolve(outcome, winners=(second,))
    assert resigned.undo().tags == {"resigned": first}
    assert resigned.undo().result() is None


@pytest.mark.parametrize("game", [battle, wargame])
def test_a_record_that_a_resignation_ended_is_over_until_it_is_undone(game):
    first, second = game.SEATS[:2]
    start = game.new_game([first, second], seed=1)
    played = Record.of(start, game.legal_actions(start)[:1])
    record = evolve(played, tags={"resigned": first, "winners": second})
    assert (record.result().winners, record.result().reason) == ((second,), "resignation")
    assert record.undo(0) == record
    assert record.undo() == Record.of(start)
    assert evolve(played, tags={"resigned": f"{first} nearly did"}).result() is None
