"""The calls of a room that are alike in every game. `create` is generated for each."""

import asyncio
import math
import secrets
import time
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from inspect import iscoroutinefunction
from typing import Any, Final, Generic, TypeVar, overload
from urllib.parse import quote

import httpx
import msgspec

from ._call import Async, Blocking, Call, Calls, Mode, R, call, route_url
from ._following import Follower, Followers
from ._model import decode
from ._shared import BotChoice

Room = TypeVar("Room")
Joined = TypeVar("Joined")
Record = TypeVar("Record")
Action = TypeVar("Action")

TOKEN_HEADER: Final = "Byzantium-Token"
"""Not `Authorization`, which a proxy's password needs."""
NULL: Final = msgspec.Raw(b"null")
"""An argument that is None is left out of the request, and this one is sent."""


@dataclass(frozen=True)
class RoomCall(Call[R]):
    """A call with a seat's token. Without a body, its arguments go in the query."""

    token: str | None = None
    followers: Sequence[Follower] = ()
    """Those of its room. It waits out an outage as long as they do, and tells them of one."""

    @property
    def patience(self) -> float:
        return max((each.patience for each in self.followers), default=0)

    def note_outage(self) -> None:
        for each in self.followers:
            each.is_in_doubt = True

    def query(self) -> Mapping[str, object]:
        return self.arguments

    def request(self, http: httpx.Client | httpx.AsyncClient, base_url: httpx.URL) -> httpx.Request:
        if self.needs_body:
            request = super().request(http, base_url)
        else:
            url = route_url(base_url, self.path)
            query: Any = {name: each for name, each in self.query().items() if each}
            request = http.build_request("GET", url, params=url.params.merge(query))
            timeout = request.extensions["timeout"]
            if timeout["read"] is not None:
                timeout["read"] += query.get("wait", 0)
        if self.token is not None:
            request.headers[TOKEN_HEADER] = self.token
        return request


@dataclass(frozen=True)
class Poll(RoomCall[R]):
    """A request of one follower, who chooses afresh for each try what to ask."""

    may_wait: bool = True

    def query(self) -> Mapping[str, object]:
        return {**self.arguments, **self.followers[0].query(self.may_wait)}

    def _decode(self, response: httpx.Response) -> R:
        return decode(self.followers[0].with_map(response.content), self.answer)


