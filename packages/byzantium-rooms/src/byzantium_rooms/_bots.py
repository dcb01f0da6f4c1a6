"""Bots in rooms: seats of their own, deputies, resigned seats and decisions past the time limit.

A bot takes one decision at a time, and each is a version, as a person's is. So the versions say
nothing about a hand, and no room keeps the others waiting for longer than one decision.
"""

import asyncio
import logging
import secrets
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from typing import Final

from byzantium_api.service import ProblemError

from . import _moves as moves
from . import _timing as timing
from ._room import STAND_IN, Bot, Room
from ._rooms import Rooms, Snapshot
from ._turns import LegalAction

DEPUTY_SECONDS: Final = 0.1
"""A deputy's answer takes this long, whether it had one choice to weigh or many."""
RETRY_SECONDS: Final = 2
_SIMPLEST: Final = Bot("random")

_log: Final = logging.getLogger("uvicorn.error")


class Bots:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._to_look_at: set[str] = set()
        self._queues: defaultdict[tuple[str, bool], asyncio.Lock] = defaultdict(asyncio.Lock)

    async def start_due(self) -> None:
        """Take up the rooms whose time has come, or whose worker has stopped."""
        for id in await self._rooms.clock.tick():
            self._start(id)

    async def close(self) -> None:
        for task in (tasks := list(self._tasks.values())):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def on_change(self, _: Room | None, room: Room) -> None:
        if room.deciding_bot:
            self._start(room.id)

    def _start(self, id: str) -> None:
        self._to_look_at.add(id)
        if id not in self._tasks:
            self._tasks[id] = asyncio.create_task(self._play(id))

    async def _play(self, id: str) -> None:
        try:
            # A move stored by this worker comes back here. One that another worker won does not.
            while id in self._to_look_at:
                self._to_look_at.remove(id)
                await self._keep_time(id)
                await self._decide(id, self._queues_for(await self._room(id)))
        except Exception as error:
            status = error.problem.status if isinstance(error, ProblemError) else 500
            if status not in (404, 503):
                _log.error("A bot could not move (%s, %d).", type(error).__name__, status)
            await asyncio.sleep(RETRY_SECONDS)  # The room is still due, so it is taken up again.
        finally:
            self._to_look_at.discard(id)
            del self._tasks[id]

    async def _room(self, id: str) -> Room:
        return (self._rooms.recent(id) or await self._rooms.load(id)).room

    async def _keep_time(self, id: str) -> None:
        """Open a seat or pause the room, if the time for that has come."""
        clock = self._rooms.clock

        async def decide(before: Snapshot) -> Snapshot | None:
            return before.after(timing.at_alarm(before.room, clock.confirmed))

        if timing.at_alarm(await self._room(id), clock.confirmed):
            await self._rooms.change(id, decide)

    def _due_bot(self, room: Room) -> Bot | None:
        is_late = timing.is_late(room, self._rooms.clock.confirmed)
        return room.deciding_bot or (STAND_IN if is_late and not timing.is_deserted(room) else None)

    def _queues_for(self, room: Room) -> list[asyncio.Lock]:
        """The queues that a bot's pending decision must pass, in order; none if there is none.

        Slow decisions queue apart from quick ones. Rooms without people first queue among
        themselves, so that at most one of them is ever ahead of a person.
        """
        if (bot := self._due_bot(room)) is None:
            return []
        is_slow = (bot.name == "search" and not room.out_of_turn) or room.has_custom_map
        has_people = any(seat.bot is None for seat in room.seats.values())
        names = ["all"] if has_people else ["bots alone", "all"]
        return [self._queues[name, is_slow] for name in names]

    async def _decide(self, id: str, queues: list[asyncio.Lock]) -> None:
        """Wait in the queues, without holding a state in memory, and play one decision."""
        async with AsyncExitStack() as held:
            for queue in queues:
                await held.enter_async_context(queue)
            room = await self._room(id)
            if (bot := self._due_bot(room)) is None:
                return
            earliest = time.monotonic() + DEPUTY_SECONDS
            action = await self._choose(room, bot)
            turn = await self._rooms.fetch_turn(room, "apply", action=action.notation)
        if room.deciding_bot and not room.seats[str(room.actor)].bot:
            await asyncio.sleep(earliest - time.monotonic())

        async def play(before: Snapshot) -> Snapshot | None:
            latest, now = before.room, await self._rooms.clock.now_for(room)
            if latest.position_version != room.position_version or not self._due_bot(latest):
                return None
            return Snapshot(*moves.bot_move(latest, turn, now), {frozenset(): turn})

        await self._rooms.change(id, play)

    async def _choose(self, room: Room, bot: Bot) -> LegalAction:
        # With a seed that could be guessed, a rival could work out a bot's hand from its moves.
        body = {"state": room.state, "seed": secrets.token_hex(16), "bot": bot}
        try:
            return await self._rooms.service.call(room.game, "hint", LegalAction, room.id, **body)
        except ProblemError as error:
            if error.problem.code != "work_limit" or bot == _SIMPLEST:
                raise
        # The position has grown too costly for this bot, and the game must go on.
        return await self._choose(room, Bot(bot.name) if bot.effort else _SIMPLEST)
