"""A room as it is stored. A field added to these classes needs a default, for older databases."""

from functools import cached_property
from hashlib import sha256
from typing import Any, Final, Literal, TypeAlias

from msgspec import Raw, Struct
from msgspec.structs import replace

from ._games import SEAT_NAMES
from ._problems import lost_seat, unknown_token
from ._turns import Outcome

Status: TypeAlias = Literal["waiting", "playing", "over"]


class Bot(Struct, frozen=True):
    name: str
    effort: int | None = None


STAND_IN: Final = Bot("greedy")
"""Plays for a person: as their deputy, past the time limit, and once they have resigned."""


class Line(Struct, frozen=True, array_like=True):
    """What is kept of a line of table talk, to limit their rate and to recognise a retry."""

    time: int
    digest: str


class Seat(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str | None = None
    token_hash: str | None = None
    bot: Bot | None = None
    resigned: bool = False
    deputy: bool = False
    notify_url: str | None = None
    waited: int = 0
    """Seconds that the game is known to have waited for the seat since it last moved in time."""
    asked_by: tuple[str, ...] = ()
    """The seats that have asked to open this one since then."""
    is_open: bool = False
    former_names: tuple[str, ...] = ()
    """Of the people who were replaced in it during play."""
    line_count: int = 0
    latest_lines: tuple[Line, ...] = ()

    @property
    def is_person(self) -> bool:
        """Whether someone holds the seat, and has not resigned."""
        return self.token_hash is not None and self.bot is None

    @property
    def is_free(self) -> bool:
        return self.token_hash is None and self.bot is None


class Undo(Struct, frozen=True):
    """The latest actions, if one person took them all and they revealed nothing."""

    seat: str
    state: Raw
    """From before the first of them."""
    actions: list[str]
    event_counts: list[int]
    """The length of the log before each."""
    deadlines: list[float] = []
    """The deadline of each, in a room with a move limit."""


class Room(Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    """Its moments are readings of the `Clock`, which stops while the service is away."""

    id: str
    game: str
    revision: int = 0
    """Counts every change, so that of two writers only one succeeds."""
    version: int = 0
    """Counts the changes that everyone may know of. Setting a deputy is not one."""
    quiet_versions: int = 0
    """How many of the latest versions, such as those of table talk, made no move stale."""
    seats: dict[str, Seat]
    first_id: str | None = None
    """In a rematch, the id of the room in which its tokens were hashed."""
    former_tokens: tuple[str, ...] = ()
    """The hashes of the latest tokens that have lost their seats."""
    has_custom_map: bool
    seed_digest: str
    move_limit: int | None
    deadline: float | None = None
    replace_after: int | None = None
    replaceable_at: float | None = None
    """When the game will have waited `replace_after` for the actor; None once it has."""
    unattended: int = 0
    """How many decisions the clock has taken since a player last made a request."""
    paused: bool = False
    state: Raw
    actor: str | None = None
    out_of_turn: bool = False
    outcome: Outcome | None = None
    action_count: int = 0
    event_count: int = 0
    undo: Undo | None = None
    played: bool = False
    """Whether a person has ever moved."""
    rematch: str | None = None
    bots_alone_since: float | None = None
    """The Unix time of making, if all seats are bots'. Their moves make the room no younger."""

    @property
    def position_version(self) -> int:
        """The earliest version from which a move is still accepted."""
        return self.version - self.quiet_versions

    @property
    def is_timed(self) -> bool:
        return bool(self.move_limit or self.replace_after)

    @property
    def alarm(self) -> float | None:
        """The next moment at which time alone changes the room."""
        moments = (self.deadline, self.replaceable_at)
        return min((each for each in moments if each is not None), default=None)

    @cached_property
    def status(self) -> Status:
        if self.outcome:
            return "over"
        return "waiting" if any(seat.is_free for seat in self.seats.values()) else "playing"

    @cached_property
    def viewers(self) -> list[str]:
        """The seats that a person holds or may take."""
        return [id for id, seat in self.seats.items() if seat.token_hash or not seat.bot]

    @property
    def resigned(self) -> list[str]:
        return [id for id, seat in self.seats.items() if seat.resigned]

    @cached_property
    def deciding_seat(self) -> str | None:
        return self.actor if self.status == "playing" else None

    @cached_property
    def deciding_bot(self) -> Bot | None:
        """The bot that takes the pending decision without waiting for a person."""
        if self.deciding_seat is None:
            return None
        seat = self.seats[self.deciding_seat]
        return seat.bot or (STAND_IN if seat.deputy and self.out_of_turn else None)

    @cached_property
    def _holders(self) -> dict[str | None, str]:
        return {seat.token_hash: id for id, seat in self.seats.items()}

    def may_move(self, seat: str | None) -> bool:
        return seat is not None and seat == self.deciding_seat and not self.deciding_bot

    def may_undo(self, seat: str | None, now: float) -> bool:
        if self.undo is None or self.undo.seat != seat:
            return False
        return not self.undo.deadlines or now < self.undo.deadlines[-1]

    def title(self, seat: str) -> str:
        """A seat's printed name, such as Al-Sadin."""
        return SEAT_NAMES[self.game][seat]

    def with_seat(self, seat: str, **fields: Any) -> "Room":
        return replace(self, seats={**self.seats, seat: replace(self.seats[seat], **fields)})

    def hash_of(self, token: str) -> str:
        return sha256(f"{self.first_id or self.id}:{token}".encode()).hexdigest()

    def has_lost_seat(self, token: str) -> bool:
        return self.holder_of(token) is None and self.hash_of(token) in self.former_tokens

    def holder_of(self, token: str) -> str | None:
        """The seat that was claimed with this token, if any."""
        return self._holders.get(self.hash_of(token))

    def seat_of(self, token: str) -> str:
        """`holder_of`, but an unknown token raises 401."""
        if seat := self.holder_of(token):
            return seat
        raise lost_seat() if self.has_lost_seat(token) else unknown_token()
