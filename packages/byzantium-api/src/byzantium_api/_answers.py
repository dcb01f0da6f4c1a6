"""A whole HTTP answer held in memory, and its compression and validation as RFC 9110 has them."""

import asyncio
import re
import zlib
from hashlib import sha256
from typing import Any, Final, TypeAlias

from litestar.types import Send

RawHeaders: TypeAlias = list[tuple[bytes, bytes]]

_WORTH_COMPRESSING: Final = 500
_WORTH_A_THREAD: Final = 256 * 1024
_CODING: Final = re.compile(rb"([\w*-]+)\s*(?:;\s*q=([01](?:\.\d*)?))?")
_KEPT_IN_304: Final = (b"cache-control", b"content-security-policy", b"etag", b"vary")


class Answer:
    """Collects what an ASGI app sends, so that it can be changed before it goes out."""

    __slots__ = ("body", "headers", "status")

    status: int
    headers: RawHeaders
    body: bytes

    async def collect(self, message: Any) -> None:
        if message["type"] == "http.response.start":
            self.status, self.headers, self.body = message["status"], [*message["headers"]], b""
        else:
            self.body += message.get("body", b"")

    async def send(self, send: Send, *, with_body: bool) -> None:
        await send({"type": "http.response.start", "status": self.status, "headers": self.headers})
        body = self.body if with_body else b""
        await send({"type": "http.response.body", "body": body, "more_body": False})

    def replace_headers(self, new: dict[bytes, bytes | None]) -> None:
        """Set these headers. None removes one."""
        self.headers = [each for each in self.headers if each[0] not in new]
        self.headers += [(name, value) for name, value in new.items() if value is not None]


def negotiate_gzip(answer: Answer, request: RawHeaders) -> bool:
    """Whether to compress this answer. If the request has a say, this adds `Vary`."""
    if len(answer.body) < _WORTH_COMPRESSING:
        return False
    answer.headers.append((b"vary", b"Accept-Encoding"))
    if not (accepted := _header(request, b"accept-encoding")):
        return False
    weights = {name: float(weight or 1) for name, weight in _CODING.findall(accepted.lower())}
    weight = weights.get(b"gzip", weights.get(b"*", 0))
    return weight > 0 and weight >= weights.get(b"identity", 0)


async def compress(answer: Answer) -> None:
    def gzipped() -> bytes:
        return zlib.compress(answer.body, level=1, wbits=31)

    large = len(answer.body) > _WORTH_A_THREAD
    answer.body = await asyncio.to_thread(gzipped) if large else gzipped()
    answer.replace_headers(
        {b"content-encoding": b"gzip", b"content-length": b"%d" % len(answer.body)}
    )


def validate(answer: Answer, request: RawHeaders, *, gzip: bool) -> None:
    """Give the answer to a GET its ETag, and make it a 304 or a 412 if the request says so."""
    caching = _header(answer.headers, b"cache-control") or b"no-cache"
    if b"no-store" in caching:
        return
    # A file's date differs between replicas, and can stay the same across releases.
    digest = sha256(answer.body).hexdigest()[:32].encode()
    tag = b'"%s%s"' % (digest, b"-gzip" if gzip else b"")
    answer.replace_headers({b"etag": tag, b"cache-control": caching, b"last-modified": None})
    if (wanted := _tags(request, b"if-match")) and not wanted & {b"*", tag}:
        answer.status, answer.headers, answer.body = 412, [(b"content-length", b"0")], b""
    elif _tags(request, b"if-none-match") & {b"*", tag, b"W/" + tag}:
        answer.status, answer.body = 304, b""
        answer.headers = [each for each in answer.headers if each[0] in _KEPT_IN_304]


def _tags(request: RawHeaders, name: bytes) -> set[bytes]:
    return set(re.findall(rb'(?:W/)?"[^"]*"|[^\s,]+', _header(request, name)))


def _header(headers: RawHeaders, name: bytes) -> bytes:
    """All the values of one header, joined with commas."""
    return b",".join([value for key, value in headers if key == name])
