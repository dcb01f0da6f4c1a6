"""What the adapters share."""

from collections.abc import Iterator
from contextlib import contextmanager
from numbers import Integral
from random import Random
from typing import Any, Final

from .._base.errors import unknown
from .._play.game import AnyGame, Outcome

RENDER_MODES: Final = ("ansi", "human")


def reward(outcome: Outcome, seat: str) -> float:
    """1 for winning alone, and summing to 0 over the seats."""
    seats = len(outcome.scores)
    return (seats * outcome.share(seat) - 1) / (seats - 1)


def seeded_random(seed: Any) -> Random:
    """`Random(seed)`, which itself refuses NumPy's integers."""
    return Random(int(seed) if isinstance(seed, Integral) else seed)


def check_render_mode(mode: str | None) -> None:
    if mode not in (None, *RENDER_MODES):
        raise unknown("mode", mode, RENDER_MODES, "render_mode")


def render(game: AnyGame, view: Any, mode: str | None) -> str | None:
    """The view as text, which the `human` mode prints and the others return."""
    text = game.render_text(view)
    if mode != "human":
        return text
    print(text)
    return None


@contextmanager
def needs_extra(extra: str, package: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"This adapter needs the [{extra}] extra. Install it with: pip install {package}",
            name=error.name,
        ) from error
