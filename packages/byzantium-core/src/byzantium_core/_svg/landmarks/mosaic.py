"""A scene as a finished mosaic: its gold ground, its tesserae and its border."""

from functools import cache
from typing import Final

from ..markup import Markup, element
from ..palette import GOLD, INK, IVORY, PURPLE
from .parts import PORPHYRY, SIDE
from .scenes import PLAIN, SCENES

_TESSERA: Final = 3


def city_drawing(id: str, name: str | None, landmark: str | None) -> str:
    """A square SVG document for a city: ours if its name or else its id is ours, or a plain one."""
    keys = ("".join((name or "").casefold().split()), id.casefold())
    scene = next((SCENES[key] for key in keys if key in SCENES), PLAIN)
    picture = element(
        "svg",
        element("title", ": ".join(filter(None, [name or id, landmark]))),
        element("rect", width=SIDE, height=SIDE, fill=GOLD),
        element("circle", cx=60, cy=62, r=47, fill="#f5d675"),
        element("g", *scene, stroke=INK, stroke_width=0.9, stroke_linejoin="round"),
        _border(),
        _tesserae(),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {SIDE} {SIDE}",
    )
    # Pure ASCII stays valid XML in whatever encoding the caller saves it.
    return picture.encode("ascii", "xmlcharrefreplace").decode()


@cache
def _border() -> Markup:
    def row(inset: float, colour: str, dashes: str = "none") -> Markup:
        outline = f"M{inset} {inset}H{SIDE - inset}V{SIDE - inset}H{inset}z"
        return element("path", d=outline, stroke=colour, stroke_dasharray=dashes)

    rows = row(1.5, PURPLE), row(4.5, PORPHYRY), row(4.5, IVORY, "1.5 3 1.5 0")
    return element("g", *rows, fill="none", stroke_width=_TESSERA)


@cache
def _tesserae() -> Markup:
    """Lighter and darker stones, and the mortar. They are dashes, as a `pattern` needs an id."""
    rows = "M0 1.5" + f"H{SIDE}v3H0v3" * (SIDE // _TESSERA // 2)
    stones = [
        element(
            "path", d=rows, stroke=colour, stroke_opacity=opacity, stroke_width=_TESSERA,
            stroke_dasharray=" ".join(str(_TESSERA * count) for count in runs),
        )
        for colour, opacity, runs in (
            (IVORY, 0.17, (1, 3, 1, 6, 2, 4, 1, 5, 1, 7)),
            (INK, 0.07, (1, 5, 1, 2, 1, 8, 2, 3, 1, 4, 1, 8)),
        )
    ]  # fmt: skip
    mortar = element(
        "path", d=f"M0 60H{SIDE}M60 0V{SIDE}", stroke=INK, stroke_opacity=0.16,
        stroke_width=SIDE, stroke_dasharray="0.3 2.7",
    )  # fmt: skip
    return element("g", *stones, mortar, fill="none")
