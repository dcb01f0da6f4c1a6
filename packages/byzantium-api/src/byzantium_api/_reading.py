"""Turning a request's bytes into an instance of its body class."""

from typing import Any

from byzantium_core import InvalidData, load

from ._contract.generic import without_checks
from ._core import parse_json
from ._problems import Kind, ProblemError, problem_from


def parse_body(raw: bytes) -> Any:
    """A body as plain data. Raises 400 if it is not JSON."""
    try:
        return parse_json(raw)
    except InvalidData as error:
        detail = f"The body: {error}"
        raise ProblemError(Kind.INVALID_REQUEST, detail, code="invalid_json") from None


def load_body(data: object, cls: type) -> Any:
    """Validate a parsed body. Raises 400 if it breaks the schema, or 422 if it is impossible."""
    try:
        return load(data, cls)
    except InvalidData as error:
        raise _schema_error(data, cls) or problem_from(error) from None


def _schema_error(data: object, cls: type) -> ProblemError | None:
    """The 400 for data that breaks the published schema, or None if it fits."""
    try:
        load(data, without_checks(cls))
    except InvalidData as error:
        detail = str(error) if error.field else f"The body: {error}"
        return ProblemError(Kind.INVALID_REQUEST, detail, field=error.field)
    return None
