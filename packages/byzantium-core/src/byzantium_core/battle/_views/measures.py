"""What a study's page counts in a game of Battle."""

from collections.abc import Iterator, Sequence
from typing import Final, TypeAlias

from ..._play.game import Transition
from ..._play.measures import Measures, Spot, Thing
from .._model.events import AbilityUsed, Captured, CardDrawn, Event, Moved, NavySpent
from .._model.names import player_name, tile_name
from .._model.pieces import CARDS
from .._model.state import State

_Steps: TypeAlias = Sequence[Transition[State, Event]]


def _spots(steps: _Steps) -> Iterator[Spot]:
    for state, events in steps:
        for event in events:
            match event:
                case Moved(path=(*_, tile)):
                    yield Spot("Landings", tile, tile_name(state.board, tile))
                case Captured(city=city):
                    yield Spot("Captures", city, tile_name(state.board, city))


def _things(steps: _Steps) -> Iterator[tuple[Thing, str]]:
    last = steps[-1].state
    for city, owner in last.owners.items():
        yield Thing("Cities held at the end", city, tile_name(last.board, city)), owner
    for _, events in steps:
        for event in events:
            match event:
                case CardDrawn(seat=seat, card=card):
                    yield Thing("Cards drawn", card, CARDS[card].name), seat
                case AbilityUsed(seat=seat):
                    name = f"{player_name(seat)}'s ability"
                    yield Thing("Abilities and Navies used", seat, name), seat
                case NavySpent(seat=seat):
                    yield Thing("Abilities and Navies used", "navy", "Navy"), seat


MEASURES: Final = Measures[State, Event](_spots, _things)
