"""The exceptions, and which one a failed answer stands for."""

from typing import Any, Final

import httpx
import msgspec


class ByzantiumError(Exception):
    """The base of every exception that a call raises."""


class Unreachable(ByzantiumError):
    """No answer came: the connection failed or timed out. The httpx error is the cause."""


class BadAnswer(ByzantiumError):
    """The answer reported success, but is not what the contract describes."""


class ApiError(ByzantiumError):
    """The request was refused. `code` is stable, and `detail` is for people.

    `field` says where in the request the fault lies, if anywhere.
    """

    def __init__(self, status: int, code: str, detail: str, field: str | None = None) -> None:
        super().__init__(status, code, detail, field)
        self.status = status
        self.code = code
        self.detail = detail
        self.field = field

    def __str__(self) -> str:
        return f"{self.detail} ({self.status} {self.code})"


class InvalidRequest(ApiError):
    """An argument has the wrong form."""


class TooLarge(ApiError):
    """The request is over the size limit."""


class InvalidData(ApiError):
    """The set-up or the state is impossible, or the notation cannot be read."""


class IllegalAction(ApiError):
    """The rules do not allow this action, or this actor, now."""


class WorkLimit(ApiError):
    """A bot's effort or a replay is too much work for one request."""


class Unauthorized(ApiError):
    """The token that was sent to a room opens none of its seats."""


class Conflict(ApiError):
    """A room does not allow the request now: it has moved on, say, or the seat is taken."""


class Busy(ApiError):
    """The server was still overloaded or unavailable (429 or 503) after the last retry."""


_BY_TYPE: Final = {
    "urn:byzantium:problem:unauthorized": Unauthorized,
    "urn:byzantium:problem:conflict": Conflict,
    "urn:byzantium:problem:invalid-data": InvalidData,
    "urn:byzantium:problem:illegal-action": IllegalAction,
    "urn:byzantium:problem:work-limit": WorkLimit,
}
_BY_STATUS: Final = {400: InvalidRequest, 413: TooLarge, 429: Busy, 503: Busy}


def without_secrets(url: httpx.URL) -> httpx.URL:
    """An address that is fit for a message: it has no user, password or query."""
    return url.copy_with(userinfo=b"", query=None)


def error_for(response: httpx.Response) -> ApiError:
    """The exception for a failed response, which may be problem+json or a proxy's error page."""
    try:
        problem = msgspec.json.decode(response.content, type=dict[str, Any])
    except (ValueError, RecursionError):
        problem = {}
    texts = {key: value for key, value in problem.items() if isinstance(value, str)}
    status = response.status_code
    kind = _BY_TYPE.get(texts.get("type", "")) or _BY_STATUS.get(status, ApiError)
    detail = (
        texts.get("detail") or f"{response.url.path} answered {response.reason_phrase or status}."
    )
    if response.has_redirect_location:
        address = without_secrets(response.url.join(response.headers["Location"]))
        detail = f"{response.url.path} redirects to {address}. Change the client's base_url."
    return kind(status, texts.get("code", "unknown"), detail, texts.get("field"))
