"""Rooms for online play, beside the stateless API. The ASGI app is `byzantium_rooms:app`."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from litestar import Litestar

    app: Litestar
    """The ASGI app of rooms, the API and the web board, set up from the `BYZANTIUM_` variables."""

__version__ = "0.2.0"  # Written by scripts/generate.
__all__ = ["app"]


def __getattr__(name: str) -> object:
    # Built on first use, so that the command's flags are in the environment by then.
    if name == "app":
        from ._app import app_from_environment

        return globals().setdefault(name, app_from_environment())
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
