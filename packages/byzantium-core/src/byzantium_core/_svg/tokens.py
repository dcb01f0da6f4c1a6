"""Small shapes that both games use, drawn around the origin."""

from functools import lru_cache

from .lettering import SANS, text
from .markup import Markup, element, join
from .palette import INK, IVORY, SideStyle


@lru_cache(maxsize=64)
def token(style: SideStyle, radius: float) -> Markup:
    """A round token in a side's colour, bearing its initial."""
    return join(
        [
            element("circle", r=radius, fill=style.fill, stroke=INK, stroke_width=1.5),
            element("circle", r=radius * 0.84, fill="none", stroke=IVORY, stroke_opacity=0.7),
            initial(style, 0, radius * 1.25),
        ]
    )


def initial(style: SideStyle, y: float, size: float) -> Markup:
    return text(style.initial, (0, y), size, fill=style.ink, font_family=SANS)


def anchor(colour: str) -> Markup:
    """A ship's anchor, about 24 high."""
    shape = "M0-7V11M-5-3H5M-9 3Q-8 10 0 11Q8 10 9 3M0-7a2.5 2.5 0 1 1 .1 0"
    return element("path", d=shape, fill="none", stroke=colour, stroke_width=2.6)
