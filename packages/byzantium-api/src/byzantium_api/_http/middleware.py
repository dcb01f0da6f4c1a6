"""What Litestar lacks: a path prefix that a proxy may strip, HEAD, ETags, and a full `Vary`."""

import re
from hashlib import sha256
from typing import Any, Final

from litestar.datastructures import Headers, MutableScopeHeaders
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from .responses import redirect

_ROOT_PATH: Final = "byzantium.root_path"
_GZIP_HEADER: Final = 10
"""The bytes at the start of a gzip stream, which hold the time."""


def root_path(scope: Scope) -> str:
    """The path prefix under which a request's client sees this app, or an empty string."""
    return str(scope.get(_ROOT_PATH, ""))


def before_routing(app: ASGIApp, prefix: str) -> ASGIApp:
    """Take the server's prefix and our own off the path, if they are there. Route HEAD as GET."""

    async def serve(scope: Any, receive: Receive, send: Send) -> None:
        if scope.get("method") == "HEAD":  # In a copy, so that the server still drops the body.
            scope = {**scope, "method": "GET"}
        if (given := scope.get("root_path", "").rstrip("/")) or prefix:
            scope[_ROOT_PATH], scope["root_path"] = prefix or given, ""
            for each in filter(None, (given, prefix)):
                if scope["path"] == each:
                    # Without its slash, the board's relative links would point outside the prefix.
                    return await redirect(f"{root_path(scope)}/", scope)(scope, receive, send)
                if scope["path"].startswith(f"{each}/"):
                    scope["path"] = scope["path"].removeprefix(each)
        return await app(scope, receive, send)

    return serve


async def add_vary(message: Message, _: Scope) -> None:
    """A `before_send` hook. Litestar's CORS and compression each leave it out at times."""
    if message["type"] == "http.response.start":
        message["headers"] = [*message["headers"], (b"vary", b"Accept-Encoding, Origin")]


def with_etags(app: ASGIApp) -> ASGIApp:
    """Give a GET's answer an ETag made from its content, so that replicas agree. Streams pass."""

    async def serve(scope: Any, receive: Receive, send: Send) -> None:
        if scope.get("method") != "GET":
            return await app(scope, receive, send)
        held: list[Any] = []

        async def send_tagged(message: Any) -> None:
            if message["type"] == "http.response.start" and _is_cacheable(message):
                return held.append(message)
            if held:
                if not message.get("more_body"):
                    _validate(Headers.from_scope(scope), held[0], message)
                await send(held.pop())
            return await send(message)

        return await app(scope, receive, send_tagged)

    return serve


def _is_cacheable(start: Any) -> bool:
    headers = MutableScopeHeaders.from_message(start)
    is_whole = start["status"] == 200 and "content-length" in headers
    return is_whole and "no-store" not in headers.get("cache-control", "")


def _validate(request: Headers, start: Any, body: Any) -> None:
    """Add the ETag to an answer's two messages, and make them a 304 or 412 as RFC 9110 says."""
    headers = MutableScopeHeaders.from_message(start)
    skipped = _GZIP_HEADER if headers.get("content-encoding") == "gzip" else 0
    tag = headers["etag"] = f'"{sha256(body["body"][skipped:]).hexdigest()[:32]}"'
    headers.setdefault("cache-control", "no-cache")
    if (wanted := _tags(request, "if-match")) and not wanted & {"*", tag}:
        start["status"] = 412
    elif _tags(request, "if-none-match") & {"*", tag, f"W/{tag}"}:
        start["status"] = 304
    if start["status"] != 200:
        body["body"] = b""
        for name in ("content-length", "content-encoding", "content-type"):
            del headers[name]


def _tags(request: Headers, name: str) -> set[str]:
    return set(re.findall(r'(?:W/)?"[^"]*"|[^\s,]+', ",".join(request.getall(name, []))))
