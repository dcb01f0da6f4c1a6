"""Estimates of each player's final score and chance of winning."""

from math import exp, fsum
from typing import Final, cast

from .._model.pieces import COLUMNS, Power
from .._model.state import State, StateFields
from .._rules.control import take_control
from .._rules.economy import income
from .._rules.engine import draft_of
from .._rules.neutrals import is_active
from .._rules.projection import OWN_TURN, projected_scores, turns_left
from .._rules.sides import friends
from .._rules.victory import can_win_by_capital, last_year
from .assessment import YEARS_HELD, Assessment
from .forces import Opportunities
from .log_odds import spread
from .weights import WEIGHTS

ASSET_VALUES: Final = {
    "income": -0.32,
    "markers": 1.83,
    "allies": 59.25,
    "allied_units": -0.38,
    "units": 0.49,
    "militia": -0.18,
    "garrisons": 0.19,
    "opportunities": 0.09,
    "invasions": 1.02,
    "empty_land": -2.36,
    "empty_cities": -0.44,
    "guarded_land": -1.02,
    "capital": 40.0,
}
"""What each of `assets` is worth in points a year, from `python -m fitting.evaluation`."""
MAX_ASSET_YEARS: Final = 4
"""The most years for which today's assets are taken to affect the score."""
FULL_INVASION: Final = 6
"""The strength at which a Force in a foreign area counts as sure to take it."""
MAX_OPPORTUNITY: Final = 40.0
"""A cap on one opportunity. Only Constantinople is worth more, and it can seldom be taken."""


def evaluate(state: State, seat: str) -> float:
    """A seat's share of the win, if the turn in progress were to end here."""
    scores = forecast(state)
    own = scores[cast(Power, seat)]
    scale = spread(last_year(state) - state.year)
    return 1.0 / fsum([exp(min((score - own) / scale, 50)) for score in scores.values()])


def forecast(state: State) -> dict[Power, float]:
    """Each player's likely final score."""
    return {
        seat: score + fsum([ASSET_VALUES[name] * amount for name, amount in amounts.items()])
        for seat, (score, amounts) in prospects(state).items()
    }


def prospects(state: State) -> dict[Power, tuple[float, dict[str, float]]]:
    """Each player's projected score, and its assets times the years for which they will count."""
    game, turn = draft_of(state), state.stack[0]
    if turn.kind in OWN_TURN and is_active(game, turn):
        take_control(game, turn.power, [])
    # A neutral whose land has just been taken is about to join the other side.
    aggressors = [
        task.other
        for task in game.stack
        if task.kind == "provoked" and task.power not in game.withdrawn
    ]
    found: dict[Power, tuple[float, dict[str, float]]] = {}
    for seat, score in projected_scores(game).items():
        amounts, years = assets(game, seat), asset_years(turns_left(game, seat))
        amounts["allies"] -= seat in aggressors
        found[seat] = score, {name: years * amount for name, amount in amounts.items()}
    return found


def asset_years(years: int) -> float:
    """For how many years assets count with `years` left: from near 0 to `MAX_ASSET_YEARS`."""
    return MAX_ASSET_YEARS * (1 - exp(-(years + 0.3) / MAX_ASSET_YEARS))


def assets(game: StateFields, power: Power) -> dict[str, float]:
    """What a player has to fight with, and what it stands to lose, named as in `ASSET_VALUES`."""
    # The same outlook in every year, since `asset_years` allows for the time left.
    assessment, map = Assessment(game, power, YEARS_HELD, WEIGHTS), game._map
    opportunities, allies = (
        Opportunities(assessment),
        [each for each in friends(game, power) if each != power],
    )
    found = dict.fromkeys(ASSET_VALUES, 0.0)
    found["income"] = income(game, power)
    found["markers"] = len(game._power(power).markers)
    found["allies"] = len(allies)
    found["allied_units"] = sum(
        [len(force.units) for force in game.forces if force.power in allies and not force.rebel]
    )
    holds_capital = assessment.cities.get(game.edition.capital) == power
    found["capital"] = holds_capital and can_win_by_capital(game, power)
    for area, forces in assessment.ours.items():
        units = [unit for force in forces for unit in force.units]
        found["units"] += len(units)
        found["militia"] += units.count("militia")
        found["garrisons"] += 1  # The same units in more places are weaker in each.
        opportunity = min(opportunities.best_from(area), MAX_OPPORTUNITY)
        found["opportunities"] += opportunity * min(len(units) / COLUMNS, 1)
        holder = assessment.control.get(area)
        if area in map.areas and (holder is None or holder in assessment.hostiles):
            found["invasions"] += assessment.area_points(area) * min(len(units) / FULL_INVASION, 1)
    for area, holder in assessment.control.items():
        if holder != power:
            continue
        if area not in assessment.ours:
            kind = "empty_cities" if map.cities_in[area] else "empty_land"
            found[kind] += assessment.threat(area) * assessment.area_points(area)
        elif not map.cities_in[area]:
            found["guarded_land"] += assessment.threat(area) * assessment.area_points(area)
    return found
