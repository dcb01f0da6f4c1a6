"""What the routes give. These classes only describe it: `_responses.py` builds it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeAlias

from attrs import frozen

from byzantium_api import contract as api
from byzantium_api.contract import Count, Doc, Id, Notation, Pattern, annotations

from .._log import NoteType
from .._room import Status
from .bodies import MoveLimit, ReplaceAfter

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


@frozen
class RoomNote:
    """Something that happened at the table. Only its own seat is told of `deputy_moved`."""

    type: NoteType
    version: Annotated[Count, Doc("The room's version that it came with.")]
    event: Annotated[Count, Doc("How many of the game's events came before it.")]
    seat: Annotated[Id, Doc("The seat that it is about.")]
    name: Annotated[str | None, Doc("That seat's person at the time; null if it had none.")]
    text: Annotated[
        str | None,
        Doc("The line that was `said`, the bot for `filled`, or the former name; or else null."),
    ]
    target: Annotated[
        Id | None,
        Doc("The seat that was `asked` for, or the one that `freed` or `filled` this; or null."),
    ]


@frozen
class RoomOpening:
    """How far the others have got with opening a seat. It lapses when that seat moves."""

    asked_by: tuple[Id, ...]
    open: Annotated[bool, Doc("Whether anyone may `join` it, and a player may `fill` it.")]


@frozen(kw_only=True)
class Room(api.Seat):
    """A room, as the caller's seat or a spectator may see it.

    `events` and `notes` are those since `after`. Where `outcome` differs from the view's, because
    a seat has resigned, this one counts.
    """

    id: Annotated[str, Doc("Anyone who knows it may watch, or take a free seat.")]
    game: Id
    version: Annotated[Count, Doc("From 1. It rises with each change that everyone may know of.")]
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
    notes: Annotated[tuple[RoomNote, ...], Doc("Table talk and the like. None is ever taken back.")]
    can_undo: Annotated[bool, Doc("Whether the caller may take back their last action.")]
    deputy: Annotated[bool, Doc("Whether the caller's own deputy is on.")]
    notify: Annotated[bool, Doc("Whether the caller has a webhook for notices.")]
    notify_hosts: Annotated[
        tuple[str, ...], Doc("Where a webhook may be. Empty if nowhere, and for a spectator.")
    ]
    move_limit: MoveLimit
    deadline: Annotated[
        str | None, Doc("When a bot takes the pending decision, in RFC 3339; null if never.")
    ]
    seconds_left: Annotated[
        float | None, Doc("Until `deadline`. Count down from this: a device's clock may be wrong.")
    ]
    paused: Annotated[bool, Doc("Every player has left. Any request from one of them resumes it.")]
    replace_after: ReplaceAfter
    replace_in: Annotated[
        float | None, Doc("Seconds until the game has waited that long for `actor`; or null.")
    ]
    openings: Annotated[Mapping[Id, RoomOpening], Doc("The seats that someone has asked to open.")]
    rematch: Annotated[str | None, Doc("The id of the room in which this game is played again.")]
    seed_digest: Annotated[Digest, Doc("SHA-256 of the seed, which the record shows at the end.")]


@frozen(kw_only=True)
class JoinedRoom(Room):
    """A room, and the token of the seat that was taken."""

    token: Annotated[str, Doc("Keep it secret, and send it in `Byzantium-Token`.")]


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
        Doc(
            "For each seat `human` or a bot, and `SEAT_name`; `winners`; and any `resigned`, "
            "`replaced` and `SEAT_former_names`."
        ),
    ]


@frozen
class RoomsOffered:
    """This server has rooms."""

    games: tuple[Id, ...]
