"""The refusals that rooms add to the API's."""

from byzantium_api.service import BaseKind, Kind, ProblemError


class RoomKind(BaseKind):
    """The kinds of problem that only rooms have."""

    UNAUTHORIZED = 401, "The token is missing or unknown"
    NOT_FOUND = 404, "No such room"
    CONFLICT = 422, "The room does not allow this now"
    TOO_MANY_REQUESTS = 429, "Too many requests"
    UNAVAILABLE = 503, "Rooms are not available now"


def no_token() -> ProblemError:
    detail = "Send your seat's token, as 'Byzantium-Token: TOKEN' or 'Authorization: Bearer TOKEN'."
    return ProblemError(RoomKind.UNAUTHORIZED, detail)


def unknown_token() -> ProblemError:
    return ProblemError(RoomKind.UNAUTHORIZED, "The token opens no seat in this room.")


def lost_seat() -> ProblemError:
    detail = "The token's seat was left, or given to someone else. Watch without the token."
    return ProblemError(RoomKind.UNAUTHORIZED, detail)


def no_such_room() -> ProblemError:
    return ProblemError(RoomKind.NOT_FOUND, "There is no such room. It may have been deleted.")


def conflict(code: str, detail: str, field: str = "") -> ProblemError:
    """The 422 for a request that does not fit the room as it stands."""
    return ProblemError(RoomKind.CONFLICT, detail, field=field, code=code)


def illegal(code: str, detail: str) -> ProblemError:
    """The 422 for a move at the wrong time, of the same kind as the API's own."""
    return ProblemError(Kind.ILLEGAL_ACTION, detail, code=code)


def unavailable(code: str, detail: str) -> ProblemError:
    return ProblemError(RoomKind.UNAVAILABLE, detail, code=code)