class RoomCalls(Calls[Mode], Generic[Mode, Room, Joined, Record, Action]):
    """One game's rooms. `id` is a room's, and `token` is the one that `join` gave for a seat.

    An answer has the events and notes since the version `after`, or else all of them.
    """

    _game: str
    _room: type[Room]
    _joined: type[Joined]
    _record: type[Record]

    def __init__(self, send: Callable[[Call[Any]], Any], followers: Followers) -> None:
        super().__init__(send)
        self._followers = followers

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
        return RoomCall(
            self._path(id, "/join"), self._joined, body, followers=self._followers.of(id)
        )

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
        return self._get(id, "", self._room, token, after=after, wait=wait, include=include)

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
        self,
        id: str,
        on: bool,
        *,
        token: str,
        after: int | None = None,
        include: Sequence[str] | None = None,
    ) -> Call[Room]:
        """Have a bot take your decisions in other seats' turns, or stop it."""
        return self._post(id, "/deputy", token, on=on, after=after, include=include)

    @call
    def resign(
        self, id: str, *, token: str, after: int | None = None, include: Sequence[str] | None = None
    ) -> Call[Room]:
        """Give up your seat. A bot plays it on, and it cannot win."""
        return self._post(id, "/resign", token, after=after, include=include)

    @call
    def leave(
        self, id: str, *, token: str, after: int | None = None, include: Sequence[str] | None = None
    ) -> Call[Room]:
        """Free your seat. Raises `Conflict` once play has started."""
        return self._post(id, "/leave", token, after=after, include=include)

    @call
    def rename(
        self,
        id: str,
        name: str,
        *,
        token: str,
        after: int | None = None,
        include: Sequence[str] | None = None,
    ) -> Call[Room]:
        """Change the name that the others see."""
        return self._post(id, "/rename", token, name=name, after=after, include=include)

    @call
    def fill(
        self,
        id: str,
        seat: str,
        bot: str | BotChoice | Mapping[str, Any],
        *,
        token: str,
        after: int | None = None,
        include: Sequence[str] | None = None,
    ) -> Call[Room]:
        """Give a free or opened seat to a bot."""
        return self._post(id, "/fill", token, seat=seat, bot=bot, after=after, include=include)

    @call
    def open(
        self,
        id: str,
        seat: str,
        *,
        token: str,
        after: int | None = None,
        include: Sequence[str] | None = None,
    ) -> Call[Room]:
        """Free someone else's seat in a lobby, or during play ask to have them replaced."""
        return self._post(id, "/open", token, seat=seat, after=after, include=include)

    @call
    def say(
        self,
        id: str,
        text: str,
        *,
        token: str,
        after: int | None = None,
        include: Sequence[str] | None = None,
    ) -> Call[Room]:
        """Say a line, which the seats and the spectators find in the room's `notes`."""
        key = secrets.token_urlsafe(12)  # So that a retry is not said twice.
        return self._post(id, "/say", token, text=text, key=key, after=after, include=include)

    @call
    def rematch(
        self, id: str, *, token: str, after: int | None = None, include: Sequence[str] | None = None
    ) -> Call[Room]:
        """Make the next game's room, in which your token works too. Its id is in `rematch`."""
        return self._post(id, "/rematch", token, after=after, include=include)

    @call
    def notify(
        self,
        id: str,
        url: str | None,
        *,
        token: str,
        after: int | None = None,
        include: Sequence[str] | None = None,
    ) -> Call[Room]:
        """Have a line posted to a webhook when the game begins to wait for you. None stops it."""
        return self._post(
            id, "/notify", token, url=NULL if url is None else url, after=after, include=include
        )

    @call
    def record(self, id: str) -> Call[Record]:
        """Get the game's record. Raises `Conflict` until the game is over."""
        return self._get(id, "/record", self._record)

    @overload
    def follow(
        self: "RoomCalls[Async, Room, Any, Any, Any]",
        id: str,
        *,
        token: str | None = None,
        after: int = 0,
        include: Sequence[str] | None = None,
        patience: float | None = None,
        rematches: bool = False,
    ) -> AsyncIterator[Room]: ...
    @overload
    def follow(
        self: "RoomCalls[Blocking, Room, Any, Any, Any]",
        id: str,
        *,
        token: str | None = None,
        after: int = 0,
        include: Sequence[str] | None = None,
        patience: float | None = None,
        rematches: bool = False,
    ) -> Iterator[Room]: ...
    def follow(
        self: Any,
        id: str,
        *,
        token: str | None = None,
        after: int = 0,
        include: Sequence[str] | None = None,
        patience: float | None = None,
        rematches: bool = False,
    ) -> Iterator[Room] | AsyncIterator[Room]:
        """Yield the room each time that it has changed, until the game is over.

        Each has the events since the one before, and the first has those since the version `after`.
        With `rematches`, it then waits for a rematch, and goes on in that room.

        An outage is waited out for `patience` seconds, or without end, by this and by the client's
        other calls to the room. Raises `Unauthorized` if the seat is given away, and `ApiError`
        with the code `not_found` if the room is deleted.
        """
        follower = Follower(id, after, math.inf if patience is None else patience, rematches)

        def poll() -> Any:
            path, query = self._path(follower.id), {"include": include}
            may_wait = self._followers.may_wait(follower)
            return self._send(
                Poll(
                    path,
                    self._room,
                    query,
                    needs_body=False,
                    token=token,
                    followers=[follower],
                    may_wait=may_wait,
                )
            )

        loop = _follow_async if iscoroutinefunction(self._send) else _follow
        return loop(poll, follower, self._followers)

    def _get(
        self, id: str, route: str, answer: type[R], token: str | None = None, **query: object
    ) -> Call[R]:
        path, followers = self._path(id, route), self._followers.of(id)
        return RoomCall(path, answer, query, needs_body=False, token=token, followers=followers)

    def _post(self, id: str, route: str, token: str, **body: object) -> Call[Room]:
        path, followers = self._path(id, route), self._followers.of(id)
        return RoomCall(path, self._room, body, token=token, followers=followers)

    def _path(self, id: str, route: str = "") -> str:
        return f"/v1/rooms/{self._game}/{quote(id, safe='')}{route}"


def _follow(poll: Callable[[], Any], follower: Follower, followers: Followers) -> Iterator[Any]:
    with followers.including(follower):
        while not follower.is_done:
            if follower.pause:
                time.sleep(follower.pause)
            if room := follower.news_in(poll()):
                yield room


async def _follow_async(
    poll: Callable[[], Any], follower: Follower, followers: Followers
) -> AsyncIterator[Any]:
    with followers.including(follower):
        while not follower.is_done:
            if follower.pause:
                await asyncio.sleep(follower.pause)
            if room := follower.news_in(await poll()):
                yield room
