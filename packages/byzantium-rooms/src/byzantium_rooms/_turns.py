"""The parts of the service's answers that rooms read."""

from typing import Any, Final

from msgspec import Raw, Struct

NULL: Final = Raw(b"null")


class Outcome(Struct, frozen=True):
    winners: list[str]
    scores: dict[str, int]
    reason: str


class LegalAction(Struct, frozen=True):
    action: dict[str, Any]
    notation: str


class ViewerTurn(Struct, frozen=True, kw_only=True):
    """What one viewer may see of a Turn. Parts that are only passed on stay as JSON text."""

    view: Raw
    events: list[Raw]
    legal_actions: Raw
    standings: Raw = NULL
    progress: Raw = NULL


class Turn(ViewerTurn, frozen=True, kw_only=True):
    """The API's Turn. Its own view, events and standings are a spectator's."""

    step: int
    actor: str | None
    outcome: Outcome | None
    seats: dict[str, ViewerTurn]
    state: Raw
    played: list[str]
    revealed: bool
    out_of_turn: bool = False
    digest: str = ""
