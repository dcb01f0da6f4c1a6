"""Worker processes: their caps and queues, and stopping work that nobody waits for."""

import asyncio
import json
import signal
import subprocess
import sys
from functools import partial

import psutil
import pytest

from benchmarks.maps import custom_map
from byzantium_api._problems import BugError
from byzantium_api._service.routes import ROUTES
from byzantium_api._service.service import _warm_up
from byzantium_api._workers import caps, pools
from byzantium_api._workers.worker import Worker
from byzantium_api.hosting import Settings, create_app
from byzantium_api.service import ProblemError
from byzantium_core import GAMES, battle, wargame
from tests.api import jobs
from tests.api.calling import saved_mid_game
from tests.server import have_ended

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no CPU timers")


@pytest.fixture(scope="module")
def worker():
    worker = Worker(bytes)
    yield worker
    worker.close()


@pytest.fixture
def run(worker):
    return lambda job, raw=b"", seconds=2: asyncio.run(worker.run(partial(job, raw), seconds))


async def appearance_of(file):
    async with asyncio.timeout(60):
        while not file.exists():
            await asyncio.sleep(0.01)


@posix
def test_work_is_stopped_at_its_cpu_time_and_the_process_lives_on(run):
    before = run(jobs.pid)
    assert run(jobs.spin, seconds=0.05) is None
    assert run(jobs.pid) == before


@posix
def test_work_that_cannot_be_interrupted_is_killed_and_the_process_replaced(run):
    before = run(jobs.pid)
    assert run(jobs.spin_outside_python, seconds=0.05) is None
    assert run(jobs.pid) != before


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux caps memory")
@pytest.mark.parametrize("job", [jobs.hoard, jobs.hoard_outside_python])
def test_work_is_stopped_at_its_memory(run, job):
    with pytest.raises(ProblemError, match="512 MiB of memory") as raised:
        run(job)
    assert (raised.value.problem.status, raised.value.problem.code) == (422, "work_limit")


def test_an_answer_just_under_and_just_over_its_cap(run):
    assert len(run(jobs.answer_of_mib, caps.ANSWER_MIB)) == 64 << 20
    with pytest.raises(ProblemError, match="64 MiB for its answer"):
        run(jobs.answer_of_mib, caps.ANSWER_MIB + 1)


def test_a_bug_in_a_worker_is_reported_by_place_without_its_message(run):
    with pytest.raises(BugError, match=r"(?s)KeyError.*in bug") as raised:
        run(jobs.bug, b"1025")
    assert "1025" not in str(raised.value)


@posix
def test_cancelled_work_stops_and_the_process_lives_on(worker, run, tmp_path):
    async def abandon(file):
        call = asyncio.create_task(worker.run(partial(jobs.wait_for_removal, bytes(file)), 2))
        await appearance_of(file)
        call.cancel()
        await asyncio.wait([call])
        return await asyncio.wait_for(worker.run(partial(jobs.pid, b""), 2), 30)

    assert run(jobs.pid) == asyncio.run(abandon(tmp_path / "busy"))


@posix
def test_cancelled_work_that_does_not_stop_is_killed(worker, run, tmp_path):
    async def abandon(file):
        call = asyncio.create_task(worker.run(partial(jobs.ignore_interrupts, bytes(file)), 2))
        await appearance_of(file)
        call.cancel()
        await asyncio.wait([call])

    process = psutil.Process(int(run(jobs.pid)))
    asyncio.run(abandon(tmp_path / "busy"))
    assert have_ended([process])
    assert int(run(jobs.pid)) != process.pid


def test_a_worker_that_dies_is_never_the_requests_fault(run, tmp_path):
    idle = psutil.Process(int(run(jobs.pid)))
    idle.kill()
    assert int(run(jobs.pid)) != idle.pid
    assert run(jobs.die_once, bytes(tmp_path / "died")) == b"done"


@posix
@pytest.mark.parametrize("job", [jobs.die, jobs.die_while_answering])
def test_work_that_loses_its_worker_twice_gets_503(run, job, caplog):
    with pytest.raises(ProblemError, match="worker process was lost") as raised:
        run(job)
    assert raised.value.problem.status == 503
    assert len(caplog.records) == 2
    assert "TimeoutError" not in caplog.text


