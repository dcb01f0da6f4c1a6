"""What both adapters share."""

from collections.abc import Iterator
from contextlib import contextmanager

from .._play.game import Outcome


def reward(outcome: Outcome, seat: str) -> float:
    """1 for winning alone, and summing to 0 over the seats."""
    seats = len(outcome.scores)
    return (seats * outcome.share(seat) - 1) / (seats - 1)


@contextmanager
def needs_extra(extra: str, package: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"This adapter needs the [{extra}] extra. Install it with: pip install {package}",
            name=error.name,
        ) from error
