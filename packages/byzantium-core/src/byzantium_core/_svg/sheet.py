"""The whole picture: a map in a border, over a panel of scores and a key."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from .frame import Frame
from .lettering import SANS, SERIF, ems, shorten, text
from .markup import Markup, at, element, join, number
from .palette import GOLD, IVORY, LAND, PURPLE, SideStyle
from .tokens import token

# The panel is laid out at this size, then scaled to the map's width.
_WIDTH: Final = 1800
_HEIGHT: Final = 178  # Without the key.
_ROW: Final = 42
_PAD: Final = 24
_CARD: Final = 426
_MUTED: Final = "#dcc8d6"


class Card(NamedTuple):
    """One side's entry in the panel."""

    style: SideStyle
    name: str
    score: str
    lines: tuple[str, str]
    active: bool


class Legend(NamedTuple):
    """The panel under the map."""

    heading: str
    status: str
    cards: Sequence[Card]
    key: Sequence[Markup]

    @property
    def height(self) -> int:
        return _HEIGHT + _ROW * len(self.key)


def sheet(frame: Frame, legend: Legend, *layers: Markup) -> str:
    """A standalone SVG document: the map's `layers`, from bottom to top, over the legend."""
    width, scale = frame.width, frame.width / _WIDTH
    border = {"fill": "none", "stroke_linejoin": "miter", "pointer_events": "none"}
    picture = element(
        "svg",
        element("title", f"{legend.heading}. {legend.status}"),
        element("rect", width=width, height=frame.height, fill=LAND),
        *layers,
        _inset(frame, 4, stroke=PURPLE, stroke_width=8, **border),
        _inset(frame, 8, stroke=GOLD, stroke_width=2, **border),
        element(
            "g",
            element("title", "Scores and key"),
            at((0, frame.height - 1), *_panel(legend), scale=scale),
            data_legend="",
            data_y=frame.height,
        ),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {number(frame.height - 1 + int(legend.height * scale))}",
        font_family=SERIF,
        font_weight="bold",
        text_anchor="middle",
        stroke_linejoin="round",
        stroke_linecap="round",
    )
    # Pure ASCII stays valid XML in whatever encoding the caller saves it.
    return picture.encode("ascii", "xmlcharrefreplace").decode()


def key(*rows: Sequence[tuple[str, Markup, str]]) -> list[Markup]:
    """The panel's last rows: each entry is an id, a symbol about 30 across, and what it means."""
    return [_row(entries, _HEIGHT + _ROW * i + 14) for i, entries in enumerate(rows)]


def sample(shape: Markup, scale: float) -> Markup:
    """A piece as the key shows it: smaller, and without the class that a page highlights."""
    return at((0, 0), Markup(shape.replace(' class="spot"', "")), scale=scale)


def _row(entries: Sequence[tuple[str, Markup, str]], y: float) -> Markup:
    size = 17
    widths = [44 + ems(meaning) * size for *_, meaning in entries]
    gap = (_WIDTH - 2 * _PAD - sum(widths)) / (len(entries) - 1)
    parts, x = [], float(_PAD)
    for (id, symbol, meaning), width in zip(entries, widths, strict=True):
        named = element("g", element("title", meaning), symbol, data_symbol=id)
        parts += [at((x + 18, y), named), _line(meaning, x + 44, y, size, width)]
        x += width + gap
    return join(parts)


def _inset(frame: Frame, by: int, **attributes: str | float) -> Markup:
    width, height = frame.width - 2 * by, frame.height - 2 * by
    return element("rect", x=by, y=by, width=width, height=height, **attributes)


def _panel(legend: Legend) -> list[Markup]:
    heading = shorten(legend.heading, 25)
    room = _WIDTH - 3 * _PAD - ems(heading) * 28
    status = shorten(legend.status, room / 21)
    return [
        element("rect", width=_WIDTH, height=legend.height, fill=PURPLE),
        text(heading, (_PAD, 26), 28, fill=GOLD, text_anchor="start"),
        text(status, (_WIDTH - _PAD, 27), 21, fill=IVORY, text_anchor="end", font_weight="normal"),
        *(at((_PAD + i * (_CARD + 16), 56), *_card(card)) for i, card in enumerate(legend.cards)),
        *legend.key,
    ]


def _card(card: Card) -> list[Markup]:
    size = 30 if len(card.score) < 6 else 17
    room = _CARD - 100 - ems(card.score) * size
    return [
        element(
            "rect", width=_CARD, height=104, rx=10, fill="#4c2444",
            stroke=GOLD if card.active else "#6b4262", stroke_width=4 if card.active else 1,
        ),
        at((42, 52), token(card.style, 28)),
        text(shorten(card.name, room / 25), (84, 26), 25, fill=IVORY, text_anchor="start"),
        text(card.score, (_CARD - 14, 26), size, fill=GOLD, text_anchor="end", font_family=SANS),
        *(_line(line, 84, 59 + 25 * i, 18, _CARD - 84) for i, line in enumerate(card.lines)),
    ]  # fmt: skip


def _line(words: str, x: float, y: float, size: float, room: float) -> Markup:
    return text(
        shorten(words, room / size), (x, y), size,
        fill=_MUTED, text_anchor="start", font_family=SANS, font_weight="normal",
    )  # fmt: skip
