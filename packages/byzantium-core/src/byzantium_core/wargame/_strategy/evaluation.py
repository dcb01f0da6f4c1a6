"""Who is winning: the score that each player is on course for, and the means to change it."""

from math import exp
from typing import Final

from .._model.pieces import COLUMNS, Power
from .._model.state import Position, State
from .._rules.control import take_control
from .._rules.economy import income
from .._rules.engine import draft_of
from .._rules.neutrals import is_active
from .._rules.sides import friends, players
from .._rules.victory import can_win_by_capital, last_year, yearly_points
from .command import ARMY, Fronts
from .outlook import TENURE, Outlook

WEIGHTS: Final = {
    "income": 0.45,
    "markers": 1.6,
    "allies": 30.0,
    "allied_units": 0.4,
    "units": 0.85,
    "militia": -0.7,
    "garrisons": -1.3,
    "openings": 0.07,
    "invasions": 0.37,
    "empty_land": -3.3,
    "empty_cities": -1.5,
    "guarded_land": -1.6,
    "capital": 40.0,
}
"""What each of `assets` is worth in points a year. `python -m scripts.fit_wargame` checks them."""
REACH: Final = 4
"""For about how many years today's assets go on telling."""
BEST_OPENING: Final = 40.0
"""Any more is Constantinople, which is seldom there for the taking."""
_OWN_TURN: Final = ("spend", "successor", "command", "regroup", "op_roll", "operate")


def evaluate(state: State, seat: str) -> float:
    """A seat's share of the win, if the turn in progress were to end here."""
    ends = forecast(state)
    own = next(end for power, end in ends.items() if power == seat)
    spread = 6 + 8 * (last_year(state) - state.year)
    return 1 / sum([exp(min((end - own) / spread, 50)) for end in ends.values()])


def forecast(state: State) -> dict[Power, float]:
    """Each player's likely final score."""
    game, turn = draft_of(state), state.stack[0]
    if turn.kind in _OWN_TURN and is_active(game, turn):
        take_control(game, turn.power, [])
    # A neutral whose land has just been taken is about to join the other side.
    aggressors = [task.other for task in game.stack if task.kind == "provoked"]
    ends = {}
    for seat in players(game):
        years = turns_left(state, seat)
        means = sum([WEIGHTS[name] * amount for name, amount in assets(game, seat).items()])
        means -= WEIGHTS["allies"] * (seat in aggressors)
        ends[seat] = on_course(game, seat, years) + stretch(years) * means
    return ends


def turns_left(state: State, power: Power) -> int:
    """How many more income steps a power has. This year's counts until it has been taken."""
    step, order = state.stack[0], state._map.scenario.order
    if step.kind in _OWN_TURN:
        waiting = order.index(power) > order.index(step.power)
    else:
        waiting = step.kind != "income" or order.index(power) >= order.index(step.power)
    return last_year(state) - state.year + waiting


def on_course(game: Position, power: Power, years: int) -> int:
    """The final score if no land changes hands."""
    return game._power(power).score + yearly_points(game, power) * (years + 1)


def stretch(years: int) -> float:
    """The years for which assets count: next to none at the end, and never over `REACH`."""
    return REACH * (1 - exp(-(years + 0.3) / REACH))


def assets(game: Position, power: Power) -> dict[str, float]:
    """What a player has to fight with, and what it stands to lose, by the names in `WEIGHTS`."""
    # The same outlook in every year, since `stretch` allows for the time left.
    outlook, map = Outlook(game, power, TENURE), game._map
    fronts, allies = Fronts(outlook), [each for each in friends(game, power) if each != power]
    found = dict.fromkeys(WEIGHTS, 0.0)
    found["income"] = income(game, power)
    found["markers"] = len(game._power(power).markers)
    found["allies"] = len(allies)
    found["allied_units"] = sum(
        [len(force.units) for force in game.forces if force.power in allies and not force.rebel]
    )
    holds_capital = outlook.cities.get(game.edition.capital) == power
    found["capital"] = holds_capital and can_win_by_capital(game, power)

    def points(area: str) -> int:
        return map.values[area] + len(map.cities_in[area])

    for area, forces in outlook.ours.items():
        units = [unit for force in forces for unit in force.units]
        found["units"] += len(units)
        found["militia"] += units.count("militia")
        found["garrisons"] += 1  # The same units in more places are weaker in each.
        opening = min(fronts.opening(area), BEST_OPENING)
        found["openings"] += opening * min(len(units) / COLUMNS, 1)
        holder = outlook.control.get(area)
        if area in map.areas and (holder is None or holder in outlook.hostiles):
            found["invasions"] += points(area) * min(len(units) / ARMY, 1)
    for area, holder in outlook.control.items():
        if holder != power:
            continue
        if area not in outlook.ours:
            kind = "empty_cities" if map.cities_in[area] else "empty_land"
            found[kind] += outlook.threat(area) * points(area)
        elif not map.cities_in[area]:
            found["guarded_land"] += outlook.threat(area) * points(area)
    return found
