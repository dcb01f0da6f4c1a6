"""A room as it is stored. A field added to these classes needs a default, for older databases."""

from hashlib import sha256
from typing import Final, Literal, TypeAlias

from msgspec import Raw, Struct

from ._problems import unknown_token
from ._turns import Outcome

Status: TypeAlias = Literal["waiting", "playing", "over"]


class Bot(Struct, frozen=True):
    name: str
    effort: int | None = None


STAND_IN: Final = Bot("greedy")
"""Plays for a person: as their deputy, past the time limit, and once they have resigned."""


class Seat(Struct, frozen=True, kw_only=True):
    name: str | None = None
    token_hash: str | None = None
    bot: Bot | None = None
    resigned: bool = False
    deputy: bool = False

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


class Room(Struct, frozen=True, kw_only=True):
    id: str
    game: str
    revision: int = 0
    """Counts every change, so that of two writers only one succeeds."""
    version: int = 0
    """Counts the changes that everyone may know of. Setting a deputy is not one."""
    seats: dict[str, Seat]
    has_custom_map: bool
    seed_digest: str
    move_limit: int | None
    deadline: float | None = None
    state: Raw
    actor: str | None = None
    out_of_turn: bool = False
    outcome: Outcome | None = None
    action_count: int = 0
    event_count: int = 0
    undo: Undo | None = None

    @property
    def status(self) -> Status:
        if self.outcome:
            return "over"
        return "waiting" if any(seat.is_free for seat in self.seats.values()) else "playing"

    @property
    def viewers(self) -> list[str]:
        """The seats that a person holds or may take."""
        return [id for id, seat in self.seats.items() if seat.token_hash or not seat.bot]

    @property
    def deciding_seat(self) -> str | None:
        return self.actor if self.status == "playing" else None

    @property
    def deciding_bot(self) -> Bot | None:
        """The bot that takes the pending decision without waiting for a person."""
        if self.deciding_seat is None:
            return None
        seat = self.seats[self.deciding_seat]
        return seat.bot or (STAND_IN if seat.deputy and self.out_of_turn else None)

    def may_move(self, seat: str | None) -> bool:
        return seat is not None and seat == self.deciding_seat and not self.deciding_bot

    def may_undo(self, seat: str | None) -> bool:
        return self.undo is not None and self.undo.seat == seat

    def hash_of(self, token: str) -> str:
        return sha256(f"{self.id}:{token}".encode()).hexdigest()

    def holder_of(self, token: str) -> str | None:
        """The seat that was claimed with this token, if any."""
        wanted = self.hash_of(token)
        return next((id for id, seat in self.seats.items() if seat.token_hash == wanted), None)

    def seat_of(self, token: str) -> str:
        """`holder_of`, but an unknown token raises 401."""
        if seat := self.holder_of(token):
            return seat
        raise unknown_token()
