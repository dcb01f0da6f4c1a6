"""The core's private names that this package uses. It pins the core's exact version for them."""

from byzantium_core._base import limits
from byzantium_core._base.errors import quote
from byzantium_core._codec.component import Component
from byzantium_core._codec.fields import (
    Added,
    Count,
    Doc,
    Id,
    Length,
    Name,
    Notation,
    OrBuiltIn,
    Pattern,
    Range,
    Seed,
)
from byzantium_core._codec.headers import BaseEvent, Tagged
from byzantium_core._codec.json_text import InvalidJson, parse_json
from byzantium_core._codec.reading import annotations, note, split
from byzantium_core._codec.schema import Schema, SchemaBuilder, choice
from byzantium_core._files import check_file, schemas
from byzantium_core._play.chance import CHANCE
from byzantium_core._play.game import AnyGame
from byzantium_core._play.notation import to_id
from byzantium_core._play.resignation import with_result, without_resigned
from byzantium_core._registry import components, seat_named, seat_names
from byzantium_core._svg.png import DEFAULT_WIDTH
from byzantium_core.bots._analysis import analyse_within, state_behind
from byzantium_core.bots._playing import deciding_seat
from byzantium_core.bots._review import Reviewer
from byzantium_core.bots._search import search_bot

__all__ = [
    "CHANCE",
    "DEFAULT_WIDTH",
    "Added",
    "AnyGame",
    "BaseEvent",
    "Component",
    "Count",
    "Doc",
    "Id",
    "InvalidJson",
    "Length",
    "Name",
    "Notation",
    "OrBuiltIn",
    "Pattern",
    "Range",
    "Reviewer",
    "Schema",
    "SchemaBuilder",
    "Seed",
    "Tagged",
    "analyse_within",
    "annotations",
    "check_file",
    "choice",
    "components",
    "deciding_seat",
    "limits",
    "note",
    "parse_json",
    "quote",
    "schemas",
    "search_bot",
    "seat_named",
    "seat_names",
    "split",
    "state_behind",
    "to_id",
    "with_result",
    "without_resigned",
]
