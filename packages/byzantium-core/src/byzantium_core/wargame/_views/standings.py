"""Each player's score and chance of winning, and how near the end is, from public facts alone."""

from collections.abc import Mapping

from ..._base.frozen_map import FrozenMap
from ..._play.arguments import require_kind
from ..._play.standings import Progress, Scoring, Standing
from .._model.names import city_name, titled
from .._model.pieces import Power
from .._model.state import Draft, PowerState
from .._model.view import View
from .._rules.control import areas_of, colonies_of
from .._rules.counters import game_length
from .._rules.projection import turns_left
from .._rules.sides import players
from .._rules.victory import (
    holding_points,
    last_year,
    pars,
    year_ends_to_win,
)
from .features import features
from .sampling import draft_from_view
from .win_model import MODEL


def standings(view: View) -> Mapping[str, Standing]:
    """Each seat's score, what it would score next, and its chance to win, in order of play."""
    game = public_position(view)
    if view.outcome:
        chances = {seat: view.outcome.share(seat) for seat in view.outcome.scores}
    else:
        chances = MODEL.win_chances(features(public_position(view)))
    found: dict[str, Standing] = {}
    for seat in players(game):
        scorings = () if view.outcome else _scorings(game, seat)
        par = scorings[0].par if scorings else pars(game, seat)[-1]
        found[seat] = Standing(
            game._power(seat).score, _parts(game, seat, par), chances[seat], scorings
        )
    return found


def _scorings(game: Draft, seat: Power) -> tuple[Scoring, ...]:
    points, every, left = holding_points(game)[seat], pars(game, seat), turns_left(game, seat)
    final = Scoring(None, every[-1], points - every[-1])
    if not left:
        return (final,)
    par = every[-1 - left]
    return Scoring(last_year(game) + 1 - left, par, points - par), final


def _parts(game: Draft, seat: Power, par: int) -> FrozenMap[str, int]:
    return FrozenMap(
        {
            "areas": sum([game._map.values[area] for area in areas_of(game, seat)]),
            "cities": list(game.cities.values()).count(seat),
            "colonies": len(colonies_of(game, seat)),
            "par": -par,
        }
    )


def progress(view: View) -> Progress:
    """How many years are left, this one included, and whether Constantinople may end it sooner."""
    game = public_position(view)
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


def public_position(view: View) -> Draft:
    """The position with no markers in any hand or in the cup."""
    require_kind("view", view, View)
    powers = [
        PowerState(each.power, each.seat, each.limited, each.treasury, each.score, ())
        for each in view.powers
    ]
    return draft_from_view(view, tuple(powers), FrozenMap())
