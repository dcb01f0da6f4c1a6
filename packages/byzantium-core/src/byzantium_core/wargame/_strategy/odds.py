"""The chances of attacks and sieges, and of finishing a series of them with the OP at hand."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

from .._model.edition import Columns
from .._model.pieces import Table
from .._model.state import Force, StateFields
from .._rules.combat import column, tables_for
from .._rules.sieges import siege_bonus

EXPECTED_OP: Final = 4
"""The OP that a Force is expected to have in a later turn."""
DELAY_DISCOUNT: Final = 0.45
"""The factor by which a gain shrinks for each turn that it must wait, while the enemy moves."""

Step: TypeAlias = tuple[int, float]
"""Something to be tried until it succeeds: the OP that a try costs, and its chance."""


class Odds(NamedTuple):
    """One attack on one table."""

    table: Table
    victory: float
    """The chance of a Marginal or a Decisive Victory."""
    decisive: float
    elimination: float
    """The chance that no defender is left."""
    defender_losses: float
    """The units that the defender can expect to lose."""
    attacker_losses: float
    """The units that the attacker can expect to lose to a counterattack."""


OddsCache: TypeAlias = dict[tuple[object, ...], list[Odds]]
_MAX_CACHED_ODDS: Final = 2048


@lru_cache(maxsize=8)
def odds_cache(tables: Mapping[Table, Columns]) -> OddsCache:
    """The odds worked out so far for an edition's combat tables.

    The key is the tables alone, so that the cache keeps no edition in memory.
    """
    return {}


def odds(game: StateFields, attacker: Force, defender: Force, cache: OddsCache) -> list[Odds]:
    """The odds on each table that the attacker may use. `cache` comes from `odds_cache`."""
    tables = tables_for(attacker)
    key = len(attacker.units), len(defender.units), game.rules.defense_points, *tables
    found = cache.get(key)
    if found is None:
        if len(cache) >= _MAX_CACHED_ODDS:
            cache.clear()
        found = cache[key] = [odds_on(game, attacker, defender, table) for table in tables]
    return found


def odds_on(
    game: StateFields, attacker: Force, defender: Force, table: Table, tactics: bool = False
) -> Odds:
    """The odds of one attack on one table."""
    ours, theirs, tables = len(attacker.units), len(defender.units), game.edition.tables
    results = tables[table][column(game, attacker, defender, tactics) - 1]
    marginal, decisive = results.count("marginal") / 6, results.count("decisive") / 6
    # Engagement is the one reply that every defender has.
    reply = tables["engagement"][column(game, defender, attacker) - 1]
    counterattack_losses = (
        reply.count("marginal") * min(ours, theirs) + reply.count("decisive") * ours
    ) / 6
    return Odds(
        table,
        victory=marginal + decisive,
        decisive=decisive,
        elimination=decisive + marginal * (ours >= theirs),
        defender_losses=marginal * min(ours, theirs) + decisive * theirs,
        attacker_losses=results.count("counterattack") / 6 * counterattack_losses,
    )


def siege_chance(force: Force, rating: int, bonus: int = 0) -> float:
    """The chance that one siege roll takes a city of this rating."""
    return min(max(7 + siege_bonus(force) + bonus - rating, 0), 6) / 6


@lru_cache(maxsize=8192)
def completion_chance(steps: tuple[Step, ...], op: int, turns: int) -> float:
    """The chance of completing all the steps, discounted for each further turn needed.

    `turns` is how many further turns may be used. A negative `op` is the distance that is left to
    march when this turn's OP have run out.
    """
    if op < (steps[0][0] if steps else 0):
        return (
            DELAY_DISCOUNT * completion_chance(steps, min(op, 0) + EXPECTED_OP, turns - 1)
            if turns
            else 0.0
        )
    if not steps:
        return 1.0
    cost, chance = steps[0]
    success, failure = (
        completion_chance(steps[1:], op - cost, turns),
        completion_chance(steps, op - cost, turns),
    )
    return chance * success + (1 - chance) * failure
