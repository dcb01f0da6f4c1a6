"""The library's states as the kernel's records, and back."""

from collections.abc import Mapping

import numpy as np
from attrs import evolve

from ..._base.frozen_map import FrozenMap
from .._model.pieces import CARDS, CHARACTERS, Card
from .._model.roads import distances, entrances_of
from .._model.state import Player, State
from .._model.track import Track
from .records import (
    DECK_ENDS,
    ENDINGS,
    FIRST_MOVE,
    GAME,
    KINDS,
    MOVE_LENGTHS,
    NOBODY,
    PHASES,
    RULES,
    SET_UP,
    Array,
    Game,
)

_COUNTERS = ("step", "decisions", "round", "turn", "rolled", "steps", "stops")


def to_set_up(state: State) -> Array:
    """An array of one record: the rules, seats and board of this game, as tables."""
    rules, track = state.rules, state.board._track
    place = track.tile_index
    array = np.zeros(1, SET_UP)
    set_up = array[0]

    encoded = {"deck_end": DECK_ENDS.index(rules.deck_end), "deck": _counts(rules.deck)}
    for name in RULES.names or ():
        set_up["rules"][name] = encoded.get(name, getattr(rules, name))
    set_up["seats"], set_up["tiles"] = len(state.players), len(place)
    set_up["cities"], set_up["navies"] = len(track.cities), len(track.navies)
    set_up["capital"] = track.city_index[track.capital]
    set_up["quarantine"] = place[track.quarantine]
    set_up["first_capture"] = FIRST_MOVE + len(place)
    set_up["first_abandon"] = FIRST_MOVE + len(place) + len(track.cities)
    for seat, player in enumerate(state.players):
        set_up["starts"][seat] = place[state.board.starts[player.character]]
    entrances = entrances_of(track.exits)
    for city, tile in enumerate(track.cities):
        set_up["city_on"][place[tile]], set_up["city_tiles"][city] = city, place[tile]
        steps_to = distances(tile, entrances)
        set_up["distances"][: len(place), city] = [steps_to[start] for start in place]
    for navy, tile in enumerate(track.navies):
        set_up["navy_on"][place[tile]] = navy
    set_up["kinds"][: len(place)] = [KINDS.index(kind) for kind in track.kinds.values()]

    ends = _move_ends(track)
    counts = ends.sum(axis=2)
    set_up["walks"][: len(place)] = counts.cumsum().reshape(counts.shape)
    set_up["moves"][: counts.sum()] = FIRST_MOVE + ends.nonzero()[2]
    return array


def _move_ends(track: Track) -> Array:
    """Whether a move can end on a tile, as `[start, steps, end]`. There is no move of 0 steps.

    It agrees with `track.walks`, which also finds paths, and so is slow among many forks.
    """
    place = track.tile_index
    steps = [(here, there) for here, exits in track.exits.items() for there in exits]
    number = {step: n for n, step in enumerate(steps)}
    first = [[number[here, there] for there in exits] for here, exits in track.exits.items()]
    # A pawn turns back only where it has no other exit.
    following = [
        [number[here, there] for there in track.exits[here] if there != left]
        or [number[here, left]]
        for left, here in steps
    ]
    ends = np.zeros((len(place), MOVE_LENGTHS, len(place)), bool)
    # A row for each step: the ends of the moves of this length that begin with it.
    after = np.eye(len(place), dtype=bool)[[place[there] for _, there in steps]]
    for length in range(1, MOVE_LENGTHS):
        ends[:, length] = [after[rows].any(axis=0) for rows in first]
        after = np.array([after[rows].any(axis=0) for rows in following])
    return ends


def to_game(state: State) -> Game:
    """The state as a record, without its seed and its legal ids."""
    track, seats = state.board._track, [player.character for player in state.players]
    game = np.zeros(1, GAME)[0]
    for name in _COUNTERS:
        game[name] = getattr(state, name)
    game["phase"], game["ending"] = PHASES.index(state.phase), ENDINGS.index(state.ending)
    game["die"] = state.die or 0
    for seat, each in enumerate(state.players):
        character, tile = list(CHARACTERS).index(each.character), track.tile_index[each.tile]
        hand = (each.gold, each.armies, each.ability_used, each.quarantined)
        game["players"][seat] = (character, tile, *hand)
    game["deck"], game["discard"] = _counts(state.deck), _counts(state.discard)
    game["cards_left"] = sum(state.deck.values())
    game["owners"] = NOBODY
    for city, owner in state.owners.items():
        game["owners"][track.city_index[city]] = seats.index(owner)
    game["open_cities"] = len(track.cities) - len(state.owners)
    game["navies"][: len(track.navies)] = [tile in state.navies for tile in track.navies]
    return game


def to_state(game: Game, like: State) -> State:
    """The record as a state with manual chance, on the rules, board and seats of `like`."""
    track, seats = like.board._track, [player.character for player in like.players]
    tiles = list(track.tiles)
    players = zip(seats, game["players"].tolist(), strict=False)
    owners = zip(track.cities, game["owners"].tolist(), strict=False)
    return evolve(
        like,
        seed=None,
        draws=0,
        players=tuple(Player(seat, tiles[tile], *hand) for seat, (_, tile, *hand) in players),
        owners=FrozenMap({city: seats[owner] for city, owner in owners if owner != NOBODY}),
        deck=_pile(game["deck"]),
        discard=_pile(game["discard"]),
        navies=tuple(tile for navy, tile in enumerate(track.navies) if game["navies"][navy]),
        phase=PHASES[game["phase"]],
        die=int(game["die"]) or None,
        ending=ENDINGS[game["ending"]],
        **{name: game[name].item() for name in _COUNTERS},
    )


def _counts(pile: Mapping[Card, int]) -> list[int]:
    return [pile.get(card, 0) for card in CARDS]


def _pile(counts: Array) -> FrozenMap[Card, int]:
    return FrozenMap({card: n for card, n in zip(CARDS, counts.tolist(), strict=True) if n})
