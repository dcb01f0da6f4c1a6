"""The arithmetic of dice: what a fight comes to, and how far a Force's OP will go."""

from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

from .._model.pieces import Table
from .._model.state import Force, Position
from .._rules.combat import column, tables_for
from .._rules.sieges import siege_bonus

PACE: Final = 4
"""The OP that a Force is expected to have in a later turn."""
LATER: Final = 0.45
"""What a gain is worth if it has to wait a turn, in which the enemy moves."""

Step: TypeAlias = tuple[int, float]
"""Something to be tried until it succeeds: the OP that a try costs, and its chance."""


class Odds(NamedTuple):
    """One attack on one table."""

    table: Table
    victory: float
    decisive: float
    rout: float
    """The chance that no defender is left."""
    slain: float
    """The units that the defender can expect to lose."""
    lost: float
    """The units that the attacker can expect to lose to a counterattack."""


def odds(game: Position, attacker: Force, defender: Force, tactics: bool = False) -> list[Odds]:
    """One entry for each table that the attacker qualifies for."""
    tables, known = tables_for(attacker), game.edition._odds
    key = len(attacker.units), len(defender.units), game.rules.defense_points, tactics, *tables
    if key not in known:
        known[key] = [odds_on(game, attacker, defender, table, tactics) for table in tables]
    found: list[Odds] = known[key]
    return found


def odds_on(
    game: Position, attacker: Force, defender: Force, table: Table, tactics: bool = False
) -> Odds:
    ours, theirs, tables = len(attacker.units), len(defender.units), game.edition.tables
    results = tables[table][column(game, attacker, defender, tactics) - 1]
    marginal, decisive = results.count("marginal") / 6, results.count("decisive") / 6
    # Engagement is the one reply that every defender has.
    reply = tables["engagement"][column(game, defender, attacker) - 1]
    backlash = (reply.count("marginal") * min(ours, theirs) + reply.count("decisive") * ours) / 6
    return Odds(
        table,
        victory=marginal + decisive,
        decisive=decisive,
        rout=decisive + marginal * (ours >= theirs),
        slain=marginal * min(ours, theirs) + decisive * theirs,
        lost=results.count("counterattack") / 6 * backlash,
    )


def siege_chance(force: Force, rating: int, bonus: int = 0) -> float:
    return min(max(7 + siege_bonus(force) + bonus - rating, 0), 6) / 6


@lru_cache(maxsize=8192)
def headway(steps: tuple[Step, ...], op: int, turns: int) -> float:
    """The chance of getting through all the steps, less for each further turn that it takes.

    A negative `op` is the distance that is left to march when this turn's OP have run out.
    """
    if op < (steps[0][0] if steps else 0):
        return LATER * headway(steps, min(op, 0) + PACE, turns - 1) if turns else 0.0
    if not steps:
        return 1.0
    cost, chance = steps[0]
    success, failure = headway(steps[1:], op - cost, turns), headway(steps, op - cost, turns)
    return chance * success + (1 - chance) * failure
