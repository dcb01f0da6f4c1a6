"""Who may change rooms, and how often: Litestar guards."""

import logging
import math
import time
from collections import OrderedDict
from typing import Any, Final, TypeAlias

from attrs import define
from litestar.config.cors import CORSConfig
from litestar.connection import ASGIConnection
from litestar.datastructures import Headers
from litestar.types import Message, Scope

from byzantium_api.contract import quote
from byzantium_api.hosting import Settings, client_of
from byzantium_api.service import BaseKind, ProblemError

Connection: TypeAlias = ASGIConnection[Any, Any, Any, Any]

_SAME_ORIGIN: Final = "byzantium-same-origin"
_MINUTE: Final = 60

_log: Final = logging.getLogger("uvicorn.error")


class GuardKind(BaseKind):
    """The kinds of problem that the guards raise."""

    FORBIDDEN = 403, "This site may not change rooms"
    TOO_MANY_REQUESTS = 429, "Too many requests"


class OriginGuard:
    """Refuses a page of another site, unless the operator has listed that site.

    CORS alone would not do: it hides the answer to a form's POST, but the POST is still sent.
    """

    def __init__(self, settings: Settings) -> None:
        self._listed = CORSConfig(list(settings.cors_origins or ()))

    async def check(self, connection: Connection, _: object) -> None:
        headers = connection.headers
        origin = headers.get("origin")
        if origin and not (_is_same_origin(headers) or self._listed.is_origin_allowed(origin)):
            detail = (
                f"A page from {quote(origin)} may change rooms only if the server's "
                "--cors-origins names that origin."
            )
            raise ProblemError(GuardKind.FORBIDDEN, detail, code="origin_not_allowed")


def _is_same_origin(headers: Headers) -> bool:
    if site := headers.get("sec-fetch-site"):
        return site == "same-origin"
    # Browsers leave that header out over plain HTTP, and a proxy may have rewritten `Host`.
    return _SAME_ORIGIN in headers or headers["origin"].partition("://")[2] == headers.get("host")


async def refuse_preflight_for_same_origin(message: Message, scope: Scope) -> None:
    """A `before_send` hook, so that only our own pages can send `Byzantium-Same-Origin`."""
    if message["type"] == "http.response.start" and scope.get("method") == "OPTIONS":
        asked = Headers.from_scope(scope).get("access-control-request-headers", "")
        if _SAME_ORIGIN in asked.lower():
            message["status"] = GuardKind.FORBIDDEN.status


@define
class _Window:
    ends_at: float
    requests: int = 0


class RateLimit:
    """Lets each client make `limit` requests in the minute after its first. 0 is no limit.

    Litestar's own limit keeps every client that it has seen, and its 429 has no `Retry-After`.
    """

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._windows: OrderedDict[str, _Window] = OrderedDict()
        """By client, oldest first."""
        self._logged_at = -math.inf

    async def check(self, connection: Connection, _: object) -> None:
        if not self._limit:
            return
        now, client = time.monotonic(), client_of(connection.scope)
        while self._windows and next(iter(self._windows.values())).ends_at <= now:
            self._windows.popitem(last=False)
        window = self._windows.setdefault(client, _Window(now + _MINUTE))
        window.requests += 1
        if window.requests <= self._limit:
            return
        if now - self._logged_at > _MINUTE:
            self._logged_at = now
            _log.warning(
                "%s is past --rate-limit. If that is a proxy, name it in --trusted-proxies.", client
            )
        seconds = math.ceil(window.ends_at - now)
        detail = f"One client may make {self._limit:,} rooms a minute. Wait {seconds} seconds."
        raise ProblemError(
            GuardKind.TOO_MANY_REQUESTS, detail, code="rate_limited", retry_after=seconds
        )
