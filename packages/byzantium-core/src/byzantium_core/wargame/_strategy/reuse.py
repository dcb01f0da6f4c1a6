"""Carrying an assessment over from one decision to the next.

Most decisions in a turn change only the deciding power's own Forces and treasury. What the areas
are worth, and how threatened they are, depend on neither.
"""

import threading
from typing import Final

from .._model.pieces import Power
from .._model.state import StateFields
from .._model.tasks import PHASES
from .._rules.victory import last_year
from .assessment import Assessment
from .weights import Weights


class _Latest(threading.local):
    """This thread's last assessment, and the facts that it was made from."""

    facts: tuple[object, ...] = ()
    assessment: Assessment


_latest: Final = _Latest()


def assess(game: StateFields, power: Power, weights: Weights) -> Assessment:
    """An assessment that is valid until the next call. It is the last one, if its facts hold."""
    facts = _facts(game, power, weights)
    if facts == _latest.facts:
        _latest.assessment.carry_over_to(game)
    else:
        _latest.assessment = Assessment(game, power, last_year(game) - game.year, weights)
        _latest.facts = facts
    return _latest.assessment


def _facts(game: StateFields, power: Power, weights: Weights) -> tuple[object, ...]:
    """All that an assessment depends on, but for its `game` and `ours`."""
    step = game.stack[0]
    return (
        game._map, game.rules, weights, power, game.year, step.power, PHASES[step.kind],
        game.control, game.cities, game.colonies, game.truces, game.withdrawn,
        [(each.seat, each.score) for each in game.powers],
        "treachery" in game._power(power).markers,
        [force for force in game.forces if force.power != power or force.rebel],
    )  # fmt: skip
