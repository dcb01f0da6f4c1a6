"""Real games on a rooms server that is badly treated: `python -m benchmarks.soak_rooms`.

It starts a server of its own on loopback. Beside the games, a loop makes rooms, people leave timed
rooms, and the database is locked now and then. It fails if an acknowledged move is lost, if memory
or disk keep growing, or if moves between the pauses are slow.
"""

import asyncio
import secrets
import statistics
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import httpx
import psutil
import sqlalchemy as sql

from byzantium_rooms._database import open_database
from byzantium_rooms._tables import rooms

from .serving import processes, serving

SEATS = {"battle": ["demetrios", "freydis"], "wargame": ["byzantine", "muslim"]}
TABLES = 6
THINKING_SECONDS = 0.1
CREATES_A_SECOND = 20
MAX_ROOMS, ABANDONED_ROOMS = 500, 300
PAUSE_SECONDS, SECONDS_BETWEEN_PAUSES = 6, 60
RECOVERY_SECONDS = 1
"""Moves that begin this soon after a pause still wait behind those that it held up."""
SLOWEST_MOVE = 0.25
SLOWEST_REFUSAL = 10
ALLOWED_GROWTH = 1.15
"""From the largest size in the first half of the run to the largest in the second."""


class Soak:
    def __init__(self, http: httpx.AsyncClient, engine: sql.Engine, seconds: float) -> None:
        self.http, self.engine, self.seconds = http, engine, seconds
        self.ends_at = time.monotonic() + seconds
        self.calm_from = 0.0
        """When the last pause was over; infinite during one."""
        self.statuses = Counter[int]()
        self.move_seconds: list[float] = []
        self.refusal_seconds = [0.0]
        self.sizes: list[tuple[float, float]] = []
        self.moves = self.lost = 0

    @property
    def goes_on(self) -> bool:
        return time.monotonic() < self.ends_at

    async def send(
        self, client: str, path: str, token: str = "", /, **body: object
    ) -> httpx.Response:
        """A POST of `body`, or a GET if there is none."""
        headers = {"X-Forwarded-For": client} | ({"Byzantium-Token": token} if token else {})
        method = "POST" if body else "GET"
        response = await self.http.request(method, path, json=body or None, headers=headers)
        self.statuses[response.status_code] += 1
        if response.status_code == 503:
            self.refusal_seconds.append(response.elapsed.total_seconds())
        return response

    async def insist(self, client: str, path: str, token: str = "", /, **body: Any) -> Any:
        """Send a request until the server takes it, as the page does."""
        for _ in range(200):
            response = await self.send(client, path, token, **body)
            if response.status_code not in (429, 503):
                break
            await asyncio.sleep(0.3)
        return response.raise_for_status().json()

    async def seated(self, client: str, game: str, **set_up: object) -> tuple[str, dict[str, str]]:
        """A new room's path, and the token of each of its seats."""
        path = f"/{game}/{(await self.insist(client, game, players=SEATS[game], **set_up))['id']}"
        tokens = {seat: secrets.token_hex(16) for seat in SEATS[game]}
        for seat, token in tokens.items():
            await self.insist(client, f"{path}/join", seat=seat, name="Ann", token=token)
        return path, tokens

    async def play_games(self, table: int) -> None:
        client, game, rng = f"192.0.2.{table + 1}", list(SEATS)[table % 2], Random(table)
        while self.goes_on:
            path, tokens = await self.seated(client, game, rules={"max_actions": 100})
            room, played = await self.insist(client, path), []
            while room["actor"] and self.goes_on:
                token = tokens[room["actor"]]
                room = await self.insist(client, f"{path}?after={room['version']}", token)
                await asyncio.sleep(THINKING_SECONDS)
                action, began = rng.choice(room["legal_actions"])["notation"], time.monotonic()
                room = await self.insist(
                    client, f"{path}/move", token, version=room["version"], action=action
                )
                played.append(action)
                if began > self.calm_from:
                    self.move_seconds.append(time.monotonic() - began)
            if room["actor"]:
                await self.insist(client, f"{path}/resign", tokens[room["actor"]], include=[])
            record = await self.insist(client, f"{path}/record")
            self.moves += len(played)
            self.lost += record["actions"] != played
            await asyncio.to_thread(self.delete, room["id"])

    def delete(self, id: str) -> None:
        """The server keeps played games for ever, and they would hide any other growth."""
        for _ in range(10):
            with suppress(sql.exc.OperationalError), self.engine.begin() as connection:
                connection.execute(rooms.delete().where(rooms.c.id == id))
                return

    async def make_rooms(self) -> None:
        """The loop changes its address often enough to get half of its rooms past the limit."""
        async with asyncio.TaskGroup() as requests:
            for number in count():
                if not self.goes_on:
                    return
                client = f"198.51.100.{number // 120 % 250}"
                requests.create_task(self.send(client, "/battle", players=SEATS["battle"]))
                await asyncio.sleep(1 / CREATES_A_SECOND)

    async def abandon_rooms(self) -> None:
        for number in range(ABANDONED_ROOMS):
            if self.goes_on:
                await self.seated(f"203.0.113.{number % 250}", "battle", move_limit=1)
                await asyncio.sleep(self.seconds / 2 / ABANDONED_ROOMS)

    async def pause_database(self) -> None:
        interval = min(SECONDS_BETWEEN_PAUSES, self.seconds / 2)
        while time.monotonic() + interval + PAUSE_SECONDS < self.ends_at:
            await asyncio.sleep(interval)
            self.calm_from = float("inf")
            await asyncio.to_thread(self.hold_lock)
            self.calm_from = time.monotonic() + RECOVERY_SECONDS

    def hold_lock(self) -> None:
        lock = "BEGIN IMMEDIATE" if self.engine.name == "sqlite" else "LOCK TABLE rooms"
        with self.engine.begin() as connection:
            connection.exec_driver_sql(lock)
            time.sleep(PAUSE_SECONDS)

    async def measure(self, server: psutil.Process) -> None:
        for tenth in range(1, 11):
            await asyncio.sleep(self.seconds / 10)
            memory = sum(each.memory_info().rss for each in processes(server)) / 2**20
            disk = await asyncio.to_thread(self.disk_bytes) / 2**20
            self.sizes.append((memory, disk))
            print(f"{tenth * 10:>3}%: memory {memory:.1f} MiB, disk {disk:.2f} MiB", flush=True)

    def disk_bytes(self) -> int:
        if self.engine.name == "sqlite":
            file = Path(str(self.engine.url.database))
            return sum(each.stat().st_size for each in file.parent.glob(f"{file.name}*"))
        with self.engine.connect() as connection:
            return int(connection.scalar(sql.text("SELECT pg_database_size(current_database())")))

    def report(self) -> bool:
        """Print the results, and return whether all are within their bounds."""
        percentiles = statistics.quantiles(self.move_seconds, n=100, method="inclusive")
        memory, disk = (max(each[5:]) / max(each[:5]) for each in zip(*self.sizes, strict=True))
        print(f"Statuses: {dict(sorted(self.statuses.items()))}")
        print(f"{self.moves:,} acknowledged moves; {self.lost} records differ from them")
        print(f"Between pauses: median {percentiles[49]:.3f} s, 99th {percentiles[98]:.3f} s")
        print(f"The slowest 503: {max(self.refusal_seconds):.1f} s")
        print(f"Second half against first: memory {memory:.2f}, disk {disk:.2f}")
        return (
            not self.lost
            and self.statuses.keys() <= {200, 429, 503}
            and percentiles[98] < SLOWEST_MOVE
            and max(self.refusal_seconds) < SLOWEST_REFUSAL
            and max(memory, disk) < ALLOWED_GROWTH
        )


async def soak(server: psutil.Process, url: str, engine: sql.Engine, seconds: float) -> bool:
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=20, keepalive_expiry=1)
    options: dict[str, Any] = {"timeout": 30, "limits": limits, "trust_env": False}
    async with httpx.AsyncClient(base_url=f"{url}/v1/rooms", **options) as http:
        run = Soak(http, engine, seconds)
        await asyncio.gather(
            *map(run.play_games, range(TABLES)),
            run.make_rooms(),
            run.abandon_rooms(),
            run.pause_database(),
            run.measure(server),
        )
    return run.report()


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--database", help="an empty PostgreSQL database (default: SQLite)")
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        database = arguments.database or f"sqlite:///{folder}/rooms.sqlite"
        engine = open_database(database)
        with engine.connect() as connection:
            if connection.scalar(sql.select(rooms.c.id).limit(1)):
                parser.error("--database holds rooms, which the soak would lock and drop")
        flags = ["--max-rooms", str(MAX_ROOMS), "--trusted-proxies", "127.0.0.1"]
        with serving("byzantium_rooms", "--database", database, *flags) as (server, url):
            return int(not asyncio.run(soak(server, url, engine, arguments.seconds)))


if __name__ == "__main__":
    sys.exit(main())
