"""The rule options."""

from typing import Annotated, Any, Literal

from attrs import frozen

from ..._base.errors import require
from ..._base.frozen_map import FrozenMap
from ..._base.limits import MAX_ACTIONS
from ..._codec.fields import Doc, Range
from ..._codec.reading import Checked
from .pieces import KEPT_CARDS, MAX_CARDS, Pile

_DECK: Pile = FrozenMap[Any, int](
    {"army": 16, "gold": 10, "besiege": 6, "greek_fire": 5, "rebellion": 5, "plague": 4, "sack": 4}
)


@frozen(kw_only=True)
class Rules(Checked):
    """The rule options of Battle for Byzantium. The defaults give the full game."""

    deck_end: Annotated[
        Literal["reshuffle", "end", "vote"],
        Doc(
            "When the deck runs out: reshuffle (the full game), end (the short game), "
            "or vote (the game ends only if everyone agrees)."
        ),
    ] = "reshuffle"
    capital_points: Annotated[
        int, Range(0, 100), Doc("What the capital scores. Any other city scores 1.")
    ] = 2
    capital_shields_cities: Annotated[
        bool, Doc("Whoever holds the capital can lose no other city to a Sack or a Navy.")
    ] = True
    capture_needs_army: Annotated[
        bool,
        Doc("Capturing a city that you land on costs an Army. If off, only the capital does."),
    ] = True
    deck: Annotated[Pile, Doc("How many action cards there are of each kind.")] = _DECK
    max_actions: Annotated[
        int, Range(1, MAX_ACTIONS), Doc("The game is cut off after this many player actions.")
    ] = 20_000

    def _check(self) -> None:
        size = sum(self.deck.values())
        require(size <= MAX_CARDS, "deck", f"{size:,} cards; the limit is {MAX_CARDS:,}")
        require(
            any(card not in KEPT_CARDS for card in self.deck),
            "deck",
            "needs a card other than army and gold, or there may be nothing to reshuffle",
        )
