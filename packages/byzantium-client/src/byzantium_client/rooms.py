# Generated from the contract by scripts/generate. Do not edit.
"""The models of the routes under /v1/rooms/."""

from __future__ import annotations

from . import battle, wargame
from ._model import Model
from ._shared import Outcome, Progress, Standing

__all__ = [
    "BattleJoinedRoom",
    "BattleRecord",
    "BattleRoom",
    "RoomNote",
    "RoomOpening",
    "RoomPlayer",
    "WargameJoinedRoom",
    "WargameRecord",
    "WargameRoom",
]


class BattleJoinedRoom(Model, frozen=True, kw_only=True, omit_defaults=True):
    """A room, and the token of the seat that was taken."""

    view: battle.View
    events: list[battle.Event]
    """What happened, as this seat saw it."""
    legal_actions: list[battle.LegalAction]
    """Empty unless this seat decides now."""
    standings: dict[str, Standing] | None = None
    """By seat, if `include` has `standings`. They rest on public facts alone."""
    progress: Progress | None = None
    """How near the end is, if `include` has `standings`."""
    id: str
    """Anyone who knows it may watch, or take a free seat."""
    game: str
    version: int
    """From 1. It rises with each change that everyone may know of."""
    status: str
    """Known values: waiting, playing, over."""
    players: dict[str, RoomPlayer]
    """By seat."""
    seat: str | None
    """The caller's seat; null for a spectator."""
    step: int
    """How many actions have been applied. An undo lowers it."""
    actor: str | None
    """The seat that decides now; null unless `playing`."""
    outcome: Outcome | None
    """Null until the game is over."""
    first_event: int
    """Where `events` begin in the whole log. Cut your copy to this length, and add them."""
    notes: list[RoomNote]
    """Table talk and the like. None is ever taken back."""
    can_undo: bool
    """Whether the caller may take back their last action."""
    deputy: bool
    """Whether the caller's own deputy is on."""
    notify: bool
    """Whether the caller has a webhook for notices."""
    notify_hosts: list[str]
    """Where a webhook may be. Empty if nowhere, and for a spectator."""
    move_limit: int | None
    """Seconds for each decision, after which a bot takes it; null for no limit."""
    deadline: str | None
    """When a bot takes the pending decision, in RFC 3339; null if never."""
    seconds_left: float | None
    """Until `deadline`. Count down from this: a device's clock may be wrong."""
    paused: bool
    """Every player has left. Any request from one of them resumes it."""
    replace_after: int | None
    """Seconds that the game waits for a seat before the others can open it; null for never."""
    replace_in: float | None
    """Seconds until the game has waited that long for `actor`; or null."""
    openings: dict[str, RoomOpening]
    """The seats that someone has asked to open."""
    rematch: str | None
    """The id of the room in which this game is played again."""
    seed_digest: str
    """SHA-256 of the seed, which the record shows at the end."""
    token: str
    """Keep it secret, and send it in `Byzantium-Token`."""


class BattleRecord(Model, frozen=True, kw_only=True):
    """A whole game, as `byzantium replay` and the library read it."""

    format: int
    """Known values: 1."""
    game: str
    start: battle.State
    """The first state, with the seed."""
    actions: list[str]
    digest: str
    """The last state's digest."""
    tags: dict[str, str]
    """For each seat `human` or a bot, and `SEAT_name`; `winners`; and any `resigned`,
    `replaced` and `SEAT_former_names`.
    """


