"""What the routes take."""

from typing import TYPE_CHECKING, Annotated, Any, TypeAlias, get_args

import attrs
from attrs import frozen

from byzantium_api import contract as api
from byzantium_api.contract import Count, Doc, Length, Name, Pattern, Range, SeatName, annotations

from .._games import SET_UP_FIELDS
from .._talk import MAX_LENGTH

if TYPE_CHECKING:
    Action: TypeAlias = Any
    Bots: TypeAlias = Any
    Bot: TypeAlias = Any
else:
    Action = annotations(api.ApplyRequest)["action"]
    Bots = annotations(api.AutoplayRequest)["bots"]
    _, Bot = get_args(get_args(Bots)[0])

Seconds: TypeAlias = Annotated[int, Range(1, 30 * 24 * 60 * 60)]
MoveLimit: TypeAlias = Annotated[
    Seconds | None, Doc("Seconds for each decision, after which a bot takes it; null for no limit.")
]
ReplaceAfter: TypeAlias = Annotated[
    Seconds | None,
    Doc("Seconds that the game waits for a seat before the others can open it; null for never."),
]
OmitMap: TypeAlias = Annotated[
    bool,
    Doc("Leaves a custom board or edition out of `view`. Put it back from an earlier answer."),
]
Token: TypeAlias = Annotated[
    str, Length(16, 256), Pattern("[A-Za-z0-9._~+/=-]+", "letters, digits and any of ._~+/=-")
]
Version: TypeAlias = Annotated[Count, Doc("The room's `version` when you decided.")]


@frozen(kw_only=True)
class RoomRequest:
    """What any request for a room may ask to have added to the answer."""

    include: api.Include = ()


@frozen(kw_only=True)
class CreateRoomRequest(RoomRequest):
    """The set-up of a room."""

    bots: Bots = attrs.Factory(dict)
    move_limit: MoveLimit = None
    replace_after: ReplaceAfter = None


def create_request(game: api.AnyGame) -> type:
    """`CreateRoomRequest` with the keywords of `new`, but for those that give control of chance."""
    new = api.new_request(game)
    set_up = {name: annotations(new)[name] for name in SET_UP_FIELDS[game.ID]}
    defaults = {each.name: each.default for each in attrs.fields(new)}
    return api.copy_class(CreateRoomRequest, set_up | annotations(CreateRoomRequest), defaults)


@frozen(kw_only=True)
class ChangeRequest(RoomRequest):
    """What any request to a room that exists may ask to have left out of the answer."""

    omit_map: OmitMap = False


@frozen(kw_only=True)
class JoinRequest(ChangeRequest):
    """A claim to a seat."""

    seat: Annotated[SeatName, Doc("One that is free, or `open` in `openings`.")]
    name: Annotated[Name, Doc("What the others see.")]
    token: Annotated[
        Token | None, Doc("A random secret, used for no other seat; null to have one made.")
    ] = None


@frozen(kw_only=True)
class MoveRequest(ChangeRequest):
    """One action."""

    version: Version
    action: Action


@frozen(kw_only=True)
class UndoRequest(ChangeRequest):
    """The wish to take an action back."""

    version: Version


@frozen(kw_only=True)
class SeatRequest(ChangeRequest):
    """A seat's request that does not depend on the room's version."""

    after: Annotated[Count, Doc("The answer has the events and notes since this version.")] = 0


@frozen(kw_only=True)
class DeputyRequest(SeatRequest):
    """The deputy's setting."""

    on: bool


@frozen(kw_only=True)
class RenameRequest(SeatRequest):
    """A new name."""

    name: Annotated[Name, Doc("What the others see.")]


@frozen(kw_only=True)
class FillRequest(SeatRequest):
    """A bot for a seat."""

    seat: Annotated[SeatName, Doc("One that is free, or `open` in `openings`.")]
    bot: Annotated[Bot, Doc("A bot, or just its name.")]


@frozen(kw_only=True)
class OpenRequest(SeatRequest):
    """The wish to open a seat."""

    seat: Annotated[SeatName, Doc("Someone else's.")]


@frozen(kw_only=True)
class SayRequest(SeatRequest):
    """A line of table talk."""

    text: Annotated[
        str, Length(1, MAX_LENGTH), Pattern(r"[^\u0000-\u001f\u007f-\u009f]*", "text on one line")
    ]
    key: Annotated[
        Annotated[str, Length(1, 64)] | None,
        Doc(
            "A random string for each line, by which a retry is known. Without one, a repeat of "
            "the seat's last line within a minute is taken for a retry."
        ),
    ] = None


@frozen(kw_only=True)
class NotifyRequest(SeatRequest):
    """Where a seat's notices go."""

    url: Annotated[Annotated[str, Length(1, 500)] | None, Doc("A webhook; null for no notices.")]
