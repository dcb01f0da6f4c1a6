"""What the adapters share."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from math import isfinite
from numbers import Integral, Real
from random import Random
from typing import Any, Final

from .._base.errors import quote, require, unknown
from .._play.game import AnyGame, Outcome
from .._registry import game_of, render_png

RENDER_MODES: Final = ("ansi", "human", "rgb_array")
RENDER_FPS: Final = 1
_FRAME_WIDTH: Final = 1280


def reward(outcome: Outcome, seat: str) -> float:
    """1 for winning alone, and summing to 0 over the seats."""
    seats = len(outcome.scores)
    return (seats * outcome.share(seat) - 1) / (seats - 1)


class LeadReward:
    """Pays a seat `weight` for each point by which its lead over its best rival has grown."""

    def __init__(self, weight: float) -> None:
        is_number = isinstance(weight, Real) and isfinite(weight)
        require(is_number, "lead_reward", f"expected a number, got {quote(weight)}")
        self.weight = float(weight)
        self._leads: dict[str, int] = {}

    def start(self, state: Any) -> None:
        """Count changes from this state on."""
        self._leads = _leads(state) if self.weight else {}

    def collect(self, state: Any) -> dict[str, float]:
        """Each seat's reward since the last call of either method. Empty if the weight is 0."""
        before = self._leads
        self.start(state)
        return {seat: self.weight * (lead - before[seat]) for seat, lead in self._leads.items()}


def _leads(state: Any) -> dict[str, int]:
    game = game_of(state)
    scores = {seat: each.score for seat, each in game.standings(game.view(state, None)).items()}
    return {
        seat: score - max(scores[rival] for rival in scores if rival != seat)
        for seat, score in scores.items()
    }


def seeded_random(seed: Any) -> Random:
    """`Random(seed)`, which itself refuses NumPy's integers."""
    return Random(int(seed) if isinstance(seed, Integral) else seed)


def check_render_mode(mode: str | None) -> None:
    if mode not in (None, *RENDER_MODES):
        raise unknown("mode", mode, RENDER_MODES, "render_mode")


def render(game: AnyGame, view: Any, mode: str | None) -> Any:
    """The view as pixels in the `rgb_array` mode. Else as text, which the `human` mode prints."""
    if mode == "rgb_array":
        return _pixels(render_png(view, _FRAME_WIDTH))
    text = game.render_text(view)
    if mode != "human":
        return text
    print(text)
    return None


def _pixels(png: bytes) -> Any:
    import numpy as np
    from PIL import Image

    return np.array(Image.open(BytesIO(png)).convert("RGB"))


@contextmanager
def needs_extra(extra: str, package: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"This adapter needs the [{extra}] extra. Install it with: pip install {package}",
            name=error.name,
        ) from error
