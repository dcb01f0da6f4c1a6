"""Each seat's score and chance of winning, and how near the end is."""

from collections.abc import Mapping
from math import sqrt
from typing import Final

from ..._base.frozen_map import FrozenMap
from ..._base.words import counted
from ..._play.arguments import require_kind
from ..._play.standings import Features, Progress, Standing
from .._model.view import View
from .._rules.cities import capital_owner, points
from .._rules.landing import armies_needed
from .win_model import MODEL

CITIES_PER_CARD: Final = 0.4
"""About how many open cities are taken for each card that is drawn."""


def standings(view: View) -> Mapping[str, Standing]:
    """Each seat's score, what the score is made of, and its chance to win, in order of play."""
    require_kind("view", view, View)
    if view.outcome:
        chances = {seat: view.outcome.share(seat) for seat in view.outcome.scores}
    else:
        chances = MODEL.win_chances(features(view))
    found: dict[str, Standing] = {}
    for player in view.players:
        seat = player.character
        capital = points(view, view.board._track.capital) * (capital_owner(view) == seat)
        parts = FrozenMap({"cities": player.score - capital, "capital": capital})
        found[seat] = Standing(player.score, parts, chances[seat])
    return found


def progress(view: View) -> Progress:
    """How near the end is: the open cities, or the cards left if the deck should run out first."""
    require_kind("view", view, View)
    cities, cards = _open_cities(view), sum(view.deck.values())
    text = f"The game ends when every city is taken: {counted(cities, 'is', 'are')} still open."
    if view.rules.deck_end != "reshuffle":
        verb = "ends" if view.rules.deck_end == "end" else "may end, by a vote,"
        text += f" It also {verb} when the deck runs out, after {counted(cards, 'more card')}."
    if view.outcome:
        text = view.prompt
    if _time_left(view) < cities:
        return Progress("cards", 0 if view.outcome else cards, sum(view.rules.deck.values()), text)
    return Progress("cities", 0 if view.outcome else cities, len(view.board._track.cities), text)


def _open_cities(view: View) -> int:
    return len(view.board._track.cities) - len(view.owners)


def _time_left(view: View) -> float:
    """How many more cities are likely to be taken."""
    if view.rules.deck_end == "end":
        return min(_open_cities(view), CITIES_PER_CARD * sum(view.deck.values()))
    return _open_cities(view)


def features(view: View) -> Features:
    """What each seat has, divided by how much the scores may yet change."""
    track, holder, time_left = view.board._track, capital_owner(view), _time_left(view)
    spread, capital = sqrt(time_left + 0.5), points(view, track.capital)
    # A capital that outweighs the other cities is still lost to one Sack.
    worth = min(capital, len(track.cities) / 3)
    seats = [player.character for player in view.players]
    next_to_roll = seats.index(view.turn) + view.rolled
    by_seat: dict[str, dict[str, float]] = {}
    for place, player in enumerate(view.players):
        has_capital = holder == player.character
        can_take_capital = not holder and player.armies >= armies_needed(view, track.capital)
        amounts = {
            "cities": player.score - capital * has_capital,
            "capital_points": worth * has_capital,
            "shield": has_capital and view.rules.capital_shields_cities,
            "can_take_capital": worth * can_take_capital,
            "armies": sqrt(player.armies) * view.rules.capture_needs_army,
            "gold": sqrt(player.gold),
            f"{player.character}_ability": not player.ability_used,
            "rolls_soon": -((place - next_to_roll) % len(seats)) / len(seats) - player.quarantined,
        }
        by_seat[player.character] = {name: amount / spread for name, amount in amounts.items()}
    return Features(time_left, by_seat)
