"""What the web board shows of the choices while hands are covered must not depend on a hand."""

import json
import re
from random import Random

from attrs import evolve

from byzantium_core import Record, wargame
from byzantium_core.wargame._model.pieces import EVENTS, MARKERS
from generators.rules_pages import WEB

SCRIPT = (WEB / "wargame" / "choices.js").read_text(encoding="utf-8")
TELLING = json.loads(re.search(r"TELLING_NOTES = (\[.*?\])", SCRIPT)[1])
HELD = [marker for marker in MARKERS if marker not in EVENTS]
FORCES = {
    "byzantine": [
        {"area": "cilicia", "units": {"field_army": 4}, "basileus": True},
        {"area": "syria", "units": {"field_army": 3}},
    ],
    "muslim": [{"area": "cilicia", "units": {"field_army": 3, "warrior": 3}, "basileus": True}],
}


def covered(state):
    """Each choice that plays no marker, with its label and its preview less the telling notes."""
    shown = []
    for action in wargame.legal_actions(state):
        if not isinstance(action, wargame.Play):
            preview = wargame.preview(state, action)
            notes = tuple(note for note in preview.notes if note.code not in TELLING)
            shown.append((wargame.label(state, action), evolve(preview, notes=notes)))
    return wargame.view(state, None), shown


def holding(state, power, marker):
    powers = [evolve(p, markers=(marker,)) if p.power == power else p for p in state.powers]
    return evolve(state, powers=tuple(powers))


def test_the_covered_choices_are_the_same_for_any_two_hands_of_one_size():
    decisions = set()
    for seed in range(6):
        rng = Random(seed)
        state = wargame.position(
            ["byzantine", "muslim"],
            seed=seed,
            rules=wargame.Rules(new_stratagems=True),
            turn="byzantine",
            phase="recruitment",
            forces=FORCES,
            hands={"byzantine": ["revolt"], "muslim": ["revolt"]},
        )
        for _ in range(16):
            decisions.add(state.stack[-1].kind)
            for power in FORCES:
                if len(state._power(power).markers) == 1:
                    usual = covered(state)
                    assert all(covered(holding(state, power, each)) == usual for each in HELD)
            legal = wargame.legal_actions(state)
            plain = [a for a in legal if str(a).split()[0] not in ("play", "buy", "recruit")]
            warlike = [a for a in plain if str(a).startswith(("attack", "besiege", "act", "roll"))]
            state = wargame.apply(state, rng.choice(warlike or plain)).state
    assert decisions >= {"spend", "command", "operate", "ambush", "tactics", "treachery"}


def test_an_area_that_takes_one_recruit_says_so():
    start = wargame.position(
        ["byzantine", "muslim"], seed=1, turn="byzantine", phase="recruitment", forces=FORCES
    )
    state = Record.of(start, ["recruit militia"]).replay()
    for place in wargame.legal_actions(state):
        noted = "one_recruit" in [note.code for note in wargame.preview(state, place).notes]
        again = Record.of(state, [place, "recruit militia"]).replay()
        assert noted == (place not in wargame.legal_actions(again))
        assert noted or place.area != "syria"
