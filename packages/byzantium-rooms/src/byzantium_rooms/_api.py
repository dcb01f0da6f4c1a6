"""The API's private names that this package uses. It pins the API's exact version for them.

They read requests and settings, write problem documents and generate the contract. Play goes
through `_engine.py`, which knows only the public routes.
"""

from byzantium_api._contract.answers import Problem, Seat, Turn
from byzantium_api._contract.bodies import (
    ApplyRequest,
    AutoplayRequest,
    Include,
    new_request,
)
from byzantium_api._contract.generic import SeatName, State, copy_class, for_game, without_checks
from byzantium_api._contract.openapi import exact_document, split_docstring
from byzantium_api._contract.portable import portable, reachable_schemas
from byzantium_api._contract.schema import Components
from byzantium_api._core import (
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
    to_id,
)
from byzantium_api._documents import contract_route
from byzantium_api._http import AnyRequest, receive_body, require_json, respond_to_error
from byzantium_api._problems import MEDIA_TYPE, BaseKind, Kind, ProblemError
from byzantium_api._reading import load_body, parse_body
from byzantium_api._routes import JSON, ROUTES
from byzantium_api._settings import flag, variable

__all__ = [
    "JSON",
    "MEDIA_TYPE",
    "ROUTES",
    "AnyGame",
    "AnyRequest",
    "ApplyRequest",
    "AutoplayRequest",
    "BaseKind",
    "Components",
    "Count",
    "Doc",
    "Id",
    "Include",
    "Kind",
    "Length",
    "Name",
    "Notation",
    "Pattern",
    "Problem",
    "ProblemError",
    "Range",
    "Seat",
    "SeatName",
    "State",
    "Turn",
    "annotations",
    "contract_route",
    "copy_class",
    "exact_document",
    "flag",
    "for_game",
    "load_body",
    "new_request",
    "parse_body",
    "portable",
    "quote",
    "reachable_schemas",
    "receive_body",
    "require_json",
    "respond_to_error",
    "split_docstring",
    "to_id",
    "variable",
    "without_checks",
]
