# Generated from the contract by scripts/generate. Do not edit.
"""The models that the games share."""

from __future__ import annotations

from typing import Any

import msgspec

from ._model import Model


class BotChoice(Model, frozen=True, kw_only=True):
    """A built-in bot. The catalogue describes each, and only `search` uses `effort`."""

    name: str
    """Known values: random, novice, greedy, search."""
    effort: int | None = None
    """How many actions may be simulated for one decision; null for the default."""


class BotInfo(Model, frozen=True, kw_only=True):
    """A built-in bot."""

    name: str
    description: str


class FileCheck(Model, frozen=True, kw_only=True):
    """What a file is, with either its content or its mistakes."""

    kind: str | None
    """`board`, `edition`, `state` or `record`; null if unrecognised. More may be added."""
    game: str | None
    """The id of the file's game; null if that cannot be told."""
    content: dict[str, Any] | None
    """The file as the library saves it, ready for the other routes; null if it has mistakes."""
    mistakes: list[Mistake]
    """Empty if the file is valid. At most 50; mending them may uncover others."""


class Health(Model, frozen=True, kw_only=True):
    """The service is up."""

    status: str
    """Known values: ok."""
    version: str


class KeyDecision(Model, frozen=True, kw_only=True):
    """A choice that had a better alternative, judged by what the seat knew and before any
    dice.
    """

    index: int
    """The action's place in `actions`, counted from 0."""
    seat: str
    action: str
    win_chance: float
    best: str
    best_win_chance: float
    cost: float
    """`best_win_chance` less `win_chance`."""
    text: str
    """Both actions, and the reason for the better one, in words."""


class Mistake(Model, frozen=True, kw_only=True):
    """Something that is wrong in a file."""

    code: str
    """The stable cause, such as `invalid_json` or `invalid_data`. More may be added."""
    message: str
    """What is wrong, for people. Its wording may change."""
    field: str | None
    """The value at fault, such as `tiles[0].kind`; null for the whole file."""
    line: int | None
    """Counted from 1; null if it is not known."""
    column: int | None
    """In characters, counted from 1; null if it is not known."""


class Note(Model, frozen=True, kw_only=True):
    """Something that a player would want to know before taking an action."""

    code: str
    """Stable, such as `needs_army`. More codes may be added."""
    text: str
    """The same as a sentence."""


class Outcome(Model, frozen=True, kw_only=True):
    """How a game ended."""

    winners: list[str]
    """In seat order. Ties share the win."""
    scores: dict[str, int]
    """By seat."""
    reason: str
    """Why it ended. `limit` means that it was cut off unfinished."""


class Progress(Model, frozen=True, kw_only=True):
    """How near a game is to its end."""

    unit: str
    """What runs out: `years`, open `cities`, or `cards` in the deck."""
    left: int
    """0 once the game is over."""
    total: int
    text: str
    """The same in words, with any other ending that is near."""


class RuleOption(Model, frozen=True, kw_only=True):
    """One field of a game's `Rules`."""

    name: str
    description: str
    kind: str
    """`counts` is an object with an integer for each of the `choices`. Known values: switch,
    integer, choice, counts.
    """
    default: str
    """The default value, as JSON text."""
    choices: list[str]
    low: int | None
    high: int | None


class Scoring(Model, frozen=True, kw_only=True):
    """A scoring that is still to come, and what a seat would get from it as things stand."""

    year: int | None
    """Null for the final scoring, at the game's end."""
    par: int
    points: int
    """What the seat now holds, less `par`."""


class Shade(Model, frozen=True, kw_only=True):
    """A side's colour as the drawings have it."""

    fill: str
    """For its pieces, as `#rrggbb`."""
    ink: str
    """For lettering on `fill`, as `#rrggbb`."""


class Standing(Model, frozen=True, kw_only=True):
    """One seat's score, and how likely it is to win."""

    score: int
    parts: dict[str, int]
    """In Battle, what the score is made of: `cities` and `capital`. In the wargame, what it
    would add at its next scoring: `areas`, `cities`, `colonies`, and `par`, negated.
    """
    win_chance: float
    """Its expected share of the win, if all play like the bots. These sum to 1."""
    scorings: list[Scoring] = msgspec.field(default_factory=list)
    """Until a wargame ends: the seat's next yearly scoring, if any, and the final."""


class Swing(Model, frozen=True, kw_only=True):
    """A change in the win chances. One action can make two: its choice, and then its dice."""

    index: int
    """The action's place in `actions`, counted from 0."""
    cause: str
    """Known values: choice, luck."""
    seat: str | None
    """Who acted last; null if only chance has."""
    changes: dict[str, float]
    """What each seat's chance gained. These sum to 0."""
    size: float
    """The largest of the changes, up or down."""
    text: str
    """When it was, what happened and what came of it, in words."""
