"""The numbers from which win chances are estimated. They rest on public facts alone."""

from collections.abc import Mapping
from math import fsum
from typing import Final

from ..._play.standings import Features
from .._model.pieces import ACTIVATIONS, COLUMNS, Power
from .._model.state import Draft
from .._rules.control import take_control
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
    pars,
    year_ends_to_win,
)
from .win_corrections import CORRECTIONS

KEEPS_CAPITAL: Final = 0.99
"""The chance that Constantinople's captor keeps it through one rival's turn. It is not fitted."""
UNITS_PER_POINT: Final = 0.5
"""The units that a player needs to keep each point of its land. Only more than that is an edge."""


def features(game: Draft) -> Features:
    """What each player would have if its Forces took the areas they stand in. Time is in years.

    It changes `game` to that position.
    """
    turns = _turns(game)
    for seat, left in turns.items():
        if left or (game.stack[0].kind in OWN_TURN and game.stack[0].power == seat):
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
        tempo = _tempo(game, seat, turns) / (time_left + 0.25)
        by_seat[seat] = {name: amount / tenth for name, amount in amounts.items()} | {
            "tempo": tempo,
            "tempo_by_size": tempo * points[seat] / tenth,
            "allies": len(allies) - (seat in provokers),
            "threat_to_capital": _threat_to_capital(game, seat),
            # The first edition is known to be uneven. Of a custom one, nothing is known.
            seat: game.edition.id == "reconstruction_1",
        }
    return Features(time_left, by_seat, _chance_by_capital(game, turns), _corrections(game, turns))


def _tempo(game: Draft, seat: Power, turns: Mapping[Power, float]) -> float:
    """How many more turns a player has than its average rival before each scoring, summed.

    A player gains land in its own turn and loses it in the others, so the land that it holds just
    after its turn overstates what it will score.
    """
    order, yearly = list(turns), turns_left(game, seat)
    rivals = [rival for rival in order if rival != seat]
    lead = turns[seat] - fsum([turns[rival] for rival in rivals]) / len(rivals)
    # By a yearly scoring, the rivals that play earlier have had one turn more. By the last, none.
    return (yearly + 1) * lead - yearly * order.index(seat) / len(rivals)


def _corrections(game: Draft, turns: Mapping[Power, float]) -> dict[str, float]:
    """The fitted corrections for this set-up, if it has any, at this point between two turns."""
    table = CORRECTIONS.get((game.scenario, tuple(turns), game_length(game)))
    if not table or game.rules.colonies or game.edition.id != "reconstruction_2":
        return {}
    played = len(turns) * game_length(game) - fsum(turns.values())
    turn = min(int(played), len(table) - 1)
    now, then = table[turn], table[turn + 1] if turn + 1 < len(table) else [0] * len(turns)
    return {
        seat: (start + (end - start) * (played - turn)) / 100
        for seat, start, end in zip(turns, now, then, strict=True)
    }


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
        # A Force that is operating counts as half done. After the last, none of the turn is left.
        idle = [force for force in loyal(game, step.power) if force.id not in game.acted]
        left = min(len(idle), ACTIVATIONS - game.activations) + 0.5 * bool(game.active)
        done = game.activations - 0.5 * bool(game.active)
        # Squared, since players activate their most useful Forces first.
        turns[step.power] += (left / (left + done)) ** 2 if done else 1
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
