"""What a player can choose, and what chance can bring."""

from functools import lru_cache
from typing import Annotated, Final, TypeAlias, cast

from attrs import frozen

from ..._codec.fields import Id, Range
from ..._play.dice import BaseDie
from ..._play.notation import BaseAction, parse
from .pieces import MAX_TRIBUTE, Marker, Piece, Power, Table, Unit


@frozen
class Bid(BaseAction):
    """Make a secret bid of Treasury Points for a Limited Ally, on top of any `BidHundreds`."""

    amount: Annotated[int, Range(0, 99)]


@frozen
class BidHundreds(BaseAction):
    """Begin a secret bid with its hundreds. Only a player with 100 or more to spend is asked."""

    hundreds: Annotated[int, Range(0, 99)]


@frozen
class Offer(BaseAction):
    """Offer another player a truce for the year, with a tribute that is paid if they accept."""

    power: Power
    tribute: Annotated[int, Range(0, MAX_TRIBUTE)]


@frozen
class Accept(BaseAction):
    """Accept the truce that has been offered."""


@frozen
class Decline(BaseAction):
    """Refuse the truce that has been offered."""


@frozen
class Recruit(BaseAction):
    """Buy a unit, to be placed next."""

    unit: Unit


@frozen
class Place(BaseAction):
    """Say where a recruit, a Horde from Tribes Unite or a Revolt appears."""

    area: Id


@frozen
class Colony(BaseAction):
    """Build a colony in an area that the power controls."""

    area: Id


@frozen
class Buy(BaseAction):
    """Buy a Stratagem marker, drawn blind."""


@frozen
class Crown(BaseAction):
    """Choose the Force that a new Basileus joins, after the power has lost that leader."""

    force: Id


@frozen
class Play(BaseAction):
    """Play a Stratagem marker. If it needs a target, that is chosen next."""

    marker: Marker


@frozen
class Choose(BaseAction):
    """Name a power: an ally, or the victim of a marker."""

    power: Power


@frozen
class Target(BaseAction):
    """Name the Force that a marker is played on."""

    force: Id


@frozen
class Activate(BaseAction):
    """Choose the Force that acts next. It may regroup, then rolls for Operations Points."""

    force: Id


@frozen
class Take(BaseAction):
    """While regrouping, take a unit or the Basileus from the power's other Force in the area."""

    piece: Piece


@frozen
class Leave(BaseAction):
    """While regrouping, leave a unit or the Basileus behind in the area."""

    piece: Piece


@frozen
class Roll(BaseAction):
    """Finish regrouping and roll for Operations Points."""


@frozen
class Move(BaseAction):
    """March the active Force across a border."""

    area: Id


@frozen
class Sail(BaseAction):
    """Move the active Force by sea, from a port that its power holds to a coast."""

    area: Id


@frozen
class Attack(BaseAction):
    """Attack a Force in the same area, on the chosen combat table."""

    force: Id
    table: Table


@frozen
class Besiege(BaseAction):
    """Lay siege to a city with the active Force."""

    city: Id


@frozen
class Intercept(BaseAction):
    """Try to intercept the Force that has just entered this Force's area."""

    force: Id


@frozen
class Halt(BaseAction):
    """End the active Force's operations."""


@frozen
class End(BaseAction):
    """End the recruitment phase, or the turn."""


@frozen
class Pass(BaseAction):
    """Decline to offer a truce, to play a marker or to intercept."""


@frozen
class Die(BaseDie):
    """Chance: the face that the die shows."""


@frozen
class Draw(BaseAction):
    """Chance: the marker that comes out of the cup."""

    marker: Marker


Action: TypeAlias = (
    Bid | BidHundreds | Offer | Accept | Decline
    | Recruit | Place | Colony | Buy | Crown | Play | Choose | Target
    | Activate | Take | Leave | Roll | Move | Sail | Attack | Besiege | Intercept
    | Halt | End | Pass | Die | Draw
)  # fmt: skip
"""Any action of this game: a player's choice, or an outcome of chance (`Die` or `Draw`)."""

ACCEPT: Final = Accept()
DECLINE: Final = Decline()
BUY: Final = Buy()
ROLL: Final = Roll()
HALT: Final = Halt()
END: Final = End()
PASS: Final = Pass()


# Lists of options are built twice a decision, and a cached action is quicker than a new one.
_cached: Final = lru_cache(maxsize=1024)
move_to: Final = _cached(Move)
sail_to: Final = _cached(Sail)
place_in: Final = _cached(Place)
colony_in: Final = _cached(Colony)
activation_of: Final = _cached(Activate)
attack_on: Final = _cached(Attack)


def parse_action(text: str) -> Action:
    """The action that `text` spells, such as `move thrace`. Case and spacing are forgiven."""
    return cast(Action, parse(text, Action))
