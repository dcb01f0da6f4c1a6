"""Requests in and responses out: sizes, media types, headers and errors."""

import logging
import traceback
from typing import Any, Final, TypeAlias

from litestar import Request, Response
from litestar.exceptions import HTTPException, InternalServerException
from litestar.response.base import ASGIResponse

from ._core import limits, quote
from ._lanes import RETRY_SECONDS
from ._problems import MEDIA_TYPE, Kind, ProblemError
from ._routes import JSON, encode

AnyRequest: TypeAlias = Request[Any, Any, Any]

_NOSNIFF: Final = {"x-content-type-options": "nosniff"}
_POLICIES: Final = {
    "text/html": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "img-src 'self' data: blob:; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
    ),
    # A drawing carries its own styles, and may load and run nothing.
    "image/svg+xml": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
}

_log: Final = logging.getLogger("uvicorn.error")


def reply(content: bytes, media_type: str) -> ASGIResponse:
    return ASGIResponse(body=content, media_type=media_type, headers=security_headers(media_type))


def redirect(location: str) -> ASGIResponse:
    headers = {"location": location, **_NOSNIFF}
    return ASGIResponse(status_code=308, media_type="text/plain", headers=headers)


def security_headers(media_type: str) -> dict[str, str]:
    policy = _POLICIES.get(media_type)
    return {**_NOSNIFF, "content-security-policy": policy} if policy else _NOSNIFF


async def receive_body(request: AnyRequest) -> bytes:
    """The body's bytes. Litestar stops reading at the app's `request_max_body_size`."""
    try:
        return await request.body()
    except InternalServerException:  # How Litestar reports a disconnection, which is not our bug.
        detail = "The connection closed before the body ended."
        raise ProblemError(Kind.INVALID_REQUEST, detail) from None


def require_json(request: AnyRequest) -> None:
    """Raise 415 if the request has a `Content-Type` that is not JSON."""
    media_type = request.headers.get("content-type", JSON).partition(";")[0].strip().lower()
    if media_type != JSON and not media_type.endswith("+json"):
        detail = f"Send the header 'Content-Type: {JSON}', not {quote(media_type)}."
        raise ProblemError(Kind.UNSUPPORTED_MEDIA_TYPE, detail)


def respond_to_error(request: AnyRequest, error: Exception) -> Response[bytes]:
    problem = _as_problem(request, error).problem
    headers = dict(error.headers or {}) if isinstance(error, HTTPException) else {}
    if problem.status == Kind.BUSY.status:
        headers["retry-after"] = str(RETRY_SECONDS)
    return Response(
        encode(problem),
        media_type=MEDIA_TYPE,
        status_code=problem.status,
        headers=headers | _NOSNIFF,
    )


def _as_problem(request: AnyRequest, error: Exception) -> ProblemError:
    if isinstance(error, ProblemError):
        return error
    path = quote(request.scope["path"])
    if isinstance(error, HTTPException) and error.status_code < 500:
        if error.status_code == Kind.NOT_FOUND.status:
            return ProblemError(
                Kind.NOT_FOUND, f"There is nothing at {path}. /docs lists the routes."
            )
        if error.status_code == Kind.METHOD_NOT_ALLOWED.status:
            return ProblemError(Kind.METHOD_NOT_ALLOWED, f"{path} does not take {request.method}.")
        if error.status_code == Kind.TOO_LARGE.status:
            detail = f"The body is too large; the limit is 2 MiB ({limits.MAX_BYTES:,} bytes)."
            return ProblemError(Kind.TOO_LARGE, detail)
        return ProblemError(Kind.INVALID_REQUEST, error.detail)
    # Where it failed, but not the message: that could quote a state or a seed.
    frames = "".join(traceback.format_tb(error.__traceback__))
    _log.error("%s at %s\n%s", type(error).__name__, path, frames)
    return ProblemError(Kind.SERVER_ERROR, "This is a bug in the server. Its log says where.")
