"""The outermost layer of the app, which every request and every answer passes through."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, Final

from litestar.config.cors import CORSConfig
from litestar.response.base import ASGIResponse
from litestar.types import ASGIApp, Receive, Scope, Send

from ._answers import Answer, RawHeaders, compress, negotiate_gzip, validate
from ._http import BareRequest, as_problem, problem_reply, redirect, security_headers
from ._problems import Kind, ProblemError, shutting_down
from ._settings import Settings

_ROOT_PATH: Final = "byzantium.root_path"
_EXPOSED: Final = (b"access-control-expose-headers", b"ETag, Retry-After")
_ANY_ORIGIN: Final = [(b"access-control-allow-origin", b"*"), _EXPOSED]
_VARY_BY_ORIGIN: Final = (b"vary", b"Origin")


def root_path(scope: Scope) -> str:
    """The path prefix under which a request's client sees this app, or an empty string."""
    return str(scope.get(_ROOT_PATH, ""))


class Responder:
    """Answers a POST without Litestar, whose routing and objects cost a sixth of `apply`'s rate."""

    def __init__(self, respond: Callable[[BareRequest], Awaitable[bytes]], media_type: str) -> None:
        self.respond = respond
        headers = {"content-type": media_type, **security_headers(media_type)}
        self._headers = [(name.encode(), value.encode()) for name, value in headers.items()]

    async def fill(self, answer: Answer, scope: Scope, receive: Receive) -> None:
        try:
            answer.body = await self.respond(BareRequest(scope, receive))
        except Exception as error:
            await problem_reply(as_problem(scope, error))(scope, receive, answer.collect)
        else:
            answer.status = 200
            answer.headers = [*self._headers, (b"content-length", b"%d" % len(answer.body))]


class Middleware:
    """Handles the path prefix and CORS, and gives an answer its ETag and compression.

    Litestar's own CORS and compression layers leave out `Vary` where a cache needs it, and take
    `gzip;q=0` as a request for gzip.
    """

    def __init__(
        self,
        app: ASGIApp,
        settings: Settings,
        posts: Mapping[str, Responder],
        is_stopping: Callable[[], bool],
    ) -> None:
        self._app = app
        self._posts = posts
        self._root_path = settings.root_path
        self._cors = CORSConfig(list(settings.cors_origins))
        self._is_stopping = is_stopping

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        asked, method = dict(scope["headers"]), scope["method"]
        app = self._strip_prefix(scope) or self._app
        if method == "HEAD":  # Its headers must be those of GET, and they follow from the body.
            scope = {**scope, "method": "GET"}
        elif method == "OPTIONS" and {b"origin", b"access-control-request-method"} <= asked.keys():
            app = self._preflight(asked)
        answer = Answer()
        try:
            if method == "POST" and (responder := self._posts.get(scope["path"])):
                await responder.fill(answer, scope, receive)
            else:
                await app(scope, receive, answer.collect)
        except asyncio.CancelledError:
            if not self._is_stopping():
                raise
            # The server has waited long enough, and would send a plain-text 500.
            await problem_reply(shutting_down())(scope, receive, answer.collect)
        gzip = negotiate_gzip(answer, scope["headers"])
        if scope["method"] == "GET" and answer.status == 200:
            validate(answer, scope["headers"], gzip=gzip)
        if gzip and answer.body:
            await compress(answer)
        answer.headers += self._cors_headers(asked.get(b"origin"))
        return await answer.send(send, with_body=method != "HEAD")

    def _strip_prefix(self, scope: Any) -> ASGIResponse | None:
        """Take the server's prefix and our own off the path. A proxy may have done so already."""
        given = scope.get("root_path", "").rstrip("/")
        if not (given or self._root_path):
            return None
        scope[_ROOT_PATH], scope["root_path"] = self._root_path or given, ""
        for prefix in filter(None, (given, self._root_path)):
            if scope["path"] == prefix:
                # Without its slash, the board's relative links would point outside the prefix.
                return redirect(f"{scope[_ROOT_PATH]}/", scope)
            if scope["path"].startswith(f"{prefix}/"):
                scope["path"] = scope["path"].removeprefix(prefix)
        return None

    def _cors_headers(self, origin: bytes | None) -> RawHeaders:
        # Sent even without an Origin, because a cache may reuse this answer for a page with one.
        if self._cors.is_allow_all_origins:
            return _ANY_ORIGIN
        if origin and self._cors.is_origin_allowed(origin.decode("latin-1")):
            return [(b"access-control-allow-origin", origin), _EXPOSED, _VARY_BY_ORIGIN]
        return [_VARY_BY_ORIGIN]

    def _preflight(self, asked: dict[bytes, bytes]) -> ASGIResponse:
        if not self._cors.is_origin_allowed(asked[b"origin"].decode("latin-1")):
            detail = "Pages from this origin may not call this server; see its --cors-origins."
            return problem_reply(ProblemError(Kind.INVALID_REQUEST, detail))
        # Named one by one, because `*` does not cover Authorization.
        names = asked.get(b"access-control-request-headers", b"content-type").decode("latin-1")
        headers = {
            "access-control-allow-methods": "GET, HEAD, POST",
            "access-control-allow-headers": names,
            "access-control-max-age": "7200",
        }
        return ASGIResponse(status_code=204, headers=headers)
