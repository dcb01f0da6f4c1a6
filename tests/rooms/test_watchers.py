"""Sharing the places for waiting requests."""

import asyncio

from byzantium_api.service import ProblemError
from byzantium_rooms._watchers import Watchers


def test_one_client_cannot_hold_every_place():
    async def crowd():
        watchers, waits = Watchers(limit=4), []
        for client in "aaaaabbb":
            wait = watchers.wait(client, "room", 1, 60, asyncio.Event().wait)
            waits.append(asyncio.create_task(wait))
            await asyncio.sleep(0.001)
        watchers.announce("room", 2)
        results = await asyncio.gather(*waits, return_exceptions=True)
        assert len(watchers) == 0
        return [each.problem.code if isinstance(each, ProblemError) else each for each in results]

    results = asyncio.run(crowd())
    assert sorted(results[:4]) == [False, False, True, True]
    assert results[4:] == ["too_many_watchers", True, True, "too_many_watchers"]
