"""Each player's score and chance of winning, and how near the end is, from public facts alone."""

from collections.abc import Mapping
from math import fsum
from typing import Final

from ..._base.frozen_map import FrozenMap
from ..._play.arguments import require_kind
from ..._play.standings import Features, Progress, Standing
from .._model.names import city_name, titled
from .._model.pieces import ACTIVATIONS, COLUMNS, Power
from .._model.state import Draft, PowerState
from .._model.view import View
from .._rules.control import areas_of, colonies_of, take_control
from .._rules.counters import game_length
from .._rules.economy import income
from .._rules.forces import loyal
from .._rules.procedure import success_on
from .._rules.projection import OWN_TURN, projected_scores, turns_left
from .._rules.sides import friends, players
from .._rules.sieges import MAX_SIEGE_BONUS, TREACHERY_BONUS
from .._rules.victory import (
    can_win_by_capital,
    holding_points,
    last_year,
    par_table,
    pars,
    year_ends_to_win,
    yearly_points,
)
from .sampling import draft_from_view
from .win_model import MODEL

KEEPS_CAPITAL: Final = 0.99
"""The chance that Constantinople's captor keeps it through one rival's turn. It is not fitted."""
UNITS_PER_POINT: Final = 0.5
"""The units that a player needs to keep each point of its land. Only more than that is an edge."""


def standings(view: View) -> Mapping[str, Standing]:
    """Each seat's score, what it now earns a year, and its chance to win, in order of play."""
    game = _public(view)
    if view.outcome:
        chances = {seat: view.outcome.share(seat) for seat in view.outcome.scores}
    else:
        chances = MODEL.win_chances(features(view))
    return {
        seat: Standing(game._power(seat).score, _parts(game, seat), chances[seat])
        for seat in players(game)
    }


def _parts(game: Draft, seat: Power) -> FrozenMap[str, int]:
    parts = {
        "areas": sum([game._map.values[area] for area in areas_of(game, seat)]),
        "cities": list(game.cities.values()).count(seat),
        "colonies": len(colonies_of(game, seat)),
    }
    return FrozenMap(parts | {"par": yearly_points(game, seat) - sum(parts.values())})


def progress(view: View) -> Progress:
    """How many years are left, this one included, and whether Constantinople may end it sooner."""
    game = _public(view)
    total, left = game_length(game), view.last_year - view.year + 1
    if view.outcome:
        return Progress("years", 0, total, view.prompt)
    text = f"Year {total - left + 1} of {total}. The highest score wins after {view.last_year}."
    holder = view.cities.get(view.edition.capital)
    if holder and (years := year_ends_to_win(game)):
        when = "this" if years == 1 else "next"
        city = city_name(game._map, view.edition.capital)
        text += f" The {titled(holder)} wins at the end of {when} year by keeping {city}."
    return Progress("years", left, total, text)


def _public(view: View) -> Draft:
    """The position with no markers in any hand or in the cup."""
    require_kind("view", view, View)
    powers = [
        PowerState(each.power, each.seat, each.limited, each.treasury, each.score, ())
        for each in view.powers
    ]
    return draft_from_view(view, tuple(powers), FrozenMap())


def features(view: View) -> Features:
    """What each player would have if its Forces took the areas they stand in. Time is in years."""
    game = _public(view)
    turns = _turns(game)
    for seat, left in turns.items():
        if left:
            take_control(game, seat, [])
    time_left = fsum(turns.values()) / len(turns)
    # Points and units are counted in tenths of the map, so that any edition is on one scale.
    tenth = (sum([area.value for area in game._map.areas.values()]) + len(game._map.cities)) / 10
    projected, points = projected_scores(game), holding_points(game)
    provokers = [task.other for task in game.stack if task.kind == "provoked"]
    by_seat: dict[str, dict[str, float]] = {}
    for seat in turns:
        allies = [power for power in friends(game, seat) if power != seat]
        amounts = {
            "spare_units": _units(game, seat, time_left) - UNITS_PER_POINT * points[seat],
            "allied_units": sum([len(each.units) for ally in allies for each in loyal(game, ally)]),
            "projected_score": projected[seat] / (time_left + 0.25),
            "rise_in_par": _rise_in_par(game, seat) / (time_left + 0.25),
        }
        by_seat[seat] = {name: amount / tenth for name, amount in amounts.items()} | {
            "allies": len(allies) - (seat in provokers),
            "threat_to_capital": _threat_to_capital(game, seat),
            # A par table has made the powers even already.
            seat: not par_table(game),
        }
    return Features(time_left, by_seat, _chance_by_capital(game, turns))


def _rise_in_par(game: Draft, seat: Power) -> float:
    """The points by which a player's pars to come exceed its recent ones, in all.

    A par rises where the power is expected to gain land, which the projected score leaves out.
    """
    every, scorings = pars(game, seat), turns_left(game, seat) + 1
    coming = len(every) - scorings
    recent = every[max(coming - 2, 0) : coming + 1]
    return sum(every[coming:]) - scorings * sum(recent) / len(recent)


def _threat_to_capital(game: Draft, seat: Power) -> float:
    """0 to 1, by a player's strongest Force at or beside Constantinople, and the city's rating."""
    if not can_win_by_capital(game, seat) or game.year == last_year(game):
        return 0.0
    capital = game._map.cities[game.edition.capital]
    site, best_siege = capital.area, success_on(capital.rating - MAX_SIEGE_BONUS - TREACHERY_BONUS)
    nearness = {way.to: 0.5 for way in game._map.exits[site]} | {site: 1.0}
    threats = [
        nearness.get(force.area, 0) * min(len(force.units) / COLUMNS, 1) ** 2
        for force in loyal(game, seat)
    ]
    return max(threats, default=0.0) * best_siege.count("success") / len(best_siege)


def _turns(game: Draft) -> dict[Power, float]:
    """How many turns each player has left, with part of one for the turn in progress."""
    turns: dict[Power, float] = {seat: turns_left(game, seat) for seat in players(game)}
    step = game.stack[0]
    if step.kind in OWN_TURN and step.power in turns:
        turns[step.power] += 1 - game.activations / (ACTIVATIONS + 1)
    return turns


def _chance_by_capital(game: Draft, turns: Mapping[Power, float]) -> dict[str, float]:
    """The chance that Constantinople's holder keeps it long enough to win, if it can win so."""
    holder = game.cities.get(game.edition.capital)
    if not holder or not (years := year_ends_to_win(game)):
        return {}
    beyond = last_year(game) - game.year + 1 - years
    rivals = [max(left - beyond, 0) for rival, left in turns.items() if rival != holder]
    return {holder: KEEPS_CAPITAL ** fsum(rivals)}


def _units(game: Draft, seat: Power, time_left: float) -> float:
    """A player's Loyal units, and those that its money would buy.

    Income accrues through the year. Otherwise the chances would jump at each income step.
    """
    costs, revenue = game.edition.costs, income(game, seat)
    units = [unit for force in loyal(game, seat) for unit in force.units]
    surplus = revenue - sum([costs.upkeep[unit] for unit in units])
    money = game._power(seat).treasury + surplus * (turns_left(game, seat) - time_left + 0.5)
    price = max(sum(costs.recruit.values()) / len(costs.recruit), 1)
    return len(units) + min(money / price, revenue)
