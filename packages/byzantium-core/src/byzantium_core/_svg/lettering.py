"""Text, and how much room it needs."""

from functools import lru_cache
from typing import Final
from unicodedata import combining, normalize

from .markup import Markup, Point, element, join
from .palette import INK, IVORY
from .space import Space, beside

# resvg draws nothing unless a font is installed under one of these very names.
SERIF: Final = "Georgia, Times New Roman, Liberation Serif, DejaVu Serif, Noto Serif, serif"
SANS: Final = "Helvetica, Arial, Liberation Sans, DejaVu Sans, Noto Sans, sans-serif"
LINE: Final = 1.2
_LONGEST_LABEL: Final = 14  # In ems. The tooltip has the whole name.


def text(words: str, centre: Point, size: float, **attributes: str | float) -> Markup:
    """One line, centred on `centre` unless `text_anchor` says otherwise."""
    x, y = centre
    return element("text", words, x=x, y=y + size * 0.35, font_size=size, **attributes)


def haloed(words: str, centre: Point, size: float, fill: str = INK, **more: str) -> Markup:
    """Text with a pale outline, which can be read over land, sea and borders alike."""
    # The outline is a text of its own, underneath, because CairoSVG ignores `paint-order`.
    halo = text(
        words, centre, size, fill="none", stroke=IVORY, stroke_width=size / 5,
        stroke_opacity=0.85, aria_hidden="true", **more,
    )  # fmt: skip
    return join([halo, text(words, centre, size, fill=fill, **more)])


@lru_cache(maxsize=1024)
def ems(words: str) -> float:
    """An upper estimate of the text's width at size 1, since the reader's fonts are unknown."""
    return sum(map(_em, normalize("NFD", words)))


def _em(letter: str) -> float:
    if letter in " iljtf.,:'-·":
        return 0.42
    if letter in "mwMW@%" or not letter.isascii():
        return 0 if combining(letter) else 1.15 if letter < "\u2000" else 1.3
    return 0.88 if letter.isupper() else 0.68


def shorten(words: str, room: float) -> str:
    """`words`, cut short if they are more than `room` ems wide."""
    if ems(words) <= room:
        return words
    room -= ems("…")
    kept = ""
    for letter in words:
        room -= ems(letter)
        if room < 0:
            break
        kept += letter
    return kept.rstrip() + "…"


def label(space: Space, words: str, anchor: Point, gap: float, size: float, **more: str) -> Markup:
    """A name beside `anchor`: smaller where room is short, and left out where there is none."""
    words = shorten(words, _LONGEST_LABEL)
    for shrunk in (size, size * 0.85, size * 0.7):
        width, height = ems(words) * shrunk, LINE * shrunk
        for distance in (gap, gap + 12, gap + 28):
            if centre := space.take_first(beside(anchor, distance, width, height), width, height):
                return haloed(words, centre, shrunk, **more)
    return Markup()
