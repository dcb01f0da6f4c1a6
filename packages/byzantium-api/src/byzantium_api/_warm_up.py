"""Getting a new worker process ready for its first request."""

import os
from contextlib import suppress
from functools import cache

from ._caps import set_up_process
from ._core import AnyGame, components
from ._problems import ProblemError
from ._routes import ROUTES, encode


@cache
def ready_process() -> int:
    """Set this process up, once, and return its id."""
    set_up_process()
    # Readers and writers are built on first use, which should not count against a request.
    for route in ROUTES:
        for built_in in _built_in_maps(route.game):
            with suppress(ProblemError):  # Only `new` and `position` accept this body.
                route.respond(encode({"players": route.game.SEATS, **built_in}))
    return os.getpid()


def _built_in_maps(game: AnyGame) -> list[dict[str, str]]:
    """For each built-in board or edition, the field of a body that names it."""
    field = components().get(game.ID)
    return [{field.name: id} for id in field.cls.built_ins] if field else [{}]
