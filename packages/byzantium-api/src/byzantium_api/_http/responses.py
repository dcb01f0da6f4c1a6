"""Responses with their security headers, and the problem document for any error."""

import http.client
import logging
from http import HTTPStatus
from typing import Final

from litestar import Response
from litestar.exceptions import HTTPException
from litestar.response.base import ASGIResponse
from litestar.types import Scope

from .._contract.answers import Problem
from .._core import quote, to_id
from .._problems import MEDIA_TYPE, RETRY_SECONDS, BugError, Kind, ProblemError, problem_type
from .._service.routes import JSON, encode
from .requests import AnyRequest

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


def reply(content: bytes, media_type: str = JSON) -> ASGIResponse:
    policy = _POLICIES.get(media_type)
    headers = {**_NOSNIFF, "content-security-policy": policy} if policy else _NOSNIFF
    return ASGIResponse(body=content, media_type=media_type, headers=headers)


def redirect(path: str, scope: Scope) -> ASGIResponse:
    """A 308 to `path`, with the request's query."""
    query = scope["query_string"].decode("latin-1")
    headers = {"location": f"{path}?{query}" if query else path, **_NOSNIFF}
    return ASGIResponse(status_code=308, media_type="text/plain", headers=headers)


def respond_to_error(request: AnyRequest, error: Exception) -> Response[bytes]:
    """A Litestar exception handler. An unexpected error is logged, without its message."""
    problem = _as_problem(request, error)
    # A cache may keep a 404 or a 405 unless it is told not to.
    headers = {"cache-control": "no-store", **_NOSNIFF}
    if problem.status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
        seconds = error.retry_after if isinstance(error, ProblemError) else RETRY_SECONDS
        headers["retry-after"] = str(seconds)
    if problem.code == "unsupported_encoding":
        headers["accept-encoding"] = "gzip, deflate"
    if isinstance(error, HTTPException):
        headers |= {name.lower(): value for name, value in (error.headers or {}).items()}
    elif problem.status == 401:
        headers["www-authenticate"] = "Bearer"
    return Response(
        encode(problem), media_type=MEDIA_TYPE, status_code=problem.status, headers=headers
    )


def _as_problem(request: AnyRequest, error: Exception) -> Problem:
    if isinstance(error, ProblemError):
        return error.problem
    path = quote(request.scope["path"])
    if not isinstance(error, HTTPException) or error.status_code == Kind.SERVER_ERROR.status:
        _log.error("At %s: %s", path, error if isinstance(error, BugError) else BugError.of(error))
        detail = "This is a bug in the server. Its log says where."
        return ProblemError(Kind.SERVER_ERROR, detail).problem
    status, detail = error.status_code, error.detail
    title = http.client.responses.get(status, "Refused")
    if detail == title and status == Kind.NOT_FOUND.status:
        detail = f"There is nothing at {path}. /docs lists the routes."
    if detail == title and status == Kind.METHOD_NOT_ALLOWED.status:
        detail = f"{path} does not take {request.method}."
    for kind in (Kind.INVALID_REQUEST, Kind.NOT_FOUND, Kind.METHOD_NOT_ALLOWED, Kind.TOO_LARGE):
        if kind.status == status:
            return ProblemError(kind, detail).problem
    return Problem(problem_type(code := to_id(title)), title, status, code, detail, None)
