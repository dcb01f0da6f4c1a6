"""What cards, cities and tiles are worth to one player, in points."""

from math import cbrt, fsum
from typing import Final

from .._model.state import Player, StateOrView
from .._rules.cards import rebellion_applies
from .._rules.cities import exposed_cities, open_cities, points, scores
from .._rules.landing import armies_needed
from .lookahead import tile_values

# Values in points at the start of a game, chosen to match who went on to win games between bots.
GOLD: Final = 0.68
ARMY: Final = 0.92
NEXT_ARMY: Final = 0.67
"""What each further Army is worth, as a share of the one before."""
ABILITIES: Final = {"demetrios": 1.0, "al_sadin": 0.65, "jean_pierre": 0.15, "freydis": 0.65}
LONG_GAME: Final = 18
"""With fewer cities open than this, there is less time to use what is in hand."""
CAPITAL: Final = 0.75
"""The share of its points that the capital is worth: rivals sack it, so it is seldom kept."""
LOST_TURN: Final = 0.2
WIN: Final = 2.0
"""What taking the last open city is worth if it wins the game, or costs if it loses."""
PROXIMITY: Final = 0.2
"""The share of a target's value that a pawn gets for standing within one roll of it."""


class Valuation:
    """Estimates, in points, of what things are worth to one player in one position."""

    def __init__(self, game: StateOrView, player: Player) -> None:
        self.game, self.player, self.track = game, player, game.board._track
        self.open = open_cities(game)
        self.open_ordinary = [city for city in self.open if city != self.track.capital]
        self.scores = scores(game)
        seat = player.character
        self.time_left = cbrt(min(len(self.open) / LONG_GAME, 1))
        self.gold, self.ability = GOLD * self.time_left, ABILITIES[seat] * self.time_left
        self.rival_best = max([score for rival, score in self.scores.items() if rival != seat])
        self.best_sack = max(map(self.capture, exposed_cities(game, seat)), default=0.0)
        self.card = self._expected_card()
        self.targets = self._targets()

    def total(self) -> float:
        """The player's score, plus the value of their hand, ability, next card and pawn's tile."""
        player, capital = self.player, self.track.capital
        has_capital = self.game.owners.get(capital) == player.character
        # Rounded, so that play-outs that differ by one card share a cached result.
        ahead = tile_values(self.track, round(self.card * 20) / 20, self.targets)
        return (
            self.scores[player.character]
            + (self.city(capital) - points(self.game, capital)) * has_capital
            + self.armies(player.armies)
            + self.gold * player.gold
            + self.ability * (not player.ability_used)
            - LOST_TURN * player.quarantined
            + self.card
            + ahead.get(player.tile, 0.0)
        )

    def landing(self, tile: str) -> float:
        """What landing on `tile` gains at once: a card, a city or a Navy."""
        return self.card if self.track.kinds[tile] == "porphyry" else self.targets.get(tile, 0.0)

    def proximity(self, tile: str) -> float:
        """The value of being near the best target other than `tile`. It falls with distance."""
        steps = self.track.distances[tile]
        best = 0.0
        for target, worth in self.targets.items():
            if steps[target] > 5:
                worth *= 5 / steps[target]
            if worth > best and target != tile:
                best = worth
        return PROXIMITY * best

    def city(self, city: str) -> float:
        """What owning a city is worth."""
        return points(self.game, city) * (CAPITAL if city == self.track.capital else 1.0)

    def capture(self, city: str) -> float:
        """What taking a city is worth, counting its owner's loss or the end of the game."""
        worth = self.city(city)
        if owner := self.game.owners.get(city):
            return worth * (2 if self.scores[owner] == self.rival_best else 1.25)
        if len(self.open) == 1:
            lead = self.scores[self.player.character] + points(self.game, city) - self.rival_best
            return WIN * ((lead > 0) - (lead < 0))
        return worth

    def armies(self, count: int) -> float:
        """What a hand of Armies is worth: each further one is less likely to be used."""
        uses = len(self.open) if self.game.rules.capture_needs_army else 0
        useful = min(count, uses + (self.track.capital in self.open))
        return ARMY * self.time_left * (1 - NEXT_ARMY**useful) / (1 - NEXT_ARMY)

    def capture_by_landing(self, city: str) -> float:
        """What capturing an open city by landing on it is worth, less the Armies spent."""
        held, cost = self.player.armies, armies_needed(self.game, city)
        if held < cost:
            return 0.0
        return self.capture(city) - self.armies(held) + self.armies(held - cost)

    def _targets(self) -> dict[str, float]:
        """The value of landing on each unspent Navy, and on each open city that is worth taking."""
        targets = {}
        if self.open_ordinary and (worth := self.capture_by_landing(self.open_ordinary[0])) > 0:
            targets = dict.fromkeys(self.open_ordinary, worth)
        capital = self.track.capital
        if capital in self.open and (worth := self.capture_by_landing(capital)) > 0:
            targets[capital] = worth
        if self.game.navies and self.open:
            first_choice = capital if capital in self.open else self.open[0]
            worth = max(self.best_sack, self.capture(first_choice))
            targets.update(dict.fromkeys(self.game.navies, worth))
        return targets

    def _expected_card(self) -> float:
        """The average value of the next card, over the cards left in the deck."""
        player, deck = self.player, self.game.deck
        # The character whose ability may change a card's effect.
        unused = None if player.ability_used else player.character
        siege = next(map(self.capture, self.open_ordinary), 0.0)
        rebellion = 1.0 if rebellion_applies(self.game, player.character) else 0.0
        worth = {
            "army": self.armies(player.armies + 1) - self.armies(player.armies),
            "gold": self.gold,
            "besiege": siege,
            "sack": self.best_sack,
            "rebellion": -min(rebellion, self.ability) if unused == "al_sadin" else -rebellion,
            "plague": 0.0 if unused == "jean_pierre" else -LOST_TURN,
            "greek_fire": max(siege - self.ability, 0.0) if unused == "demetrios" else 0.0,
        }
        return fsum([worth[card] * count for card, count in deck.items()]) / (
            sum(deck.values()) or 1
        )
