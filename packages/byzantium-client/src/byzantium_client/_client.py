"""The two clients. They differ only in how they wait."""

import asyncio
import time
from types import ModuleType
from typing import ClassVar, Final, Generic, Self, TypeVar

import httpx

from ._battle_calls import BattleCalls
from ._call import Async, Blocking, Call, Calls, Mode, call
from ._errors import ByzantiumError, own_errors, without_secrets
from ._following import Followers
from ._game_calls import MODELS, GameCalls
from ._retries import Attempts
from ._rooms import Rooms
from ._shared import FileCheck, Health
from ._wargame_calls import WargameCalls

R = TypeVar("R")
Http = TypeVar("Http", httpx.Client, httpx.AsyncClient)
Transport = TypeVar("Transport")

TIMEOUT: Final = httpx.Timeout(30, connect=5)
LIMITS: Final = httpx.Limits(max_connections=None, max_keepalive_connections=20)
"""Each `follow` holds a connection, so any limit on them would make moves queue behind those."""


def _parse_base_url(text: str | httpx.URL) -> httpx.URL:
    advice = "base_url must be like 'http://127.0.0.1:8000'"
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL as error:
        raise ValueError(f"{advice}. {error}") from None
    if url.scheme not in ("http", "https") or not url.host or not 0 <= (url.port or 0) < 2**16:
        raise ValueError(f"{advice}, not {str(without_secrets(url))!r}.")
    return url.copy_with(fragment=None)


class _Base(Calls[Mode], Generic[Mode, Http, Transport]):
    _http_class: ClassVar[type]

    def __init__(
        self,
        base_url: str | httpx.URL | None = None,
        *,
        timeout: float | httpx.Timeout | None = TIMEOUT,
        retries: int = 5,
        backoff: float = 0.25,
        transport: Transport | None = None,
        http_client: Http | None = None,
    ) -> None:
        """Talk to the server at `base_url`, which may have a path prefix and a query.

        A failed call is tried `retries` more times, after about `backoff` seconds at first and
        twice as long each time. An `http_client` of your own brings its own time-out, transport
        and, if you give none here, base URL; you close it yourself.
        """
        if http_client is not None and (transport is not None or timeout is not TIMEOUT):
            raise ValueError("Set the transport and the time-out on your own http_client.")
        if retries < 0 or backoff < 0:
            raise ValueError("retries and backoff cannot be negative.")
        # httpx ends its own client's base URL with a slash, even after a query.
        inherited = str(http_client.base_url).removesuffix("/") if http_client else ""
        self._base_url = _parse_base_url(base_url or inherited)
        self._owns_http = http_client is None
        self._http: Http = http_client or self._http_class(
            timeout=timeout, transport=transport, limits=LIMITS
        )
        self._retries, self._backoff = retries, backoff
        self._has_reached_server = False
        super().__init__(self._make)
        self.battle: BattleCalls[Mode] = BattleCalls(self._make)
        self.wargame: WargameCalls[Mode] = WargameCalls(self._make)
        followers = Followers(owns_pool=self._owns_http and transport is None)
        self.rooms: Rooms[Mode] = Rooms(self._make, followers)

    def _make(self, call: Call[R]) -> object:
        raise NotImplementedError

    def _attempts(self, call: Call[R]) -> Attempts:
        # An address that has never answered is more likely wrong than out of service.
        patience = call.patience if self._has_reached_server else 0
        return Attempts(self._retries, self._backoff, patience, call.note_outage)

    def _read(self, call: Call[R], response: httpx.Response) -> R:
        answer = call.read(response)
        self._has_reached_server = True
        return answer

    def game(self, game: str | ModuleType) -> GameCalls[Mode]:
        """The calls of a game given by its id or its module, for code that serves every game.

        They are the calls of `battle` and `wargame`, typed to take and return either game's models.
        """
        id = game if isinstance(game, str) else game.__name__.rpartition(".")[2]
        if id not in MODELS:
            raise ValueError(f"There is no game {id!r}. The games are {', '.join(MODELS)}.")
        return GameCalls(self._make, id)

    @call
    def health(self) -> Call[Health]:
        """Check that the service is up, and get its version."""
        return Call("/health", Health, {}, needs_body=False)

    @call
    def check(self, file: bytes | str) -> Call[FileCheck]:
        """Check the bytes or text of a board, an edition, a state or a record.

        The answer says what the file is, and has either its `content` or its `mistakes`. A record's
        actions are not played: send them to `replay`, and compare the digests.
        """
        return Call("/v1/check", FileCheck, {}, file=file)


class Client(_Base[Blocking, httpx.Client, httpx.BaseTransport]):
    """A blocking client of the HTTP API, with calls such as `client.battle.new(...)`."""

    _http_class = httpx.Client

    def _make(self, call: Call[R]) -> R:
        attempts = self._attempts(call)
        while True:
            request = call.request(self._http, self._base_url)
            try:
                with own_errors(request):
                    return self._read(call, self._http.send(request))
            except ByzantiumError as error:
                time.sleep(attempts.pause_after(error))

    def close(self) -> None:
        """Close the connections. An `http_client` of your own is left open."""
        if self._owns_http:
            self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncClient(_Base[Async, httpx.AsyncClient, httpx.AsyncBaseTransport]):
    """`Client` for asyncio: the same calls, awaited."""

    _http_class = httpx.AsyncClient

    async def _make(self, call: Call[R]) -> R:
        attempts = self._attempts(call)
        while True:
            request = call.request(self._http, self._base_url)
            try:
                with own_errors(request):
                    return self._read(call, await self._http.send(request))
            except ByzantiumError as error:
                await asyncio.sleep(attempts.pause_after(error))

    async def aclose(self) -> None:
        """Close the connections. An `http_client` of your own is left open."""
        if self._owns_http:
            await self._http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()
