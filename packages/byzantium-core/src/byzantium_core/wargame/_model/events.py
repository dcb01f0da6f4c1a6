"""What `apply` reports."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, TypeAlias

from attrs import frozen

from ..._codec.fields import Added, Count, Doc, Id, Pips
from ..._codec.headers import BaseEvent
from ..._play.game import Outcome
from .pieces import CombatKind, Marker, Piece, Points, Power, Result, Table, Unit

AllianceCause: TypeAlias = Literal["marker", "provoked", "auction"]
"""How a neutral became an ally: by an Alliance marker, by being provoked, or at the auction."""
NeutralityCause: TypeAlias = Literal["peace", "defeat"]
"""Why an ally went neutral: a Peace marker, or a Limited Ally's Decisive Defeat."""
IdleMarker: TypeAlias = Literal["no_large_force", "no_basileus", "no_ally"]
"""Why a Plague, Usurper or Peace marker had no effect."""

Winner: TypeAlias = Annotated[
    Power | None, Doc("Who won the auction, if this settled it."), Added()
]
WhyIdle: TypeAlias = Annotated[IdleMarker | None, Doc("Why an event did nothing."), Added()]
Paid: TypeAlias = Annotated[Points, Doc("The Treasury Points that were paid for it."), Added()]


@frozen
class BidSealed(BaseEvent):
    """A player made a secret bid for a Limited Ally."""

    power: Power
    amount: Annotated[Points | None, Doc("Null for anyone but the bidder.")]


@frozen
class BidsOpened(BaseEvent):
    """Both bids for a Limited Ally were shown."""

    reveals: ClassVar[bool] = True
    bids: Mapping[Power, Points]
    winner: Winner = None
    paid: Paid = 0


@frozen
class TiebreakRolled(BaseEvent):
    """A player rolled to break a tie between the bids."""

    reveals: ClassVar[bool] = True
    power: Power
    die: Pips
    winner: Winner = None
    paid: Paid = 0


@frozen
class YearStarted(BaseEvent):
    """A year began."""

    year: Count


@frozen
class TruceOffered(BaseEvent):
    """One player offered another a truce."""

    power: Power
    to: Power
    tribute: Points


@frozen
class TruceAnswered(BaseEvent):
    """A player accepted or refused a truce."""

    power: Power
    offerer: Power
    accepted: bool


@frozen
class Allied(BaseEvent):
    """A neutral became a player's ally."""

    power: Power
    seat: Power
    cause: AllianceCause


@frozen
class WentNeutral(BaseEvent):
    """An ally went neutral."""

    power: Power
    cause: NeutralityCause


@frozen
class TurnStarted(BaseEvent):
    """A power's turn began."""

    power: Power
    seat: Power


@frozen
class TurnSkipped(BaseEvent):
    """A power with no area, home box or unit missed its turn."""

    power: Power


@frozen
class Scored(BaseEvent):
    """A player scored its areas, cities and colonies, less its par for the year."""

    power: Power
    points: int
    total: int


@frozen
class IncomeCollected(BaseEvent):
    """A power collected its income."""

    power: Power
    amount: Count


@frozen
class UpkeepPaid(BaseEvent):
    """A power paid for its units and colonies."""

    power: Power
    amount: Count


@frozen
class Recruited(BaseEvent):
    """A new unit joined or formed a Force."""

    force: Id
    area: Id
    unit: Unit


@frozen
class ColonyBuilt(BaseEvent):
    """A colony was built."""

    power: Power
    area: Id


@frozen
class ColonyLost(BaseEvent):
    """A colony went unpaid, or was lost with its area."""

    power: Power
    area: Id


@frozen
class Rebelled(BaseEvent):
    """Units left a Force to become Rebels."""

    force: Id
    area: Id
    units: tuple[Unit, ...]


@frozen
class RebelsRose(BaseEvent):
    """A Revolt marker raised a Rebel Militia in a power's area."""

    power: Power
    area: Id


@frozen
class BasileusLost(BaseEvent):
    """A power's leader, the Basileus, was lost with his Force."""

    power: Power


@frozen
class BasileusCrowned(BaseEvent):
    """A new Basileus joined a Force, in place of one who was lost."""

    power: Power
    force: Id


@frozen
class MarkerDrawn(BaseEvent):
    """A marker came out of the cup."""

    reveals: ClassVar[bool] = True
    power: Power
    seat: Power
    marker: Annotated[Marker | None, Doc("Null for other seats, unless it is an event.")]
    paid: Paid = 0


