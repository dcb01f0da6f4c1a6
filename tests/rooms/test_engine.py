"""Calls from the rooms to the stateless API in the same process."""

import asyncio

import pytest

from byzantium_api._middleware import Middleware
from byzantium_api.hosting import Settings
from byzantium_rooms._engine import Engine, Turn


@pytest.mark.parametrize("is_stopping", [False, True])
def test_a_cancelled_call_ends_its_task_even_while_the_server_stops(is_stopping):
    async def cancelled_while_working(*_):
        asyncio.current_task().cancel()
        await asyncio.Future()

    api = Middleware(cancelled_while_working, Settings(), {}, lambda: is_stopping)
    with pytest.raises(asyncio.CancelledError):
        asyncio.run(Engine(api).call("battle", "inspect", Turn))
