"""A state from the facts on a table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated, TypeAlias

from attrs import evolve

from ..._base.errors import require
from ..._base.frozen_map import FrozenMap
from ..._base.words import counted
from ..._codec.fields import Doc, Length, Name
from ..._play.facts import FactReader, Listed, SeatNames, one_of
from .._model.board import Board
from .._model.names import SEAT_NAMES
from .._model.options import Rules
from .._model.pieces import CARDS, Card, CardCount, Character
from .._model.state import Player, State
from .._model.tiles import MAX_CITIES, MAX_TILES
from .._rules.ending import is_conquered
from .new_game import new_game

_Cards: TypeAlias = Annotated[Mapping[Name, CardCount], Length(0, len(CARDS))]

_Turn: TypeAlias = Annotated[Name | None, Doc("The seat that is about to roll.")]
_Pawns: TypeAlias = Annotated[
    Annotated[Mapping[Name, Name], Length(0, 4)] | None, Doc("By seat: the tile under its pawn.")
]
_Owners: TypeAlias = Annotated[
    Annotated[Mapping[Name, Name | None], Length(0, MAX_CITIES)] | None,
    Doc("By city: the seat that owns it."),
]
_Hands: TypeAlias = Annotated[
    Annotated[Mapping[Name, _Cards], Length(0, 4)] | None,
    Doc("By seat: how many `gold` and `armies` it holds."),
]
_Discard: TypeAlias = Annotated[_Cards | None, Doc("By card: how many have been discarded.")]
_AbilitiesUsed: TypeAlias = Annotated[SeatNames, Doc("The seats that have used their ability.")]
_Quarantined: TypeAlias = Annotated[SeatNames, Doc("The seats that will miss their next turn.")]
_SpentNavies: TypeAlias = Annotated[
    Listed[Name], Length(0, MAX_TILES), Doc("The Navy tiles that have been used.")
]


def position(
    players: Sequence[str],
    *,
    seed: str | int | None = None,
    rules: Rules | None = None,
    board: Board | str | None = None,
    manual_chance: bool = False,
    turn: _Turn = None,
    pawns: _Pawns = None,
    owners: _Owners = None,
    hands: _Hands = None,
    discard: _Discard = None,
    abilities_used: _AbilitiesUsed = (),
    quarantined: _Quarantined = (),
    spent_navies: _SpentNavies = (),
) -> State:
    """Set up a game at the start of a turn, from what can be seen on the table.

    Whatever is left out is as in `new_game`. The deck is every card that is neither held nor
    discarded. Seats, tiles and cards may be given by id or by printed name.
    """
    start = new_game(players, seed=seed, rules=rules, board=board, manual_chance=manual_chance)
    track, seats = start.board._track, [player.character for player in start.players]
    names = _names(start)
    read = FactReader(names, (*seats, "armies")).read

    owned = {
        one_of("city", city, track.cities, "owners", names): one_of(
            "seat", seat, seats, f"owners.{city}", names
        )
        for city, seat in (read("owners", owners, _Owners) or {}).items()
        if seat
    }
    spent = [
        one_of("Navy tile", tile, track.navies, "spent_navies", names)
        for tile in read("spent_navies", spent_navies, _SpentNavies)
    ]
    discarded = {
        one_of("card", card, CARDS, "discard", names): count
        for card, count in (read("discard", discard, _Discard) or {}).items()
        if count
    }
    placed = _players(
        start,
        read("pawns", pawns, _Pawns) or {},
        read("hands", hands, _Hands) or {},
        read("abilities_used", abilities_used, _AbilitiesUsed),
        read("quarantined", quarantined, _Quarantined),
    )
    mover = one_of("seat", read("turn", turn, _Turn) or seats[0], seats, "turn", names)
    state = evolve(
        start,
        players=placed,
        owners=FrozenMap(owned),
        deck=_deck(start.rules, placed, discarded),
        discard=FrozenMap(discarded),
        navies=tuple(tile for tile in start.navies if tile not in spent),
        turn=seats.index(mover),
    )
    missed = f"{names[mover]} is in quarantine, and misses this turn"
    require(not placed[state.turn].quarantined, "turn", missed)
    require(not is_conquered(state), "owners", "every city is owned, so the game is over")
    state._check()
    return state


def _names(state: State) -> dict[str, str]:
    """The printed name of each card, tile and character, by id."""
    cards = {card.id: card.name for card in CARDS.values()}
    return {
        id: name
        for each in (cards, state.board._track.names, SEAT_NAMES)
        for id, name in each.items()
    }


def _players(
    start: State,
    pawns: Mapping[str, str],
    hands: Mapping[str, Mapping[str, int]],
    abilities_used: Sequence[str],
    quarantined: Sequence[str],
) -> tuple[Player, ...]:
    track, seats = start.board._track, [player.character for player in start.players]
    names = _names(start)
    for argument, given in (
        ("pawns", pawns),
        ("hands", hands),
        ("abilities_used", abilities_used),
        ("quarantined", quarantined),
    ):
        for seat in given:
            one_of("seat", seat, seats, argument, names)

    def player(seat: Character) -> Player:
        hand, is_out = hands.get(seat, {}), seat in quarantined
        for kind in hand:
            one_of("holding", kind, ("gold", "armies"), f"hands.{seat}")
        tile = pawns.get(seat, track.quarantine if is_out else start.board.starts[seat])
        one_of("tile", tile, track.tiles, f"pawns.{seat}", names)
        fits = tile == track.quarantine or not is_out
        require(fits, f"pawns.{seat}", f"a quarantined pawn stands on {names[track.quarantine]}")
        gold, armies = hand.get("gold", 0), hand.get("armies", 0)
        return Player(seat, tile, gold, armies, seat in abilities_used, is_out)

    return tuple(map(player, seats))


def _deck(
    rules: Rules, players: Sequence[Player], discard: Mapping[Card, int]
) -> FrozenMap[Card, int]:
    """The cards that are neither held nor discarded."""
    held: dict[Card, int] = {
        "gold": sum(player.gold for player in players),
        "army": sum(player.armies for player in players),
    }
    deck = Counter(dict(rules.deck))
    for argument, cards in (("hands", held), ("discard", discard)):
        for card, count in cards.items():
            cards_named = counted(count, f"{CARDS[card].name} card")
            message = f"{cards_named}, but the deck has only {deck[card]} for them"
            require(count <= deck[card], argument, message)
            deck[card] -= count
    require(deck.total(), "discard", "no card is left in the deck; shuffle the discards back")
    return FrozenMap(+deck)
