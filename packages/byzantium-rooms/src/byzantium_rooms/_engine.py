"""Calling the stateless API in this process, by bare ASGI, and reading its Turns."""

import asyncio
from typing import Any, Final, TypeVar

import msgspec
from msgspec import Raw, Struct

from ._api import Problem
from ._problems import Refusal

T = TypeVar("T")

NULL: Final = Raw(b"null")


class Outcome(Struct, frozen=True):
    winners: list[str]
    scores: dict[str, int]
    reason: str


class LegalAction(Struct, frozen=True):
    action: dict[str, Any]
    notation: str


class Sight(Struct, frozen=True, kw_only=True):
    """What one viewer may see of a Turn. Parts that are only passed on stay as JSON text."""

    view: Raw
    events: list[Raw]
    legal_actions: Raw
    standings: Raw = NULL
    progress: Raw = NULL


class Turn(Sight, frozen=True, kw_only=True):
    """The API's Turn. Its own view, events and standings are a spectator's."""

    step: int
    actor: str | None
    outcome: Outcome | None
    seats: dict[str, Sight]
    state: Raw
    played: list[str]
    revealed: bool
    digest: str = ""


class Engine:
    """The routes of the ASGI app `api`."""

    def __init__(self, api: Any) -> None:
        self._api = api

    async def call(self, game: str, route: str, answer: type[T], **body: object) -> T:
        """POST `body` to one of a game's routes. Raises Refusal if it is refused."""
        path = f"/v1/{game}/{route}"
        unread = [{"type": "http.request", "body": msgspec.json.encode(body)}]
        sent: list[dict[str, Any]] = []

        async def receive() -> object:
            # After the body comes only a disconnection, which never happens here.
            return unread.pop() if unread else await asyncio.Future()

        async def send(message: dict[str, Any]) -> None:
            sent.append(message)

        scope = {
            "type": "http",
            "asgi": {"version": "3.0"},
            "http_version": "1.1",
            "method": "POST",
            "scheme": "http",
            "path": path,
            "raw_path": path.encode(),
            "root_path": "",
            "query_string": b"",
            "headers": [],
        }
        await self._api(scope, receive, send)
        # While the server stops, the API answers a cancelled call with 503, which would be retried.
        if (task := asyncio.current_task()) and task.cancelling():
            raise asyncio.CancelledError
        content = b"".join([message.get("body", b"") for message in sent])
        if sent[0]["status"] != 200:
            raise Refusal(msgspec.json.decode(content, type=Problem))
        return msgspec.json.decode(content, type=answer)
