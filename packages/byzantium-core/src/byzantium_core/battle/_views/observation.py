"""A view as numbers, for learning."""

from array import array
from collections.abc import Sequence
from typing import Final, get_args

from ..._base.slices import consecutive_slices
from ..._play.arguments import require_kind
from .._model.pieces import CARDS, CHARACTERS
from .._model.state import Phase, State
from .._model.view import View

_PHASES: Final = {phase: place for place, phase in enumerate(get_args(Phase))}
_CHARACTERS: Final = {character: place for place, character in enumerate(CHARACTERS)}
_CARDS: Final = {card: place for place, card in enumerate(CARDS)}
_MOVE_LENGTHS: Final = 7
# How many numbers do not depend on the board: in each player's block, and after the blocks.
_PLAYER_FIELDS: Final = len(_CHARACTERS) + 6
_SHARED_FIELDS: Final = len(_PHASES) + _MOVE_LENGTHS + 2 * len(_CARDS) + 2
_ZERO: Final = array("f", [0])


def observation_slices(state: State | View) -> dict[str, slice]:
    """A name and a slice for each part of the numbers that `observe` gives in this set-up.

    `player_0` is the viewer, `player_1` the next to play, and so on. Tiles, cities and Navies are
    in board order, and cards in the order of the catalogue.
    """
    require_kind("state", state, State | View)
    track = state.board._track
    player = {"tile": len(track.tiles), "cities": len(track.cities), "character": len(_CHARACTERS)}
    player |= dict.fromkeys(("armies", "gold", "ability_used", "quarantined", "turn", "actor"), 1)
    sizes = {
        f"player_{place}.{name}": size
        for place in range(len(state.players))
        for name, size in player.items()
    }
    sizes |= {"phase": len(_PHASES), "steps": _MOVE_LENGTHS}
    sizes |= {"deck": len(_CARDS), "discard": len(_CARDS), "navies": len(track.navies)}
    return consecutive_slices(sizes | {"rolled": 1, "decisions": 1})


def observe(view: View) -> Sequence[float]:
    """A view as numbers from 0 to 1, for a learning agent. One set-up always gives as many.

    First comes a block for each player, the viewer's first and the rest in order of play: the
    pawn's tile, the cities owned, the character, then Armies, Gold, ability used, quarantined,
    whose turn it is and who decides. Then the phase, the steps to move, the deck, the discards,
    the unspent Navies, whether the die is rolled, and the share of `max_actions` used.
    `observation_slices` names these parts.
    """
    require_kind("view", view, View)
    track, full_deck = view.board._track, dict(view.rules.deck.items())
    tiles, cities, players = len(track.tile_index), len(track.cities), view.players
    block, shared = tiles + cities + _PLAYER_FIELDS, _SHARED_FIELDS + len(track.navies)
    # Mostly zeros, in a buffer that NumPy takes without converting each number.
    numbers = _ZERO * (block * len(players) + shared)

    first = [player.character for player in players].index(view.seat) if view.seat else 0
    at, cities_at = 0, {}
    for player in players[first:] + players[:first]:
        seat = player.character
        numbers[at + track.tile_index[player.tile]] = 1.0
        cities_at[seat] = at + tiles
        numbers[at + tiles + cities + _CHARACTERS[seat]] = 1.0
        at += block
        # Storing a number costs more than testing for a zero.
        if player.armies:
            numbers[at - 6] = player.armies / full_deck["army"]
        if player.gold:
            numbers[at - 5] = player.gold / full_deck["gold"]
        if player.ability_used:
            numbers[at - 4] = 1.0
        if player.quarantined:
            numbers[at - 3] = 1.0
        if view.turn == seat:
            numbers[at - 2] = 1.0
        if view.actor == seat:
            numbers[at - 1] = 1.0
    for city, owner in view.owners.items():
        numbers[cities_at[owner] + track.city_index[city]] = 1.0

    numbers[at + _PHASES[view.phase]] = 1.0
    numbers[at + len(_PHASES) + view.steps] = 1.0
    at += len(_PHASES) + _MOVE_LENGTHS
    for pile in (view.deck, view.discard):
        for card, count in pile.items():
            numbers[at + _CARDS[card]] = count / full_deck[card]
        at += len(_CARDS)
    for place, tile in enumerate(track.navies, start=at):
        if tile in view.navies:
            numbers[place] = 1.0
    numbers[-2] = view.rolled
    numbers[-1] = view.decisions / view.rules.max_actions
    return numbers
