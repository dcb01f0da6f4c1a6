"""The service: a game, a route and a body in; an answer or a problem out."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Final, Self, TypeVar

import msgspec

from .._core import components
from .._problems import ProblemError
from .._stopping import stop_signal
from .._workers.pools import Load, Pools, Weight
from .check import check
from .routes import ROUTES, RouteName, encode, route_named

T = TypeVar("T")

FINISH_SECONDS: Final = 5
"""How long work that has begun may go on, once the process is told to stop."""


class Service:
    """Answers the games' routes, in place if the work is light, or else in a worker process.

    Each instance has workers and queues of its own, so one never waits for another's work. `queue`
    is how many heavy requests may wait. Every refusal is a `ProblemError`.
    """

    def __init__(self, queue: int = 8) -> None:
        self._queue = queue
        self._pools = Pools(queue, _warm_up)

    @property
    def is_stopping(self) -> bool:
        """Whether the process has been told to stop."""
        return self._pools.stopping

    def load(self) -> dict[Weight, Load]:
        """How busy each pool of workers is."""
        return self._pools.load()

    async def respond(self, game: str, route: RouteName, body: bytes, client: str = "") -> bytes:
        """The answer to a JSON body, as `POST /v1/GAME/ROUTE` gives it.

        `client` names the sender. Clients take turns in a queue, and share its places.
        """
        found = route_named(game, route)
        return found.respond_if_quick(body) or await self._pools.run(
            found.weight, partial(found.respond, body), len(body), client
        )

    async def call(
        self, game: str, route: RouteName, answer: type[T], client: str = "", /, **body: object
    ) -> T:
        """`respond`, with the body as keywords, and the answer decoded by msgspec as `answer`."""
        raw = await self.respond(game, route, encode(body), client)
        return msgspec.json.decode(raw, type=answer)

    async def check(self, file: bytes, client: str = "") -> bytes:
        """The answer of `POST /v1/check` for a file."""
        return await self._pools.run("medium", partial(_check, file), len(file), client)

    @asynccontextmanager
    async def running(self, *, warm: bool = False) -> AsyncIterator[Self]:
        """Enter this in a lifespan. It ends the workers on leaving, or soon after SIGTERM.

        With `warm`, the worker for light work starts at once, so that no move waits for it.
        """
        async with stop_signal() as stopping:
            tasks: list[asyncio.Task[object]] = [asyncio.create_task(self._wind_down(stopping))]
            if warm:
                tasks.append(asyncio.create_task(self._pools.run("light", bytes, 0)))
            try:
                yield self
            finally:
                self._pools.close()
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)
                self._pools = Pools(self._queue, _warm_up)  # An app may be started again.

    async def _wind_down(self, stopping: asyncio.Event) -> None:
        await stopping.wait()
        self._pools.refuse_waiting_work()
        await asyncio.sleep(FINISH_SECONDS)
        self._pools.close()


def _check(file: bytes) -> bytes:
    return encode(check(file))


def _warm_up() -> None:
    """Build the readers and writers in a new worker, so that they count against no request."""
    for route in ROUTES:
        field = components().get(route.game.ID)
        for map in [{field.name: id} for id in field.cls.built_ins] if field else [{}]:
            with suppress(ProblemError):  # Only `new` and `position` accept this body.
                route.respond(encode({"players": route.game.SEATS, **map}))
