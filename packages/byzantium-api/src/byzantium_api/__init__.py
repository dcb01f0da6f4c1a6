"""A stateless HTTP service for the Byzantium rules engine. The ASGI app is `byzantium_api:app`."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from litestar import Litestar

    app: Litestar
    """The ASGI app of the API and the web board, set up from the `BYZANTIUM_` variables."""

__version__ = "0.2.0"  # Written by scripts/generate.
__all__ = ["app"]


def __getattr__(name: str) -> object:
    # Built on first use, so that the command's flags are in the environment by then.
    if name != "app":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from ._app import create_app
    from ._settings import Settings

    return globals().setdefault("app", create_app(Settings.from_environment()))
