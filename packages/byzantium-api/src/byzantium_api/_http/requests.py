"""Reading a request's body, naming its client, and noticing that the client has left."""

import asyncio
import zlib
from collections.abc import Awaitable
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network
from typing import Any, Final, TypeAlias

from litestar import Request
from litestar.exceptions import InternalServerException
from litestar.exceptions.http_exceptions import RequestEntityTooLarge
from litestar.types import Scope

from .._core import limits, quote
from .._problems import Kind, ProblemError
from .._service.routes import JSON

AnyRequest: TypeAlias = Request[Any, Any, Any]

_CODINGS: Final = ("gzip", "x-gzip", "deflate")


async def read_json(request: AnyRequest) -> bytes:
    """The bytes of a request's JSON body, decompressed. Raises 415 if it has another type."""
    media_type = request.headers.get("content-type", JSON).partition(";")[0].strip().lower()
    if media_type != JSON and not media_type.endswith("+json"):
        detail = f"Send the header 'Content-Type: {JSON}', not {quote(media_type)}."
        raise ProblemError(Kind.UNSUPPORTED_MEDIA_TYPE, detail)
    return await read_body(request)


async def read_body(request: AnyRequest) -> bytes:
    """The body's bytes, decompressed. Raises 413 as soon as they are known to be too many."""
    try:
        raw = await request.body()
    except RequestEntityTooLarge:
        raise _too_large() from None
    except InternalServerException:  # Litestar's name for a client that leaves half way.
        raise _client_left() from None
    if (coding := request.headers.get("content-encoding", "").lower()) not in ("", "identity"):
        return await asyncio.to_thread(_decompress, raw, coding)
    if raw.startswith(b"\x1f\x8b"):
        detail = "The body is compressed: send the header 'Content-Encoding: gzip' with it."
        raise ProblemError(Kind.INVALID_REQUEST, detail)
    return raw


def _decompress(raw: bytes, coding: str) -> bytes:
    if coding not in _CODINGS:
        detail = f"Send the body as gzip or uncompressed, not as {quote(coding)}."
        raise ProblemError(Kind.UNSUPPORTED_MEDIA_TYPE, detail, code="unsupported_encoding")
    stream = zlib.decompressobj(wbits=47)  # Reads the header of either gzip or deflate.
    with suppress(zlib.error):
        body = stream.decompress(raw, limits.MAX_BYTES + 1)
        if len(body) > limits.MAX_BYTES:
            raise _too_large()
        if stream.eof and not stream.unused_data:
            return body
    detail = f"The body is not one whole {coding} stream, as its Content-Encoding says."
    raise ProblemError(Kind.INVALID_REQUEST, detail)


def client_of(scope: Scope) -> str:
    """Who sent a request, for limits: its address, or in IPv6 the /64 that one household has."""
    host = client[0] if (client := scope.get("client")) else ""
    if ":" in host:
        with suppress(ValueError):
            address = IPv6Address(host)
            return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host


async def while_connected(request: AnyRequest, work: Awaitable[bytes]) -> bytes:
    """Await `work`, but cancel it if the client leaves. The body must have been read."""

    async def watch() -> None:
        if (await request.receive())["type"] == "http.disconnect":
            deadline.reschedule(0)

    with suppress(TimeoutError):
        async with asyncio.timeout(None) as deadline:
            watcher = asyncio.create_task(watch())
            try:
                return await work
            finally:
                watcher.cancel()
    raise _client_left()


def _client_left() -> ProblemError:
    return ProblemError(Kind.INVALID_REQUEST, "The client closed the connection.")


def _too_large() -> ProblemError:
    limit = f"{limits.MAX_BYTES >> 20} MiB ({limits.MAX_BYTES:,} bytes)"
    return ProblemError(Kind.TOO_LARGE, f"The body is too large; the limit is {limit}.")
