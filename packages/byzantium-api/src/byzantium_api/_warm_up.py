"""Getting a new worker process ready for its first request."""

import os
from contextlib import suppress
from functools import cache

from ._caps import set_up_process
from ._problems import ProblemError
from ._routes import ROUTES, encode


@cache
def ready_process() -> int:
    """Set this process up, once, and return its id."""
    set_up_process()
    # Readers and writers are built on first use, which should not count against a request.
    for route in ROUTES:
        with suppress(ProblemError):  # Only `new` accepts this body.
            route.respond(encode({"players": route.game.SEATS}))
    return os.getpid()
