"""The exceptions, and which one a failed answer stands for."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from email.utils import mktime_tz, parsedate_tz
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

    retry_after: float = 0.0
    """The seconds that the server asked to be left alone for, in `Retry-After`."""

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
    """The token that was sent to a room opens none of its seats: it was left or given away, say."""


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
    error = kind(status, texts.get("code", "unknown"), detail, texts.get("field"))
    error.retry_after = _retry_after(response.headers.get("Retry-After", ""))
    return error


def _retry_after(header: str) -> float:
    try:
        date = parsedate_tz(header)
        return max(0.0, mktime_tz(date) - time.time() if date else float(header))
    except (ValueError, OverflowError):
        return 0.0


@contextmanager
def own_errors(request: httpx.Request) -> Iterator[None]:
    """Raise the client's exceptions in place of those that httpx has for a failed request."""
    try:
        yield
    except httpx.RequestError as error:
        address = without_secrets(request.url)
        if isinstance(error, httpx.DecodingError):
            raise BadAnswer(f"The answer from {address} cannot be unpacked: {error}") from error
        raise Unreachable(f"No answer from {address}: {error!r}") from error
