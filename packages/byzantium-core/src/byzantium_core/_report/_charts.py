"""The page's charts, each as an SVG document."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import StringIO
from typing import Any, Final

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from .._simulation import WinRate
from .._svg.lettering import shorten
from ._measuring import STAGES

_STYLE: Final[Any] = {
    "axes.spines.right": False,
    "axes.spines.top": False,
    "figure.constrained_layout.use": True,
    "svg.fonttype": "none",  # The browser draws the letters, in any script.
    "svg.hashsalt": "byzantium",  # The same study gives the same file.
    "text.parse_math": False,  # A name with dollar signs is not a formula.
}
_EVEN: Final[dict[str, Any]] = {"color": "#777", "linestyle": ":", "linewidth": 1}


@contextmanager
def chart_style() -> Iterator[None]:
    """Matplotlib's settings for these charts, whatever the user's own are."""
    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


def colour(set_up: int) -> str:
    """The colour of the set-up with this number, in every chart."""
    return to_hex(f"C{set_up}")


def wins_chart(set_ups: Sequence[Mapping[str, WinRate]], seats: int) -> str:
    """A dot and its interval for each name in each set-up."""
    names = list(set_ups[0])
    axes = _axes(max(2.6, 0.5 + 0.13 * len(names) * (len(set_ups) + 1)))
    for number, rates in enumerate(set_ups):
        shift = (number + 1) / (len(set_ups) + 1) - 0.5
        for row, name in enumerate(names):
            wins = rates[name]
            axes.plot([wins.low, wins.high], [row + shift] * 2, color=colour(number))
            axes.plot(wins.rate, row + shift, "o", color=colour(number), markersize=5)
    axes.axvline(1 / seats, **_EVEN)
    axes.set_yticks(range(len(names)), [shorten(name, 12) for name in names])
    axes.set(xlabel="Share of the wins", xlim=(0, None), ylim=(len(names) - 0.5, -0.5))
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.locator_params("x", nbins=5)
    return _svg(axes)


def lengths_chart(set_ups: Sequence[Mapping[int, int]]) -> str:
    """A histogram of each set-up's games by their number of turns."""
    axes = _axes()
    shortest, longest = min(map(min, set_ups)), max(map(max, set_ups))
    width = (longest - shortest) // 24 + 1
    edges = [turns - 0.5 for turns in range(shortest, longest + width + 1, width)]
    for number, lengths in enumerate(set_ups):
        axes.hist(
            list(lengths), edges, weights=list(lengths.values()), color=colour(number),
            histtype="step" if len(set_ups) > 1 else "bar", linewidth=1.5,
        )  # fmt: skip
    axes.set(xlabel="Turns", ylabel="Games")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))
    return _svg(axes)


def favourites_chart(set_ups: Sequence[Sequence[WinRate]], seats: int) -> str:
    """How often the favourite went on to win, through the game."""
    axes = _axes()
    for number, stages in enumerate(set_ups):
        axes.plot(STAGES, [wins.rate for wins in stages], color=colour(number))
        lows, highs = [wins.low for wins in stages], [wins.high for wins in stages]
        axes.fill_between(STAGES, lows, highs, color=colour(number), alpha=0.12, linewidth=0)
    axes.axhline(1 / seats, **_EVEN)
    axes.set(
        xlabel="Part of the game played", ylabel="The favourite wins", xlim=(0, 1), ylim=(0, 1)
    )
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1, decimals=0))
    return _svg(axes)


def _axes(height: float = 2.6) -> Axes:
    return Figure((3.8, height)).add_subplot()


def _svg(axes: Axes) -> str:
    figure, text = axes.get_figure(root=True), StringIO()
    assert figure
    figure.savefig(text, format="svg", metadata={"Date": None, "Creator": None})
    return text.getvalue()
