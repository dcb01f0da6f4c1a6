"""Scoring, and the ends of the game."""

from collections.abc import Mapping

from ..._base.frozen_map import FrozenMap
from ..._play.game import Outcome
from .._model.events import GameEnded, Log, Scored
from .._model.pieces import POWERS, Power
from .._model.state import Draft, Ending, StateFields, new_power
from .._model.view import View
from .counters import game_length
from .sides import players


def last_year(game: StateFields | View) -> int:
    return game._map.scenario.year + game_length(game) - 1


def turns_played(state: StateFields | View) -> int:
    """How many years have begun."""
    return state.year - state._map.scenario.year + 1


def holding_points(game: StateFields) -> dict[Power, int]:
    """What each power would score before its par: its areas' value, plus 1 a city and colony."""
    values, points = game._map.values, dict.fromkeys(POWERS, 0)
    for area, holder in game.control.items():
        points[holder] += values[area]
    for holder in game.cities.values():
        points[holder] += 1
    for area in game.colonies:
        points[game.control[area]] += 1
    return points


def par_table(game: StateFields) -> Mapping[Power, tuple[int, ...]] | None:
    """The scenario's pars by year for these players and rules, if it has any."""
    return game._map.par_tables.get((frozenset(players(game)), game.rules.colonies))


def pars(game: StateFields, power: Power) -> tuple[int, ...]:
    """A played power's par at each of its scorings: one a year, and one at the game's end."""
    scorings = game_length(game) + 1
    if table := par_table(game):
        return table[power][:scorings]
    return (game._map.scenario.powers[power].par,) * scorings


def yearly_points(game: StateFields, power: Power, final: bool = False) -> int:
    """A played power's `holding_points`, less its par for this year or for the `final` scoring."""
    return holding_points(game)[power] - pars(game, power)[-1 if final else turns_played(game) - 1]


def score(game: Draft, power: Power, log: Log, final: bool = False) -> None:
    scorer = game._power(power)
    if scorer.seat == power:
        points = yearly_points(game, power, final)
        total = scorer.score + points
        game.put_power(
            new_power(power, power, scorer.limited, scorer.treasury, total, scorer.markers)
        )
        log.append(Scored(power, points, total))


def check_victory(game: Draft, log: Log) -> None:
    """At a year's end: Constantinople held for the second time, or the last year over."""
    before, game.capital_holder = game.capital_holder, game.cities.get(game.edition.capital)
    if before == game.capital_holder and can_win_by_capital(game, before):
        end_game(game, "constantinople", log)
    elif game.year == last_year(game):
        for seat in players(game):
            score(game, seat, log, final=True)
        end_game(game, "years", log)


def can_win_by_capital(game: StateFields | View, power: Power | None) -> bool:
    """Whether holding Constantinople can win a power the game: any player but the Byzantine."""
    return power != "byzantine" and power in players(game)


def year_ends_to_win(game: StateFields | View) -> int | None:
    """For how many more year-ends Constantinople's holder must keep it to win, if it can win so."""
    holder = game.cities.get(game.edition.capital)
    if not can_win_by_capital(game, holder):
        return None
    if game.capital_holder == holder:
        return 1
    return 2 if game.year < last_year(game) else None


def end_game(game: Draft, ending: Ending, log: Log) -> None:
    game.ending = ending
    game.stack = game.taken = game.left = ()
    game.active = game.combat = None
    game.op, game.bids = 0, FrozenMap()
    result = outcome(game)
    assert result
    log.append(GameEnded(result))


def outcome(state: StateFields) -> Outcome | None:
    """The winners, scores and reason once the game is over; until then `None`."""
    if not state.ending:
        return None
    scores: dict[str, int] = {seat: state._power(seat).score for seat in players(state)}
    winners = [seat for seat in scores if scores[seat] == max(scores.values())]
    if state.ending == "constantinople":
        winners = [seat for seat in scores if seat == state.capital_holder]
    return Outcome(tuple(winners), FrozenMap(scores), state.ending)
