"""The actions of players, and the outcomes of chance."""

from typing import Final, TypeAlias, cast

from attrs import frozen

from ..._codec.fields import Id
from ..._play.dice import BaseDie
from ..._play.notation import BaseAction, parse
from .pieces import Card


@frozen
class Roll(BaseAction):
    """Roll the die for a move. A player does this once a turn."""


@frozen
class Gold(BaseAction):
    """Spend a Gold card on a move of four steps."""


@frozen
class End(BaseAction):
    """End the turn, keeping any Gold."""


@frozen
class Move(BaseAction):
    """Move the pawn by the steps that the die or the Gold gave, to land on this tile."""

    tile: Id


@frozen
class Capture(BaseAction):
    """Take a city: the one just landed on, or the target of a card or a Navy."""

    city: Id


@frozen
class Abandon(BaseAction):
    """Give up one of your cities, after drawing a Rebellion card."""

    city: Id


@frozen
class Ability(BaseAction):
    """Use the character's once-a-game ability."""


@frozen
class Pass(BaseAction):
    """Decline a capture or an ability."""


@frozen
class Stop(BaseAction):
    """Vote to end the game now that the deck is empty."""


@frozen
class Continue(BaseAction):
    """Vote to reshuffle the discards and play on, now that the deck is empty."""


@frozen
class Die(BaseDie):
    """Chance: the face that the die shows."""


@frozen
class Draw(BaseAction):
    """Chance: the card that comes off the deck."""

    card: Card


Action: TypeAlias = (
    Roll | Gold | End | Move | Capture | Abandon | Ability | Pass | Stop | Continue | Die | Draw
)
"""Any action of this game: a player's choice, or an outcome of chance (`Die` or `Draw`)."""

ROLL: Final = Roll()
GOLD: Final = Gold()
END: Final = End()
ABILITY: Final = Ability()
PASS: Final = Pass()
STOP: Final = Stop()
CONTINUE: Final = Continue()


def parse_action(text: str) -> Action:
    """The action written as `text`, such as `move athens`. Case and extra spaces are ignored."""
    return cast(Action, parse(text, Action))
