"""Checking that a pool's processes can run a user's bots, before a game breaks the pool."""

import marshal
import pickle
from collections.abc import Iterable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Final

from .._base.errors import InvalidData, quote
from ..bots import Bot

_REMEDY: Final = (
    "A ProcessPoolExecutor sends a bot by its name alone, which fails for one that is written in "
    "a notebook or inside a function. Move it to a .py file, import it and start a new pool; or "
    "pass executor=loky.get_reusable_executor() (pip install loky), which sends its code; or "
    "leave out the executor."
)


def require_workers_have(bots: Iterable[tuple[str, Bot]], pool: ProcessPoolExecutor) -> None:
    """Raise `InvalidData`, naming the bot, unless a worker loads each one as it is here."""
    for name, bot in bots:
        try:
            pickled = pickle.dumps(bot)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise _refusal(name, str(error)) from None
        code = marshal.dumps(getattr(bot, "__code__", None))
        try:
            fault = pool.submit(_fault_in_loading, pickled, code).result()
        except BrokenExecutor as error:
            error.add_note('A script must start its pool under `if __name__ == "__main__":`.')
            raise
        if fault:
            raise _refusal(name, fault)


def _fault_in_loading(pickled: bytes, code: bytes) -> str | None:
    try:
        bot = pickle.loads(pickled)
    except (AttributeError, ImportError) as error:
        return str(error)
    # A forked worker keeps a function as it was when the pool started.
    is_same = getattr(bot, "__code__", None) == marshal.loads(code)
    return None if is_same else "they have another version of it"


def _refusal(name: str, cause: str) -> InvalidData:
    return InvalidData(f"the workers cannot run the bot {quote(name)} ({cause}). {_REMEDY}", "bots")
