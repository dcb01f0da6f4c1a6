"""Measures the cost of moves and watchers in rooms: `python -m benchmarks.rooms`.

It needs wrk, for the stateless `apply` that moves are compared with.
"""

import asyncio
import json
import resource
import sqlite3
import statistics
import time
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from byzantium_core import battle

from .serving import serving, under_wrk, wrk_script

ROOMS_IN_PLAY = 8
IDLE_WATCHERS = 2_000


class Connection:
    """The least of an HTTP client, so that this process leaves the cores to the server."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    @classmethod
    async def open(cls, url: str) -> "Connection":
        return cls(*await asyncio.open_connection("127.0.0.1", int(url.rpartition(":")[2])))

    def send(self, path: str, token: str = "", **body: object) -> None:
        content = json.dumps(body) if body else ""
        lines = [f"{'POST' if body else 'GET'} /v1/rooms/battle{path} HTTP/1.1", "Host: localhost"]
        lines += [
            f"Content-Length: {len(content)}",
            *[f"Authorization: Bearer {token}"] * bool(token),
        ]
        self.writer.write("\r\n".join([*lines, "", content]).encode())

    async def call(self, path: str, token: str = "", **body: object) -> Any:
        self.send(path, token, **body)
        head = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        content = await self.reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
        if head.split()[1] != b"200":
            raise RuntimeError(content)
        return json.loads(content)


async def new_room(connection: Connection) -> tuple[str, dict[str, str]]:
    """A room's path, and the tokens of its four seats."""
    path = "/" + (await connection.call("", players=battle.SEATS))["id"]
    joined = [await connection.call(f"{path}/join", seat=seat, name="A") for seat in battle.SEATS]
    return path, {each["seat"]: each["token"] for each in joined}


class Game:
    """A room whose four seats all watch it. Each move waits until they have all seen the last."""

    def __init__(
        self, mover: Connection, watchers: list[Connection], room: tuple[str, dict[str, str]]
    ) -> None:
        self.mover, self.watchers = mover, watchers
        self.path, self.tokens = room

    @classmethod
    async def open(cls, url: str) -> "Game":
        mover, *watchers = [await Connection.open(url) for _ in range(5)]
        return cls(mover, watchers, await new_room(mover))

    async def play(self, moves: int) -> list[float]:
        """For each move and watcher, the seconds from sending the one to the other having it."""
        rng, delays = Random(0), list[float]()
        seen = [await self.mover.call(self.path, token) for token in self.tokens.values()]
        while len(delays) < 4 * moves and seen[0]["status"] == "playing":
            room = next(each for each in seen if each["legal_actions"])
            path = f"{self.path}?after={room['version']}&wait=30"
            seats = zip(self.watchers, self.tokens.values(), strict=True)
            watching = [asyncio.create_task(timed(each.call(path, token))) for each, token in seats]
            await asyncio.sleep(0.002)  # The watchers are waiting when the move comes.
            action, sent = rng.choice(room["legal_actions"])["notation"], time.monotonic()
            token = self.tokens[room["seat"]]
            await self.mover.call(
                f"{self.path}/move", token, version=room["version"], action=action
            )
            seen, times = zip(*await asyncio.gather(*watching), strict=True)
            delays += [each - sent for each in times]
        for connection in (self.mover, *self.watchers):
            connection.writer.close()
        return delays


async def timed(call: Any) -> tuple[Any, float]:
    return await call, time.monotonic()


def cpu_seconds(server: psutil.Process) -> float:
    processes = [server, *server.children(recursive=True)]
    return float(sum(sum(each.cpu_times()[:2]) for each in processes))


async def play_round(server: psutil.Process, url: str) -> tuple[float, float]:
    """Moves for each second of the server's CPU time, and the median delay to a watcher."""
    games = [await Game.open(url) for _ in range(ROOMS_IN_PLAY)]
    before = cpu_seconds(server)
    delays = [each for game in await asyncio.gather(*(g.play(60) for g in games)) for each in game]
    return len(delays) / 4 / (cpu_seconds(server) - before), statistics.median(delays)


async def idle_memory(server: psutil.Process, url: str) -> float:
    """The MiB that the server gains with idle watchers, four to a room."""
    before, maker, watchers = server.memory_info().rss, await Connection.open(url), []
    for path, tokens in [await new_room(maker) for _ in range(IDLE_WATCHERS // 4)]:
        for token in tokens.values():
            watchers.append(await Connection.open(url))
            watchers[-1].send(f"{path}?after=5&wait=60", token)
    await asyncio.sleep(3)
    gained: int = server.memory_info().rss - before
    answers = [asyncio.create_task(each.reader.read(1)) for each in watchers]
    if (await asyncio.wait(answers, timeout=0.1))[0]:
        raise RuntimeError("Some watchers were not waiting.")
    for connection in (maker, *watchers):
        connection.writer.close()
    return gained / 2**20


def store_rooms(file: Path, count: int) -> None:
    """Copy a room that has been played in, with its log, until there are `count` rooms."""
    with closing(sqlite3.connect(file)) as database, database:
        (id,) = database.execute("SELECT id FROM rooms ORDER BY version DESC").fetchone()
        (stored,) = database.execute("SELECT count(*) FROM rooms").fetchone()
        copies = [(Random(number).randbytes(16).hex(), id) for number in range(stored, count)]
        for statement in (
            "INSERT INTO rooms SELECT ?, revision, version, changed_at, due_at, data, alarm, use, "
            "size FROM rooms WHERE id = ?",
            "INSERT INTO entries SELECT ?, version, data FROM entries WHERE room_id = ?",
            "INSERT INTO starts SELECT ?, state FROM starts WHERE room_id = ?",
        ):
            database.executemany(statement, copies)


def row(folder: Path, stored: int, rounds: int) -> str:
    file, script = folder / f"{stored}.sqlite", folder / "apply.lua"
    script.write_text(wrk_script("battle"))
    flags = ["--database", f"sqlite:///{file}", "--max-rooms", "1000000", "--rate-limit", "0"]
    with serving("byzantium_rooms", *flags) as (server, url):
        stateless = under_wrk(server, "--script", str(script), f"{url}/v1/battle/apply")
        asyncio.run(play_round(server, url)), stateless()  # Warms both.
        store_rooms(file, stored)
        results = [(*asyncio.run(play_round(server, url)), stateless()) for _ in range(rounds)]
        memory = asyncio.run(idle_memory(server, url))
    moves, delay, applies = map(statistics.median, zip(*results, strict=True))
    ratio = statistics.median(ours / theirs for ours, _, theirs in results)
    return (
        f"| {stored:,} | {moves:,.0f} | {applies:,.0f} | {ratio:.3f}× "
        f"| {delay * 1000:.0f} ms | {memory:.0f} MiB |"
    )


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.rooms")
    parser.add_argument("stored", nargs="*", type=int, default=[1_000, 10_000])
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (2 * IDLE_WATCHERS, most))
    print("| Stored rooms | Moves | `apply` requests | Ratio | Move to watcher | Idle watchers |")
    print("|--:|--:|--:|--:|--:|--:|")
    with TemporaryDirectory() as folder:
        for stored in options.stored:
            print(row(Path(folder), stored, options.rounds), flush=True)


if __name__ == "__main__":
    main()
