"""The events that `apply` reports. None of them is secret."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from attrs import frozen

from ..._codec.fields import Added, Count, Doc, Id, Pips
from ..._codec.headers import BaseEvent
from ..._play.game import Outcome
from .pieces import Card, Character

Means: TypeAlias = Literal["army", "landing", "navy", "besiege", "sack", "greek_fire"]
"""What a city was captured with. `landing` is a capture that needed no Army."""
IdleLanding: TypeAlias = Literal["needs_army", "city_owned", "navy_spent"]
"""Why landing on a city or a Navy brought nothing."""
IdleCard: TypeAlias = Literal["no_open_city", "no_rival_city", "no_own_city", "holds_capital"]
"""Why a Besiege, Sack or Rebellion card had nothing to act on."""


@frozen
class TurnStarted(BaseEvent):
    """The turn passed to a player."""

    seat: Character


@frozen
class TurnSkipped(BaseEvent):
    """A quarantined player missed a turn, and is now free."""

    seat: Character


@frozen
class Rolled(BaseEvent):
    """The die was rolled."""

    reveals: ClassVar[bool] = True
    seat: Character
    die: Pips


@frozen
class GoldSpent(BaseEvent):
    """A Gold card was discarded for a move."""

    seat: Character


@frozen
class Moved(BaseEvent):
    """A pawn moved along the roads, by the die or by Gold, and landed on a tile."""

    seat: Character
    path: Annotated[tuple[Id, ...], Doc("The tile it left, then one tile for each step.")]
    no_effect: Annotated[
        IdleLanding | None, Doc("Why landing on a city or a Navy brought nothing."), Added()
    ] = None


@frozen
class PawnPut(BaseEvent):
    """A card put a pawn on a tile. This is not a landing, so the tile has no effect."""

    seat: Character
    tile: Id
    card: Literal["besiege", "plague", "greek_fire"]


@frozen
class CardDrawn(BaseEvent):
    """An action card was drawn."""

    reveals: ClassVar[bool] = True
    seat: Character
    card: Card


@frozen
class NoEffect(BaseEvent):
    """The card just drawn had nothing to act on."""

    seat: Character
    card: Card
    reason: Annotated[IdleCard | None, Added()] = None


@frozen
class Captured(BaseEvent):
    """A city changed hands."""

    seat: Character
    city: Id
    means: Annotated[Means, Doc("`landing` is a free capture, where none needs an Army.")]
    previous_owner: Character | None


@frozen
class Abandoned(BaseEvent):
    """A player lost a city to a Rebellion, so it has no owner again."""

    seat: Character
    city: Id


@frozen
class NavySpent(BaseEvent):
    """A Navy tile was used for a capture, and nobody can use it again."""

    seat: Character
    tile: Id


@frozen
class AbilityUsed(BaseEvent):
    """A character used their one ability."""

    seat: Character


@frozen
class Passed(BaseEvent):
    """A player declined a capture or an ability."""

    seat: Character


@frozen
class Voted(BaseEvent):
    """A player voted on ending the game."""

    seat: Character
    vote: Literal["stop", "continue"]


@frozen
class Reshuffled(BaseEvent):
    """The deck ran out, and the discards became the new deck."""

    cards: Count


@frozen
class GameEnded(BaseEvent):
    """The game is over."""

    outcome: Outcome


Event: TypeAlias = (
    TurnStarted
    | TurnSkipped
    | Rolled
    | GoldSpent
    | Moved
    | PawnPut
    | CardDrawn
    | NoEffect
    | Captured
    | Abandoned
    | NavySpent
    | AbilityUsed
    | Passed
    | Voted
    | Reshuffled
    | GameEnded
)
"""Any of the events that `apply` reports in this game."""
Log: TypeAlias = list[Event]