class BattleRoom(Model, frozen=True, kw_only=True, omit_defaults=True):
    """A room, as the caller's seat or a spectator may see it.

    `events` and `notes` are those since `after`. Where `outcome` differs from the view's,
    because a seat has resigned, this one counts.
    """

    view: battle.View
    events: list[battle.Event]
    """What happened, as this seat saw it."""
    legal_actions: list[battle.LegalAction]
    """Empty unless this seat decides now."""
    standings: dict[str, Standing] | None = None
    """By seat, if `include` has `standings`. They rest on public facts alone."""
    progress: Progress | None = None
    """How near the end is, if `include` has `standings`."""
    id: str
    """Anyone who knows it may watch, or take a free seat."""
    game: str
    version: int
    """From 1. It rises with each change that everyone may know of."""
    status: str
    """Known values: waiting, playing, over."""
    players: dict[str, RoomPlayer]
    """By seat."""
    seat: str | None
    """The caller's seat; null for a spectator."""
    step: int
    """How many actions have been applied. An undo lowers it."""
    actor: str | None
    """The seat that decides now; null unless `playing`."""
    outcome: Outcome | None
    """Null until the game is over."""
    first_event: int
    """Where `events` begin in the whole log. Cut your copy to this length, and add them."""
    notes: list[RoomNote]
    """Table talk and the like. None is ever taken back."""
    can_undo: bool
    """Whether the caller may take back their last action."""
    deputy: bool
    """Whether the caller's own deputy is on."""
    notify: bool
    """Whether the caller has a webhook for notices."""
    notify_hosts: list[str]
    """Where a webhook may be. Empty if nowhere, and for a spectator."""
    move_limit: int | None
    """Seconds for each decision, after which a bot takes it; null for no limit."""
    deadline: str | None
    """When a bot takes the pending decision, in RFC 3339; null if never."""
    seconds_left: float | None
    """Until `deadline`. Count down from this: a device's clock may be wrong."""
    paused: bool
    """Every player has left. Any request from one of them resumes it."""
    replace_after: int | None
    """Seconds that the game waits for a seat before the others can open it; null for never."""
    replace_in: float | None
    """Seconds until the game has waited that long for `actor`; or null."""
    openings: dict[str, RoomOpening]
    """The seats that someone has asked to open."""
    rematch: str | None
    """The id of the room in which this game is played again."""
    seed_digest: str
    """SHA-256 of the seed, which the record shows at the end."""


class RoomNote(Model, frozen=True, kw_only=True):
    """Something that happened at the table. Only its own seat is told of `deputy_moved`."""

    type: str
    """Known values: said, joined, left, renamed, freed, filled, asked, opened, returned,
    replaced, resigned, timed_out, deputy_moved, rematch.
    """
    version: int
    """The room's version that it came with."""
    event: int
    """How many of the game's events came before it."""
    seat: str
    """The seat that it is about."""
    name: str | None
    """That seat's person at the time; null if it had none."""
    text: str | None
    """The line that was `said`, the bot for `filled`, or the former name; or else null."""
    target: str | None
    """The seat that was `asked` for, or the one that `freed` or `filled` this; or null."""


class RoomOpening(Model, frozen=True, kw_only=True):
    """How far the others have got with opening a seat. It lapses when that seat moves."""

    asked_by: list[str]
    open: bool
    """Whether anyone may `join` it, and a player may `fill` it."""


class RoomPlayer(Model, frozen=True, kw_only=True):
    """Who plays a seat. It is free while it has neither a name nor a bot."""

    name: str | None
    """The person's name, which is any text; null if none."""
    bot: str | None
    """The bot that plays the seat, as one does once it resigns."""
    resigned: bool