@posix
def test_a_death_whose_exit_code_is_lost_gets_503(worker):
    before = signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    try:
        with pytest.raises(ProblemError, match="worker process was lost"):
            asyncio.run(asyncio.wait_for(worker.run(partial(jobs.die, b""), 2), 30))
    finally:
        signal.signal(signal.SIGCHLD, before)


@posix
def test_memory_that_is_only_mapped_does_not_count_against_a_worker(run):
    assert run(jobs.map_read_only_mib, 600) == run(jobs.pid)


def test_a_full_queue_gets_503_and_so_does_what_waits_at_a_shutdown(worker, tmp_path):
    async def crowd(file):
        pool = pools.Pool([worker], queue=1, seconds=2)
        job = partial(jobs.wait_for_removal, bytes(file))
        running, waiting = (asyncio.create_task(pool.run(job)) for _ in range(2))
        await appearance_of(file)
        with pytest.raises(ProblemError, match="queue is full"):
            await pool.run(job)
        pool.close_queue()
        file.unlink()
        assert await running == b"done"
        with pytest.raises(ProblemError, match="shutting down"):
            await waiting

    asyncio.run(crowd(tmp_path / "busy"))


def test_light_work_that_proves_slow_starts_again_with_the_full_time(monkeypatch):
    async def out_of_time(_, work, seconds):
        tries.append(seconds)

    tries = []
    monkeypatch.setattr(Worker, "run", out_of_time)
    with pytest.raises(ProblemError, match=r"2\.7 seconds of CPU time"):
        asyncio.run(pools.Pools(0, bytes).run("light", bytes, 0))
    assert tries == [0.1, 2.7]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_only_light_work_on_a_built_in_map_stays_on_the_event_loop(game):
    routes = {each.name: each for each in ROUTES if each.game is game}

    def stays(name, **body):
        return routes[name].respond_if_quick(json.dumps(body).encode("utf-16")) is not None

    assert stays("new", players=game.SEATS)
    assert stays("inspect", state=saved_mid_game(game))
    assert not stays("render", state=saved_mid_game(game))
    tiny = {name: {} for name in custom_map(game)}
    assert not stays("new", players=game.SEATS, **tiny)
    assert not stays("inspect", state=tiny)


@pytest.mark.parametrize("id", wargame.Edition.built_ins)
def test_every_built_in_edition_stays_on_the_event_loop_and_a_custom_one_does_not(id):
    routes = {each.name: each for each in ROUTES if each.game is wargame}

    def quick(name, **body):
        return routes[name].respond_if_quick(json.dumps(body).encode())

    turn = json.loads(quick("new", players=wargame.SEATS, edition=id))
    assert quick("apply", state=turn["state"], action=turn["legal_actions"][0]["action"])
    assert quick("catalogue", edition=id)
    assert quick("catalogue", edition={}) is None


def test_a_new_worker_has_read_every_built_in_map():
    worker = Worker(_warm_up)
    try:
        read = asyncio.run(worker.run(partial(jobs.built_in_maps_read, b""), 2))
    finally:
        worker.close()
    assert int(read) == len(battle.Board.built_ins) + len(wargame.Edition.built_ins)


def test_a_request_whose_client_leaves_stops_its_work(monkeypatch):
    async def endless(*_):
        began.set()
        try:
            await asyncio.Event().wait()
        finally:
            stopped.set()

    async def ask():
        scope = {"type": "http", "method": "POST", "path": "/v1/check", "headers": []}
        incoming.put_nowait({"type": "http.request", "body": b"{}"})
        app = create_app(Settings())
        request = asyncio.create_task(app(scope, incoming.get, outgoing.put))
        await began.wait()
        incoming.put_nowait({"type": "http.disconnect"})
        await asyncio.wait_for(asyncio.gather(stopped.wait(), request), 30)

    began, stopped = asyncio.Event(), asyncio.Event()
    incoming, outgoing = asyncio.Queue(), asyncio.Queue()
    monkeypatch.setattr(Worker, "run", endless)
    asyncio.run(ask())
    assert outgoing.get_nowait()["status"] == 400


def test_a_host_script_with_no_main_guard_and_no_lifespan_runs_once(tmp_path):
    script = tmp_path / "host.py"
    script.write_text("""
import asyncio, httpx
from byzantium_api import app
open("runs", "x").close()
http = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://test")
print(asyncio.run(http.post("/v1/check")).status_code)
""")
    command = [sys.executable, script]
    host = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert (host.stdout, host.stderr) == ("200\n", "")
