"""For describing routes of your own as the API's are described, and reading their bodies.

A body or an answer is an attrs class. Notes such as `Doc` and `Range` on its fields drive both
`load_body` and the schema that `Components` makes.
"""

from ._contract.answers import Problem, Seat, Turn
from ._contract.bodies import ApplyRequest, AutoplayRequest, Include, new_request
from ._contract.generic import SeatName, State, copy_class, for_game, without_checks
from ._contract.openapi import inline_document, split_docstring
from ._contract.portable import portable, reachable_schemas
from ._contract.schema import Components
from ._core import (
    AnyGame,
    Count,
    Doc,
    Id,
    Length,
    Name,
    Notation,
    Pattern,
    Range,
    annotations,
    quote,
    seat_names,
    to_id,
)
from ._problems import MEDIA_TYPE
from ._service.reading import load_body, parse_body
from ._service.routes import JSON, ROUTES

__all__ = [
    "JSON",
    "MEDIA_TYPE",
    "ROUTES",
    "AnyGame",
    "ApplyRequest",
    "AutoplayRequest",
    "Components",
    "Count",
    "Doc",
    "Id",
    "Include",
    "Length",
    "Name",
    "Notation",
    "Pattern",
    "Problem",
    "Range",
    "Seat",
    "SeatName",
    "State",
    "Turn",
    "annotations",
    "copy_class",
    "for_game",
    "inline_document",
    "load_body",
    "new_request",
    "parse_body",
    "portable",
    "quote",
    "reachable_schemas",
    "seat_names",
    "split_docstring",
    "to_id",
    "without_checks",
]
