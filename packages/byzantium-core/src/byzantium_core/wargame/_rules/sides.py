"""Who is on whose side.

A player's own power and its allies are friends. All others are foreign. A foreign power is an
enemy unless a truce spares it, and an enemy is hostile unless it is neutral.
"""

from .._model.pieces import Power
from .._model.state import Position


def players(game: Position) -> list[Power]:
    """The played powers, in order of play."""
    return [each.power for each in game.powers if each.seat == each.power]


def neutrals(game: Position) -> list[Power]:
    return [each.power for each in game.powers if each.seat is None]


def friends(game: Position, power: Power) -> list[Power]:
    seat = game._power(power).seat
    return [each.power for each in game.powers if each.seat == seat] if seat else [power]


def spared(game: Position, power: Power) -> list[Power]:
    """The powers that a truce puts beyond this one's reach."""
    if not game.truces:
        return []
    seat = game._power(power).seat
    partners = []
    for truce in game.truces:
        if truce.offerer == seat:
            partners.append(truce.accepter)
        elif truce.accepter == seat:
            partners.append(truce.offerer)
    return [each.power for each in game.powers if each.seat in partners] if partners else []


def enemies(game: Position, power: Power) -> list[Power]:
    seat, safe = game._power(power).seat, spared(game, power)
    return [
        each.power
        for each in game.powers
        if (each.seat != seat if seat else each.power != power) and each.power not in safe
    ]


def hostiles(game: Position, power: Power) -> list[Power]:
    return [each for each in enemies(game, power) if game._power(each).seat]
