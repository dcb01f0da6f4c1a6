"""The two facts that a room reads in a spectator's view: whose turn it is, and the scores."""

import msgspec
from msgspec import Raw, Struct


class _Character(Struct):
    character: str
    score: int


class _Power(Struct):
    power: str
    seat: str | None
    score: int


class _View(Struct):
    turn: str | None
    players: tuple[_Character, ...] = ()
    powers: tuple[_Power, ...] = ()


def seat_in_turn(view: Raw) -> str | None:
    """The seat whose turn it is. In the wargame, an ally's turn is its leader's."""
    read = msgspec.json.decode(view, type=_View)
    return next((each.seat for each in read.powers if each.power == read.turn), read.turn)


def scores(view: Raw) -> dict[str, int]:
    """Each seat's score so far."""
    read = msgspec.json.decode(view, type=_View)
    powers = {each.power: each.score for each in read.powers if each.seat == each.power}
    return powers or {each.character: each.score for each in read.players}
