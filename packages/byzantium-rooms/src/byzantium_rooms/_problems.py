"""The refusals that rooms add to the API's."""

from typing import Final

from ._api import Kind, Problem, ProblemError

_KINDS: Final = {
    401: ("unauthorized", "The token is missing or unknown"),
    404: ("not-found", "No such room"),
    422: ("conflict", "The room does not allow this now"),
    503: ("unavailable", "Rooms are not available now"),
}


class Refusal(ProblemError):
    """Raised to answer with a problem document: a room's own, or one that the API gave."""

    def __init__(self, problem: Problem) -> None:
        Exception.__init__(self, problem.code)
        self.problem = problem


def unauthorized(detail: str) -> Refusal:
    return _refusal(401, "unauthorized", detail)


def no_such_room() -> Refusal:
    return _refusal(404, "not_found", "There is no such room. It may have been deleted.")


def conflict(code: str, detail: str, field: str | None = None) -> Refusal:
    """The 422 for a request that does not fit the room as it stands."""
    return _refusal(422, code, detail, field)


def illegal(code: str, detail: str) -> ProblemError:
    """The 422 for a move at the wrong time, of the same kind as the API's own."""
    return ProblemError(Kind.ILLEGAL_ACTION, detail, code=code)


def unavailable(code: str, detail: str) -> Refusal:
    return _refusal(503, code, detail)


def _refusal(status: int, code: str, detail: str, field: str | None = None) -> Refusal:
    kind, title = _KINDS[status]
    return Refusal(Problem(f"urn:byzantium:problem:{kind}", title, status, code, detail, field))
