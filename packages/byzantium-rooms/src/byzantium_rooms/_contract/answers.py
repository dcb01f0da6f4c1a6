"""What the routes give. These classes only describe it: `_responses.py` builds it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeAlias

from attrs import frozen

from byzantium_api import contract as api
from byzantium_api.contract import Count, Doc, Id, Notation, Pattern, annotations

from .._room import Status
from .bodies import MoveLimit

if TYPE_CHECKING:
    Outcome: TypeAlias = Any
else:
    Outcome = annotations(api.Turn)["outcome"]

Digest: TypeAlias = Annotated[str, Pattern("[0-9a-f]{64}", "64 hexadecimal digits")]


@frozen
class RoomPlayer:
    """Who plays a seat. It is free while it has neither a name nor a bot."""

    name: Annotated[str | None, Doc("The person's name, which is any text; null if none.")]
    bot: Annotated[str | None, Doc("The bot that plays the seat, as one does once it resigns.")]
    resigned: bool


@frozen(kw_only=True)
class Room(api.Seat):
    """A room, as the caller's seat or a spectator may see it.

    `events` are those since `after`. Where `outcome` differs from the view's, because a seat has
    resigned, this one counts.
    """

    id: Annotated[str, Doc("Anyone who knows it may watch, or take a free seat.")]
    game: Id
    version: Annotated[Count, Doc("From 1. It rises with each join, action, undo and resignation.")]
    status: Status
    players: Annotated[Mapping[Id, RoomPlayer], Doc("By seat.")]
    seat: Annotated[Id | None, Doc("The caller's seat; null for a spectator.")]
    step: Annotated[Count, Doc("How many actions have been applied. An undo lowers it.")]
    actor: Annotated[Id | None, Doc("The seat that decides now; null unless `playing`.")]
    outcome: Outcome
    first_event: Annotated[
        Count,
        Doc("Where `events` begin in the whole log. Cut your copy to this length, and add them."),
    ]
    can_undo: Annotated[bool, Doc("Whether the caller may take back their last action.")]
    deputy: Annotated[bool, Doc("Whether the caller's own deputy is on.")]
    move_limit: MoveLimit
    deadline: Annotated[
        str | None, Doc("When a bot takes the pending decision, in RFC 3339; null if never.")
    ]
    seed_digest: Annotated[Digest, Doc("SHA-256 of the seed, which the record shows at the end.")]


@frozen(kw_only=True)
class JoinedRoom(Room):
    """A room, and the token of the seat that was taken."""

    token: Annotated[str, Doc("Keep it secret, and send it as `Authorization: Bearer`.")]


@frozen
class Record:
    """A whole game, as `byzantium replay` and the library read it."""

    format: Literal[1]
    game: Id
    start: Annotated[api.State, Doc("The first state, with the seed.")]
    actions: tuple[Notation, ...]
    digest: Annotated[Digest, Doc("The last state's digest.")]
    tags: Annotated[
        Mapping[str, str],
        Doc("For each seat `human` or a bot, and `SEAT_name`; `winners`; and any `resigned`."),
    ]


@frozen
class RoomsOffered:
    """This server has rooms."""

    games: tuple[Id, ...]
