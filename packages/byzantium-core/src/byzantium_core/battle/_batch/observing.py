"""`_views/observation.py` for a record: the same numbers, as the deciding seat sees them."""

from .._model.pieces import CHARACTERS
from . import records as r
from .compiling import compiled
from .options import decider
from .records import Array, Game, SetUp

_CHARACTERS = len(CHARACTERS)
_PHASES = len(r.PHASES)


@compiled
def places_after(viewer: int, seat: int, seats: int) -> int:
    return seat - viewer + seats * (seat < viewer)


@compiled
def observe(game: Game, set_up: SetUp, numbers: Array) -> None:
    """Fill in `numbers`, which must be all zeros."""
    viewer, seats, full_deck = decider(game, set_up), set_up.seats, set_up.rules.deck
    block = set_up.tiles + set_up.cities + _CHARACTERS + 6
    for seat in range(seats):
        player = game.players[seat]
        at = block * places_after(viewer, seat, seats)
        numbers[at + player.tile] = 1
        at += set_up.tiles + set_up.cities
        numbers[at + player.character] = 1
        at += _CHARACTERS
        numbers[at] = player.armies / max(full_deck[r.ARMY_CARD], 1)
        numbers[at + 1] = player.gold / max(full_deck[r.GOLD_CARD], 1)
        numbers[at + 2] = player.ability_used
        numbers[at + 3] = player.quarantined
        numbers[at + 4] = seat == game.turn
        numbers[at + 5] = seat == viewer
    for city in range(set_up.cities):
        # An open city writes 0 into some seat's block, which is faster than a branch.
        owner = game.owners[city]
        at = block * places_after(viewer, max(owner, 0), seats) + set_up.tiles
        numbers[at + city] = owner != r.NOBODY

    at = block * seats
    numbers[at + game.phase] = 1
    numbers[at + _PHASES + game.steps] = 1
    at += _PHASES + r.MOVE_LENGTHS
    for card in range(r.CARD_KINDS):
        numbers[at + card] = game.deck[card] / max(full_deck[card], 1)
        numbers[at + r.CARD_KINDS + card] = game.discard[card] / max(full_deck[card], 1)
    at += 2 * r.CARD_KINDS
    for navy in range(set_up.navies):
        numbers[at + navy] = game.navies[navy]
    numbers[-2] = game.rolled
    numbers[-1] = game.decisions / set_up.rules.max_actions