@frozen
class MarkerPlayed(BaseEvent):
    """A marker was played from a hand, or an event marker struck the power that drew it."""

    reveals: ClassVar[bool] = True
    power: Power
    marker: Marker
    no_effect: WhyIdle = None


@frozen
class MarkerPlaced(BaseEvent):
    """A marker was put on a Force."""

    force: Id
    marker: Marker


@frozen
class MarkerRemoved(BaseEvent):
    """A marker came off a Force."""

    force: Id
    marker: Marker


@frozen
class MarkersReturned(BaseEvent):
    """A power's whole hand went back to the cup, unseen."""

    power: Power
    count: Count


@frozen
class TreasuryRolled(BaseEvent):
    """A die was rolled for a Windfall or a Treasury Graft marker, and changed a treasury."""

    reveals: ClassVar[bool] = True
    power: Power
    marker: Marker
    die: Pips
    change: int


@frozen
class Activated(BaseEvent):
    """A Force began its operations."""

    force: Id
    area: Id


@frozen
class Regrouped(BaseEvent):
    """A unit or the Basileus passed from one Force to another."""

    piece: Piece
    origin: Id
    force: Id


@frozen
class OpRolled(BaseEvent):
    """A Force rolled for Operations Points."""

    reveals: ClassVar[bool] = True
    force: Id
    die: Pips
    op: Count


@frozen
class Moved(BaseEvent):
    """A Force marched or sailed."""

    force: Id
    origin: Id
    area: Id
    by_sea: bool


@frozen
class InterceptionRolled(BaseEvent):
    """A Force tried to intercept another."""

    reveals: ClassVar[bool] = True
    force: Id
    target: Id
    die: Pips
    success: bool


@frozen
class AttackAnnounced(BaseEvent):
    """An attack was announced, with its table."""

    attacker: Id
    defender: Id
    area: Id
    kind: CombatKind
    table: Table


@frozen
class CombatRolled(BaseEvent):
    """The die was rolled for an attack, and gave a result on the combat table."""

    reveals: ClassVar[bool] = True
    attacker: Id
    defender: Id
    table: Table
    column: Count
    die: Pips
    result: Result


@frozen
class UnitsLost(BaseEvent):
    """A Force lost units in battle or to the Plague."""

    force: Id
    area: Id
    units: tuple[Unit, ...]
    eliminated: bool


@frozen
class Looted(BaseEvent):
    """A victory on the Raid table carried off a Treasury Point."""

    power: Power
    victim: Power


@frozen
class SiegeAnnounced(BaseEvent):
    """A Force laid siege to a city."""

    force: Id
    city: Id


@frozen
class SiegeRolled(BaseEvent):
    """The die was rolled for a siege, and the city fell or held."""

    reveals: ClassVar[bool] = True
    power: Power
    city: Id
    die: Pips
    total: Count
    rating: Count
    taken: bool
    holder: Annotated[Power | None, Doc("Who held the city before the roll."), Added()] = None


@frozen
class ConversionRolled(BaseEvent):
    """The die was rolled for a Conversion marker, to win over another Force's units."""

    reveals: ClassVar[bool] = True
    force: Id
    target: Id
    die: Pips
    units: Annotated[tuple[Unit, ...], Doc("Those that changed sides, if any.")]


@frozen
class ControlChanged(BaseEvent):
    """An area changed hands, or fell out of anyone's control."""

    area: Id
    power: Power | None
    previous: Power | None


@frozen
class GameEnded(BaseEvent):
    """The game is over."""

    outcome: Outcome


Event: TypeAlias = (
    BidSealed | BidsOpened | TiebreakRolled | YearStarted | TruceOffered | TruceAnswered
    | Allied | WentNeutral | TurnStarted | TurnSkipped | Scored | IncomeCollected | UpkeepPaid
    | Recruited | ColonyBuilt | ColonyLost | Rebelled | RebelsRose | BasileusLost
    | BasileusCrowned | MarkerDrawn | MarkerPlayed | MarkerPlaced | MarkerRemoved
    | MarkersReturned | TreasuryRolled | Activated | Regrouped | OpRolled | Moved
    | InterceptionRolled | AttackAnnounced | CombatRolled | UnitsLost | Looted | SiegeAnnounced
    | SiegeRolled | ConversionRolled | ControlChanged | GameEnded
)  # fmt: skip
"""Any of the events that `apply` reports in this game."""
Log: TypeAlias = list[Event]
