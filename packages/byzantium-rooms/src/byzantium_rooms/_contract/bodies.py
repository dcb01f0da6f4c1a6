"""What the routes take."""

from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

import attrs
from attrs import frozen

from byzantium_api import contract as api
from byzantium_api.contract import Count, Doc, Length, Name, Pattern, Range, SeatName, annotations

if TYPE_CHECKING:
    Action: TypeAlias = Any
    Bots: TypeAlias = Any
else:
    Action = annotations(api.ApplyRequest)["action"]
    Bots = annotations(api.AutoplayRequest)["bots"]

MoveLimit: TypeAlias = Annotated[
    Annotated[int, Range(1, 30 * 24 * 60 * 60)] | None,
    Doc("Seconds for each decision, after which a bot takes it; null for no limit."),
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


def create_request(game: api.AnyGame) -> type:
    """`CreateRoomRequest` with the keywords of `new`, but for those that give control of chance."""
    new = api.new_request(game)
    left_out = ("seed", "manual_chance", "viewers", "include")
    set_up = {name: each for name, each in annotations(new).items() if name not in left_out}
    defaults = {each.name: each.default for each in attrs.fields(new)}
    return api.copy_class(CreateRoomRequest, set_up | annotations(CreateRoomRequest), defaults)


@frozen(kw_only=True)
class JoinRequest(RoomRequest):
    """A claim to a seat."""

    seat: Annotated[SeatName, Doc("One of `players` with neither a name nor a bot.")]
    name: Annotated[Name, Doc("What the others see.")]
    token: Annotated[
        Token | None, Doc("A random secret, used for no other seat; null to have one made.")
    ] = None


@frozen(kw_only=True)
class MoveRequest(RoomRequest):
    """One action."""

    version: Version
    action: Action


@frozen(kw_only=True)
class UndoRequest(RoomRequest):
    """The wish to take an action back."""

    version: Version


@frozen(kw_only=True)
class DeputyRequest(RoomRequest):
    """The deputy's setting."""

    on: bool
