"""How clients share a queue of work."""

import asyncio

import pytest

from byzantium_api._workers.pools import Pool
from byzantium_api.service import ProblemError


class HeldWorker:
    """Does its work only once `free` is set."""

    is_started = True

    def __init__(self):
        self.free, self.done = asyncio.Event(), []

    async def run(self, work, _):
        await self.free.wait()
        self.done.append(work)
        return work


async def submit(pool, *jobs):
    """A job's first letter is its client."""
    tasks = [asyncio.create_task(pool.run(job, job[0])) for job in jobs]
    await asyncio.sleep(0)
    return tasks


@pytest.mark.parametrize(
    ("queue", "jobs", "done"),
    [
        (4, "a1 a2 a3 a4 a5 a6", "a1 a2 a3 a4 a5"),
        (4, "a1 a2 a3 a4 a5 b1", "a1 a2 b1 a3 a4"),
        (4, "a1 a2 a3 a4 a5 b1 b2 b3 a6", "a1 a2 b1 a3 b2"),
        (1, "a1 a2 b1", "a1 b1"),
        (1, "a1 b1 c1", "a1 b1"),
        (0, "a1 b1", "a1"),
    ],
)
def test_clients_take_turns_and_none_keeps_the_whole_queue(queue, jobs, done):
    async def crowd():
        tasks = await submit(Pool([worker], queue, 1), *jobs.split())
        worker.free.set()
        return await asyncio.gather(*tasks, return_exceptions=True)

    worker = HeldWorker()
    answers = asyncio.run(crowd())
    assert worker.done == done.split()
    for job, answer in zip(jobs.split(), answers, strict=True):
        assert answer == job or (isinstance(answer, ProblemError) and answer.problem.status == 503)


@pytest.mark.parametrize("steps", range(4))
def test_a_client_that_leaves_at_any_moment_frees_its_place_and_its_worker(steps):
    async def crowd():
        worker = HeldWorker()
        pool = Pool([worker], 2, 1)
        first, leaving, last = await submit(pool, "a1", "b1", "c1")
        worker.free.set()
        for _ in range(steps):
            await asyncio.sleep(0)
        leaving.cancel()
        assert await asyncio.wait_for(asyncio.gather(first, last), 30) == ["a1", "c1"]
        assert pool.load() == (0, 0, 1)

    asyncio.run(crowd())