class WargameJoinedRoom(Model, frozen=True, kw_only=True, omit_defaults=True):
    """A room, and the token of the seat that was taken."""

    view: wargame.View
    events: list[wargame.Event]
    """What happened, as this seat saw it."""
    legal_actions: list[wargame.LegalAction]
    """Empty unless this seat decides now."""
    standings: dict[str, Standing] | None = None
    """By seat, if `include` has `standings`. They rest on public facts alone."""
    progress: Progress | None = None
    """How near the end is, if `include` has `standings`."""
    id: str
    """Anyone who knows it may watch, or take a free seat."""
    game: str
    version: int
    """From 1. It rises with each change that everyone may know of."""
    status: str
    """Known values: waiting, playing, over."""
    players: dict[str, RoomPlayer]
    """By seat."""
    seat: str | None
    """The caller's seat; null for a spectator."""
    step: int
    """How many actions have been applied. An undo lowers it."""
    actor: str | None
    """The seat that decides now; null unless `playing`."""
    outcome: Outcome | None
    """Null until the game is over."""
    first_event: int
    """Where `events` begin in the whole log. Cut your copy to this length, and add them."""
    notes: list[RoomNote]
    """Table talk and the like. None is ever taken back."""
    can_undo: bool
    """Whether the caller may take back their last action."""
    deputy: bool
    """Whether the caller's own deputy is on."""
    notify: bool
    """Whether the caller has a webhook for notices."""
    notify_hosts: list[str]
    """Where a webhook may be. Empty if nowhere, and for a spectator."""
    move_limit: int | None
    """Seconds for each decision, after which a bot takes it; null for no limit."""
    deadline: str | None
    """When a bot takes the pending decision, in RFC 3339; null if never."""
    seconds_left: float | None
    """Until `deadline`. Count down from this: a device's clock may be wrong."""
    paused: bool
    """Every player has left. Any request from one of them resumes it."""
    replace_after: int | None
    """Seconds that the game waits for a seat before the others can open it; null for never."""
    replace_in: float | None
    """Seconds until the game has waited that long for `actor`; or null."""
    openings: dict[str, RoomOpening]
    """The seats that someone has asked to open."""
    rematch: str | None
    """The id of the room in which this game is played again."""
    seed_digest: str
    """SHA-256 of the seed, which the record shows at the end."""
    token: str
    """Keep it secret, and send it in `Byzantium-Token`."""


class WargameRecord(Model, frozen=True, kw_only=True):
    """A whole game, as `byzantium replay` and the library read it."""

    format: int
    """Known values: 1."""
    game: str
    start: wargame.State
    """The first state, with the seed."""
    actions: list[str]
    digest: str
    """The last state's digest."""
    tags: dict[str, str]
    """For each seat `human` or a bot, and `SEAT_name`; `winners`; and any `resigned`,
    `replaced` and `SEAT_former_names`.
    """


class WargameRoom(Model, frozen=True, kw_only=True, omit_defaults=True):
    """A room, as the caller's seat or a spectator may see it.

    `events` and `notes` are those since `after`. Where `outcome` differs from the view's,
    because a seat has resigned, this one counts.
    """

    view: wargame.View
    events: list[wargame.Event]
    """What happened, as this seat saw it."""
    legal_actions: list[wargame.LegalAction]
    """Empty unless this seat decides now."""
    standings: dict[str, Standing] | None = None
    """By seat, if `include` has `standings`. They rest on public facts alone."""
    progress: Progress | None = None
    """How near the end is, if `include` has `standings`."""
    id: str
    """Anyone who knows it may watch, or take a free seat."""
    game: str
    version: int
    """From 1. It rises with each change that everyone may know of."""
    status: str
    """Known values: waiting, playing, over."""
    players: dict[str, RoomPlayer]
    """By seat."""
    seat: str | None
    """The caller's seat; null for a spectator."""
    step: int
    """How many actions have been applied. An undo lowers it."""
    actor: str | None
    """The seat that decides now; null unless `playing`."""
    outcome: Outcome | None
    """Null until the game is over."""
    first_event: int
    """Where `events` begin in the whole log. Cut your copy to this length, and add them."""
    notes: list[RoomNote]
    """Table talk and the like. None is ever taken back."""
    can_undo: bool
    """Whether the caller may take back their last action."""
    deputy: bool
    """Whether the caller's own deputy is on."""
    notify: bool
    """Whether the caller has a webhook for notices."""
    notify_hosts: list[str]
    """Where a webhook may be. Empty if nowhere, and for a spectator."""
    move_limit: int | None
    """Seconds for each decision, after which a bot takes it; null for no limit."""
    deadline: str | None
    """When a bot takes the pending decision, in RFC 3339; null if never."""
    seconds_left: float | None
    """Until `deadline`. Count down from this: a device's clock may be wrong."""
    paused: bool
    """Every player has left. Any request from one of them resumes it."""
    replace_after: int | None
    """Seconds that the game waits for a seat before the others can open it; null for never."""
    replace_in: float | None
    """Seconds until the game has waited that long for `actor`; or null."""
    openings: dict[str, RoomOpening]
    """The seats that someone has asked to open."""
    rematch: str | None
    """The id of the room in which this game is played again."""
    seed_digest: str
    """SHA-256 of the seed, which the record shows at the end."""
