"""Notices: a line posted to a seat's webhook when the game begins to wait for that seat."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress
from typing import Final

import httpx

from . import __version__
from ._problems import conflict
from ._room import Room

DEADLINE_SECONDS: Final = 5
SPACING_SECONDS: Final = 1
"""Between the notices for one seat, since chat services shut out a sender that floods them."""
_PORTS: Final = {"http": 80, "https": 443}
_HEADERS: Final = {
    "user-agent": f"byzantium-rooms/{__version__}",
    # ntfy shows a JSON body as it is, unless these name the field to show.
    "x-template": "yes",
    "x-message": "{{.text}}",
}

_log: Final = logging.getLogger("uvicorn.error")


class Notices:
    def __init__(self, hosts: Collection[str]) -> None:
        self.hosts = [host.lower() for host in hosts]
        # A bare transport follows no redirect, keeps no cookie and logs no URL.
        self._transport = httpx.AsyncHTTPTransport() if hosts else httpx.AsyncBaseTransport()
        self._unsent: dict[tuple[str, str], httpx.Request] = {}
        """By room and seat."""
        self._tasks: dict[tuple[str, str], asyncio.Task[None]] = {}

    def require_allowed(self, url: str) -> None:
        if not self._allows(url):
            detail = (
                f"url: expected an http or https address, with no password, at one of the hosts "
                f"in this server's --notify-hosts: {', '.join(self.hosts) or 'it lists none'}"
            )
            raise conflict("host_not_allowed", detail, "url")

    def on_change(self, before: Room | None, room: Room) -> None:
        for id, seat in room.seats.items():
            key, url = (room.id, id), seat.notify_url
            if not (url and _waits_for(room, id)):
                self._unsent.pop(key, None)
            # The operator may have taken the host off the list since the address was given.
            elif not (before and _waits_for(before, id)) and self._allows(url):
                self._unsent[key] = _request(url, room, id)
                if key not in self._tasks:
                    self._tasks[key] = asyncio.create_task(self._send_all(key))

    async def close(self) -> None:
        for task in (tasks := list(self._tasks.values())):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._transport.aclose()

    def _allows(self, text: str) -> bool:
        with suppress(httpx.InvalidURL, ValueError):
            url = httpx.URL(text)
            if url.scheme in _PORTS and not url.userinfo:
                host = f"[{url.host}]" if ":" in url.host else url.host
                return (
                    host in self.hosts or f"{host}:{url.port or _PORTS[url.scheme]}" in self.hosts
                )
        return False

    async def _send_all(self, key: tuple[str, str]) -> None:
        try:
            while request := self._unsent.pop(key, None):
                await self._send(request)
                await asyncio.sleep(SPACING_SECONDS)
        finally:
            del self._tasks[key]

    async def _send(self, request: httpx.Request) -> None:
        try:
            async with asyncio.timeout(DEADLINE_SECONDS):
                response = await self._transport.handle_async_request(request)
                await response.aclose()
        except Exception as error:  # Its message may quote the address, which is a secret.
            _log.warning("A notice to %s failed (%s).", request.url.host, type(error).__name__)
        else:
            if not response.is_success:
                _log.warning("%s refused a notice (%d).", request.url.host, response.status_code)


def _waits_for(room: Room, seat: str) -> bool:
    """A paused game waits for each of its people."""
    return room.may_move(seat) or (room.paused and room.seats[seat].is_person)


def _request(url: str, room: Room, seat: str) -> httpx.Request:
    """The line has no id, which is an invitation, and no name, which could mention a channel."""
    line = f"Byzantium: the game is waiting for you ({room.title(seat)})."
    if room.paused:
        line += " It has paused, because nobody was there."
    # Discord reads `content`, and Slack reads `text`.
    return httpx.Request("POST", url, json={"content": line, "text": line}, headers=_HEADERS)
