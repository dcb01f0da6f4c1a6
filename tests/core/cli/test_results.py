"""Records as rooms store them, in which a seat resigned."""

from pathlib import Path

import pytest
from attrs import evolve

from byzantium_core import Record, battle, dumps, wargame

from ..test_result import finished_game


def test_the_seat_that_resigned_is_not_told_as_the_winner(byzantium):
    record = finished_game()
    scores = battle.outcome(record.replay()).scores
    first, second, _ = sorted(scores, key=scores.get, reverse=True)
    Path("room.json").write_text(dumps(evolve(record, tags={"resigned": first})))
    told = byzantium("replay room.json").out
    assert told.count(" wins with ") == 1
    assert f" wins with {scores[second]} points" in told
    assert f"{first} resigned; won by {second} (conquest)." in told


@pytest.mark.parametrize("game", [battle, wargame])
@pytest.mark.parametrize("command", ["replay", "check", "review", "play {} --resume"])
def test_a_game_that_a_resignation_ended_is_over(byzantium, game, command):
    first, second = game.SEATS[:2]
    tags = {first: "human", second: "human", "resigned": first, "winners": second}
    record = evolve(Record.of(game.new_game([first, second], seed=1)), tags=tags)
    Path("room.json").write_text(dumps(record))
    ran = byzantium(command.format(game.ID), "room.json", typed="1\n")
    assert f"{first} resigned; won by {second} (resignation)." in ran.out
    assert "> " not in ran.out
    assert "Resume" not in ran.out
    assert Path("room.json").read_text().strip() == dumps(record)
