"""The calls of a room that are alike in every game. `create` is generated for each."""

import secrets
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from inspect import iscoroutinefunction
from typing import Any, Final, Generic, TypeVar, overload
from urllib.parse import quote

import httpx

from ._call import Async, Blocking, Call, Calls, Mode, R, call, route_url

Room = TypeVar("Room")
Joined = TypeVar("Joined")
Record = TypeVar("Record")
Action = TypeVar("Action")

FOLLOW_WAIT: Final = 25
"""Seconds. Proxies often give up on a request after 30."""


@dataclass(frozen=True)
class RoomCall(Call[R]):
    """A call with a seat's token. Without a body, its arguments go in the query."""

    token: str | None = None

    def request(self, http: httpx.Client | httpx.AsyncClient, base_url: httpx.URL) -> httpx.Request:
        if self.needs_body:
            request = super().request(http, base_url)
        else:
            url = route_url(base_url, self.path)
            query: Any = {name: each for name, each in self.arguments.items() if each}
            request = http.build_request("GET", url, params=url.params.merge(query))
            timeout = request.extensions["timeout"]
            if timeout["read"] is not None:
                timeout["read"] += query.get("wait", 0)
        if self.token is not None:
            request.headers["Authorization"] = f"Bearer {self.token}"
        return request


class RoomCalls(Calls[Mode], Generic[Mode, Room, Joined, Record, Action]):
    """One game's rooms. `id` is a room's, and `token` is the one that `join` gave for a seat."""

    _game: str
    _room: type[Room]
    _joined: type[Joined]
    _record: type[Record]

    @call
    def join(
        self,
        id: str,
        seat: str,
        name: str,
        *,
        token: str | None = None,
        include: Sequence[str] | None = None,
    ) -> Call[Joined]:
        """Take a free seat. The answer has its `token`, which is made here if you give none."""
        token = secrets.token_urlsafe(32) if token is None else token  # So that a retry succeeds.
        body = {"seat": seat, "name": name, "token": token, "include": include}
        return Call(self._path(id, "/join"), self._joined, body)

    @call
    def get(
        self,
        id: str,
        *,
        token: str | None = None,
        after: int = 0,
        wait: float = 0,
        include: Sequence[str] | None = None,
    ) -> Call[Room]:
        """Get the room, with its events since the version `after`. Without a token, as a spectator.

        If it is not past that version yet, this waits for up to `wait` seconds.
        """
        query = {"after": after, "wait": wait, "include": include}
        return RoomCall(self._path(id), self._room, query, needs_body=False, token=token)

    @call
    def move(
        self,
        id: str,
        version: int,
        action: Action | Mapping[str, Any] | str,
        *,
        token: str,
        include: Sequence[str] | None = None,
    ) -> Call[Room]:
        """Take an action. Raises `Conflict` if the room is no longer at `version`."""
        return self._post(id, "/move", token, version=version, action=action, include=include)

    @call
    def undo(
        self, id: str, version: int, *, token: str, include: Sequence[str] | None = None
    ) -> Call[Room]:
        """Take back your last action. The room's `can_undo` says whether you may."""
        return self._post(id, "/undo", token, version=version, include=include)

    @call
    def deputy(
        self, id: str, on: bool, *, token: str, include: Sequence[str] | None = None
    ) -> Call[Room]:
        """Have a bot take your decisions in other seats' turns, or stop it."""
        return self._post(id, "/deputy", token, on=on, include=include)

    @call
    def resign(self, id: str, *, token: str, include: Sequence[str] | None = None) -> Call[Room]:
        """Give up your seat. A bot plays it on, and it cannot win."""
        return self._post(id, "/resign", token, include=include)

    @call
    def record(self, id: str) -> Call[Record]:
        """Get the game's record. Raises `Conflict` until the game is over."""
        return RoomCall(self._path(id, "/record"), self._record, {}, needs_body=False)

    @overload
    def follow(
        self: "RoomCalls[Async, Room, Any, Any, Any]",
        id: str,
        *,
        token: str | None = None,
        after: int = 0,
        include: Sequence[str] | None = None,
    ) -> AsyncIterator[Room]: ...
    @overload
    def follow(
        self: "RoomCalls[Blocking, Room, Any, Any, Any]",
        id: str,
        *,
        token: str | None = None,
        after: int = 0,
        include: Sequence[str] | None = None,
    ) -> Iterator[Room]: ...
    def follow(
        self: Any,
        id: str,
        *,
        token: str | None = None,
        after: int = 0,
        include: Sequence[str] | None = None,
    ) -> Iterator[Room] | AsyncIterator[Room]:
        """Yield the room each time that it has changed, until the game is over.

        Each has the events since the one before, and the first has those since the version `after`.
        """

        def get(after: int, wait: float) -> Any:
            return self.get(id, token=token, after=after, wait=wait, include=include)

        return (_follow_async if iscoroutinefunction(self._send) else _follow)(get, after)

    def _post(self, id: str, route: str, token: str, **body: object) -> Call[Room]:
        return RoomCall(self._path(id, route), self._room, body, token=token)

    def _path(self, id: str, route: str = "") -> str:
        return f"/v1/rooms/{self._game}/{quote(id, safe='')}{route}"


def _follow(get: Callable[[int, float], Any], after: int) -> Iterator[Any]:
    room = get(after, 0)
    while True:
        if room.version > after:
            yield room
            after = room.version
        if room.status == "over":
            return
        room = get(after, FOLLOW_WAIT)


async def _follow_async(get: Callable[[int, float], Any], after: int) -> AsyncIterator[Any]:
    room = await get(after, 0)
    while True:
        if room.version > after:
            yield room
            after = room.version
        if room.status == "over":
            return
        room = await get(after, FOLLOW_WAIT)
