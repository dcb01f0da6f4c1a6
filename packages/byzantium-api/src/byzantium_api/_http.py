"""Requests in and responses out: sizes, media types, headers and errors."""

import asyncio
import logging
import zlib
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any, Final, NamedTuple, TypeAlias

from litestar import Request, Response
from litestar.exceptions import HTTPException
from litestar.response.base import ASGIResponse
from litestar.types import Receive, Scope

from ._contract.answers import Problem
from ._core import limits, quote
from ._problems import MEDIA_TYPE, RETRY_SECONDS, BugError, Kind, ProblemError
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

_CODINGS: Final = ("gzip", "x-gzip", "deflate")

_log: Final = logging.getLogger("uvicorn.error")


class BareRequest(NamedTuple):
    """As much of Litestar's `Request` as this module needs. It is far quicker to build."""

    scope: Scope
    receive: Receive


def reply(content: bytes, media_type: str) -> ASGIResponse:
    return ASGIResponse(body=content, media_type=media_type, headers=security_headers(media_type))


def problem_reply(error: ProblemError) -> ASGIResponse:
    problem = error.problem
    return ASGIResponse(
        body=encode(problem),
        media_type=MEDIA_TYPE,
        status_code=problem.status,
        headers=_problem_headers(problem),
    )


def redirect(path: str, scope: Scope) -> ASGIResponse:
    """A 308 to `path`, with the request's query."""
    query = scope["query_string"].decode("latin-1")
    headers = {"location": f"{path}?{query}" if query else path, **_NOSNIFF}
    return ASGIResponse(status_code=308, media_type="text/plain", headers=headers)


def security_headers(media_type: str) -> dict[str, str]:
    policy = _POLICIES.get(media_type)
    return {**_NOSNIFF, "content-security-policy": policy} if policy else _NOSNIFF


async def receive_body(request: AnyRequest | BareRequest) -> bytes:
    """The body's bytes, decompressed. Raises 413 as soon as they are known to be too many."""
    headers = dict(request.scope["headers"])
    if (declared := headers.get(b"content-length", b"")).isdigit():
        _check_size(int(declared))
    raw, more = bytearray(), True
    while more:
        message: Any = await request.receive()
        if message["type"] == "http.disconnect":
            raise _client_left()
        raw += message.get("body", b"")
        _check_size(len(raw))
        more = message.get("more_body", False)
    if (coding := headers.get(b"content-encoding", b"").lower()) not in (b"", b"identity"):
        return await asyncio.to_thread(_decompress, bytes(raw), coding.decode("latin-1"))
    if raw.startswith(b"\x1f\x8b"):
        detail = "The body is compressed: send the header 'Content-Encoding: gzip' with it."
        raise ProblemError(Kind.INVALID_REQUEST, detail)
    return bytes(raw)


def _check_size(size: int) -> None:
    if size > limits.MAX_BYTES:
        raise _too_large()


def _decompress(raw: bytes, coding: str) -> bytes:
    if coding not in _CODINGS:
        detail = f"Send the body as gzip or uncompressed, not as {quote(coding)}."
        raise ProblemError(Kind.UNSUPPORTED_MEDIA_TYPE, detail, code="unsupported_encoding")
    stream = zlib.decompressobj(wbits=47)  # Reads the header of either gzip or deflate.
    with suppress(zlib.error):
        body = stream.decompress(raw, limits.MAX_BYTES + 1)
        _check_size(len(body))
        if stream.eof and not stream.unused_data:
            return body
    detail = f"The body is not one whole {coding} stream, as its Content-Encoding says."
    raise ProblemError(Kind.INVALID_REQUEST, detail)


async def while_connected(request: AnyRequest | BareRequest, work: Awaitable[bytes]) -> bytes:
    """Await `work`, but cancel it if the client leaves. The body must have been read."""
    working, message = asyncio.ensure_future(work), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([working, message], return_when=asyncio.FIRST_COMPLETED)
        if not working.done() and message.result()["type"] == "http.disconnect":
            raise _client_left()
        return await working
    finally:
        working.cancel()
        message.cancel()


def _client_left() -> ProblemError:
    return ProblemError(Kind.INVALID_REQUEST, "The client closed the connection.")


def _too_large() -> ProblemError:
    limit = f"{limits.MAX_BYTES >> 20} MiB ({limits.MAX_BYTES:,} bytes)"
    return ProblemError(Kind.TOO_LARGE, f"The body is too large; the limit is {limit}.")


def require_json(request: AnyRequest | BareRequest) -> None:
    """Raise 415 if the request has a `Content-Type` that is not JSON."""
    header = dict(request.scope["headers"]).get(b"content-type")
    media_type = (
        JSON if header is None else header.decode("latin-1").partition(";")[0].strip().lower()
    )
    if media_type != JSON and not media_type.endswith("+json"):
        detail = f"Send the header 'Content-Type: {JSON}', not {quote(media_type)}."
        raise ProblemError(Kind.UNSUPPORTED_MEDIA_TYPE, detail)


def respond_to_error(request: AnyRequest, error: Exception) -> Response[bytes]:
    problem = as_problem(request.scope, error).problem
    headers = dict(error.headers or {}) if isinstance(error, HTTPException) else {}
    return Response(
        encode(problem),
        media_type=MEDIA_TYPE,
        status_code=problem.status,
        headers=headers | _problem_headers(problem),
    )


def _problem_headers(problem: Problem) -> dict[str, str]:
    # A cache may keep a 404 or a 405 unless it is told not to.
    headers = {"cache-control": "no-store", **_NOSNIFF}
    if problem.status == Kind.BUSY.status:
        headers["retry-after"] = str(RETRY_SECONDS)
    if problem.code == "unsupported_encoding":
        headers["accept-encoding"] = "gzip, deflate"
    return headers


def as_problem(scope: Any, error: Exception) -> ProblemError:
    """The problem that answers any error. An unexpected one is logged."""
    if isinstance(error, ProblemError):
        return error
    path = quote(scope["path"])
    if isinstance(error, HTTPException) and error.status_code < 500:
        if error.status_code == Kind.NOT_FOUND.status:
            return ProblemError(
                Kind.NOT_FOUND, f"There is nothing at {path}. /docs lists the routes."
            )
        if error.status_code == Kind.METHOD_NOT_ALLOWED.status:
            return ProblemError(Kind.METHOD_NOT_ALLOWED, f"{path} does not take {scope['method']}.")
        if error.status_code == Kind.TOO_LARGE.status:
            return _too_large()
        return ProblemError(Kind.INVALID_REQUEST, error.detail)
    _log.error("At %s: %s", path, error if isinstance(error, BugError) else BugError.of(error))
    return ProblemError(Kind.SERVER_ERROR, "This is a bug in the server. Its log says where.")
