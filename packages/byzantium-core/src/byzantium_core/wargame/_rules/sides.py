"""Who is on whose side.

A player's own power and its allies are friends. All others are foreign. A foreign power is an
enemy unless a truce spares it, and an enemy is hostile unless it is neutral.
"""

from .._model.pieces import Power
from .._model.state import StateFields
from .._model.view import View


def players(game: StateFields | View) -> list[Power]:
    """The played powers, in order of play."""
    return [each.power for each in game.powers if each.seat == each.power]


def neutrals(game: StateFields) -> list[Power]:
    return [each.power for each in game.powers if each.seat is None]


def friends(game: StateFields, power: Power) -> list[Power]:
    """The powers on this one's side, itself included."""
    seat = game._power(power).seat
    return [each.power for each in game.powers if each.seat == seat] if seat else [power]


def under_truce(game: StateFields, power: Power) -> list[Power]:
    """The powers that this one may not attack, because of a truce."""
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


def enemies(game: StateFields, power: Power) -> list[Power]:
    """The foreign powers that no truce protects from this one, neutrals included."""
    seat, safe = game._power(power).seat, under_truce(game, power)
    return [
        each.power
        for each in game.powers
        if (each.seat != seat if seat else each.power != power) and each.power not in safe
    ]


def hostiles(game: StateFields, power: Power) -> list[Power]:
    """The enemies that are not neutral."""
    foes = enemies(game, power)
    return [each.power for each in game.powers if each.seat and each.power in foes]
