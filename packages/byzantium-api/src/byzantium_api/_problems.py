"""Every way in which a request can fail, and its problem+json."""

import traceback
from enum import Enum
from typing import Any, Final, Self

from byzantium_core import ByzantiumError, IllegalAction, InvalidData

from ._contract.answers import Problem

MEDIA_TYPE: Final = "application/problem+json"
RETRY_SECONDS: Final = 2


class BaseKind(Enum):
    """A problem's status and title. Its name is the `code`, unless the cause has its own."""

    def __init__(self, status: int, title: str) -> None:
        self.status = status
        self.title = title


class Kind(BaseKind):
    """The kinds of problem that the API has."""

    INVALID_REQUEST = 400, "The request breaks the schema"
    NOT_FOUND = 404, "No such route"
    METHOD_NOT_ALLOWED = 405, "The route does not take this method"
    TOO_LARGE = 413, "The request is too large"
    UNSUPPORTED_MEDIA_TYPE = 415, "The body is not JSON"
    INVALID_DATA = 422, "The set-up or state is impossible"
    ILLEGAL_ACTION = 422, "The rules do not allow the action"
    WORK_LIMIT = 422, "Too much work for one request"
    SERVER_ERROR = 500, "The server failed"
    BUSY = 503, "Too much heavy work is waiting"


class ProblemError(Exception):
    """Raised to refuse a request. `problem` has the status, code and detail of the answer.

    `retry_after` is the seconds to wait, which a 429 or a 503 gives in `Retry-After`.
    """

    def __init__(
        self,
        kind: BaseKind,
        detail: str,
        *,
        field: str = "",
        code: str = "",
        retry_after: int = RETRY_SECONDS,
    ) -> None:
        super().__init__(detail)
        self.retry_after = retry_after
        self._kind = kind
        name = kind.name.lower()
        self.problem = Problem(
            type=problem_type(name),
            title=kind.title,
            status=kind.status,
            code=code or name,
            detail=detail,
            field=field or None,
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return ProblemError, (self._kind, self.problem.detail), vars(self)


class BugError(Exception):
    """An unexpected error's type and stack. It has no message, which could quote a secret."""

    @classmethod
    def of(cls, error: Exception) -> Self:
        frames = "".join(traceback.format_tb(error.__traceback__))
        return cls(f"{type(error).__name__}\n{frames}")


def problem_type(name: str) -> str:
    return f"urn:byzantium:problem:{name.replace('_', '-')}"


def shutting_down() -> ProblemError:
    return ProblemError(Kind.BUSY, "The server is shutting down. Send the request again.")


def problem_from(error: ByzantiumError, field: str = "") -> ProblemError:
    """The 422 for an error that the core raised. `field` is the part of the body that caused it."""
    if isinstance(error, InvalidData):
        error = error.inside(field) if field else error
        return ProblemError(Kind.INVALID_DATA, str(error), field=error.field, code=error.code)
    kind = Kind.ILLEGAL_ACTION if isinstance(error, IllegalAction) else Kind.INVALID_DATA
    detail = f"{field}: {error}" if field.endswith("]") else str(error)  # Which one of a list.
    return ProblemError(kind, detail, field=field, code=error.code)
