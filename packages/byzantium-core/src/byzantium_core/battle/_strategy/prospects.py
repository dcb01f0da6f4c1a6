"""What cards, cities and tiles are worth to one player, in points."""

from math import cbrt
from typing import Final

from .._model.state import Player, Table
from .._rules.cards import rebellion_bites
from .._rules.cities import exposed_cities, open_cities, points, scores
from .._rules.landing import armies_needed
from .outlook import outlook

# Worths at the start of a game, in line with who went on to win in games between bots.
GOLD: Final = 0.68
ARMY: Final = 0.92
NEXT_ARMY: Final = 0.67
"""What each further Army is worth, as a share of the one before."""
ABILITIES: Final = {"demetrios": 1.0, "al_sadin": 0.65, "jean_pierre": 0.15, "freydis": 0.65}
LONG_GAME: Final = 18
"""With fewer cities open than this, there is less time to use what is in hand."""
CAPITAL: Final = 0.75
"""The share of its points that the capital is worth: it draws every Sack, so it seldom stays."""
LOST_TURN: Final = 0.2
DECISIVE: Final = 2.0
PULL: Final = 0.2
"""The share of a prize that a pawn is credited with for standing within one roll of it."""


class Prospects:
    def __init__(self, game: Table, player: Player) -> None:
        self.game, self.player, self.track = game, player, game.board._track
        self.open = open_cities(game)
        self.ordinary = [city for city in self.open if city != self.track.capital]
        self.scores = scores(game)
        seat = player.character
        self.time = cbrt(min(len(self.open) / LONG_GAME, 1))
        self.gold, self.ability = GOLD * self.time, ABILITIES[seat] * self.time
        self.best_rival = max([score for rival, score in self.scores.items() if rival != seat])
        self.plunder = max(map(self.capture, exposed_cities(game, seat)), default=0.0)
        self.card = self._next_card()
        self.prizes = self._prizes()

    def standing(self) -> float:
        """The score, plus what the hand, the ability, the deck and the pawn's place promise."""
        player, capital = self.player, self.track.capital
        has_capital = self.game.owners.get(capital) == player.character
        # Rounded, so that play-outs that differ by one card share the work.
        ahead = outlook(self.track, round(self.card * 20) / 20, self.prizes)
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
        """What landing here brings at once."""
        return self.card if self.track.kinds[tile] == "porphyry" else self.prizes.get(tile, 0.0)

    def pull(self, tile: str) -> float:
        """What standing here promises: the best other prize, fading with distance."""
        steps = self.track.distances[tile]
        best = 0.0
        for prize, worth in self.prizes.items():
            if steps[prize] > 5:
                worth *= 5 / steps[prize]
            if worth > best and prize != tile:
                best = worth
        return PULL * best

    def city(self, city: str) -> float:
        """What owning a city is worth."""
        return points(self.game, city) * (CAPITAL if city == self.track.capital else 1.0)

    def capture(self, city: str) -> float:
        """What taking a city is worth, with the harm to its owner or the ending it brings."""
        worth = self.city(city)
        if owner := self.game.owners.get(city):
            return worth * (2 if self.scores[owner] == self.best_rival else 1.25)
        if len(self.open) == 1:
            lead = self.scores[self.player.character] + points(self.game, city) - self.best_rival
            return DECISIVE * ((lead > 0) - (lead < 0))
        return worth

    def armies(self, count: int) -> float:
        """What a hand of Armies is worth: each further one is less likely to be used."""
        uses = len(self.open) if self.game.rules.capture_needs_army else 0
        useful = min(count, uses + (self.track.capital in self.open))
        return ARMY * self.time * (1 - NEXT_ARMY**useful) / (1 - NEXT_ARMY)

    def assault(self, city: str) -> float:
        """What capturing an open city by landing on it is worth, less the Armies spent."""
        held, cost = self.player.armies, armies_needed(self.game, city)
        if held < cost:
            return 0.0
        return self.capture(city) - self.armies(held) + self.armies(held - cost)

    def _prizes(self) -> dict[str, float]:
        prizes = {}
        if self.ordinary and (worth := self.assault(self.ordinary[0])) > 0:
            prizes = dict.fromkeys(self.ordinary, worth)
        capital = self.track.capital
        if capital in self.open and (worth := self.assault(capital)) > 0:
            prizes[capital] = worth
        if self.game.navies and self.open:
            first_choice = capital if capital in self.open else self.open[0]
            worth = max(self.plunder, self.capture(first_choice))
            prizes.update(dict.fromkeys(self.game.navies, worth))
        return prizes

    def _next_card(self) -> float:
        player, deck = self.player, self.game.deck
        ready = None if player.ability_used else player.character
        siege = next(map(self.capture, self.ordinary), 0.0)
        rebellion = 1.0 if rebellion_bites(self.game, player.character) else 0.0
        worth = {
            "army": self.armies(player.armies + 1) - self.armies(player.armies),
            "gold": self.gold,
            "besiege": siege,
            "sack": self.plunder,
            "rebellion": -min(rebellion, self.ability) if ready == "al_sadin" else -rebellion,
            "plague": 0.0 if ready == "jean_pierre" else -LOST_TURN,
            "greek_fire": max(siege - self.ability, 0.0) if ready == "demetrios" else 0.0,
        }
        return sum([worth[card] * count for card, count in deck.items()]) / (
            sum(deck.values()) or 1
        )
