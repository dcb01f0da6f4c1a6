import json
from pathlib import Path

from byzantium_core import Record, bots, dump, loads

SHORT = "play battle --bots greedy,random --seed 1 --rule max_actions=80 --save game.json"


def test_a_review_prints_the_chances_the_turning_points_and_the_decisions(byzantium):
    byzantium(SHORT)
    review = bots.review(loads(Path("game.json").read_bytes(), Record), seat="al_sadin")
    out = byzantium("review game.json --seat Al-Sadin").out
    assert f"{review.luck['demetrios']:+.1%}" in out
    assert review.decisions
    for each in (*review.turning_points, *review.decisions):
        assert f"Action {each.index + 1}, " in out
        assert each.text in out
    assert json.loads(byzantium("review game.json --seat al_sadin --json").out) == dump(review)


def test_a_record_that_was_changed_is_not_reviewed(byzantium):
    byzantium(SHORT)
    record = json.loads(Path("game.json").read_text())
    Path("game.json").write_text(json.dumps(record | {"actions": record["actions"][:5]}))
    assert "game.json: digest" in byzantium("review game.json").error


def test_a_hint_says_why_and_lists_the_other_choices(byzantium):
    out = byzantium("play wargame --bots human,human --seed 1", typed="hint\n").out
    lines = out[out.index("Try: ") :].splitlines()
    assert lines[1].startswith("Why: It ")
    assert lines[2] == "The best other choices:"
    assert all("%  " in line for line in lines[3:6])
