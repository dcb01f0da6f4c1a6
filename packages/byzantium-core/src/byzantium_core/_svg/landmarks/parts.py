"""What the scenes are built of. `x` is a part's middle, and `top` and `base` grow downwards."""

from typing import Final

from ..markup import Markup, at, element, join, number
from ..palette import DEEP, INK, IVORY, PURPLE

SIDE: Final = 120

MARBLE: Final = IVORY
LIMESTONE: Final = "#e9d9b4"
SANDSTONE: Final = "#c9a26b"
BASALT: Final = "#5d5863"
PLASTER: Final = "#dd8f73"
BRICK: Final = "#b5482f"
PORPHYRY: Final = "#861c33"
LEAD: Final = "#6f8fa3"
GRASS: Final = "#6f9a4d"
FOREST: Final = "#2c6142"
ROCK: Final = "#a3795a"
HAZE: Final = "#8b7aa0"
WATER: Final = "#2f7396"
FOAM: Final = "#bfe0e6"


def shape(outline: str, fill: str) -> Markup:
    return element("path", d=outline, fill=fill)


def line(path: str, colour: str = INK, width: float = 0.9) -> Markup:
    return element("path", d=path, fill="none", stroke=colour, stroke_width=width)


def block(x: float, width: float, top: float, base: float, fill: str) -> Markup:
    return shape(f"M{x - width / 2:g} {base}V{top}h{width}V{base}z", fill)


def wall(x: float, width: int, top: int, base: int, fill: str, bands: str = "") -> Markup:
    """A wall or a tower with battlements, and with courses of the colour `bands`, if given."""
    left, notches = x - width / 2, max(round(width / 6 - 0.5), 1)
    step = number(width / (2 * notches + 1))
    battlements = f"h{step}v3h{step}v-3" * notches
    courses = "".join(f"M{left + 0.5:g} {y}h{width - 1}" for y in range(base - 7, top + 6, -9))
    body = shape(f"M{left:g} {base}V{top}{battlements}h{step}V{base}z", fill)
    return join([body, line(courses, bands, 2) if bands else ""])


def tower(x: float, width: int, top: int, base: int, fill: str, bands: str = "") -> Markup:
    """A wall with a window, and with one side in shadow."""
    shadow = element(
        "path", d=f"M{x + width / 2:g} {base}V{top + 3}h{-width / 4:g}V{base}z",
        fill=INK, fill_opacity=0.2, stroke="none",
    )  # fmt: skip
    return join([wall(x, width, top, base, fill, bands), shadow, arches(x, 3, top + 7, top + 13)])


def arches(
    x: float, width: float, top: int, base: int, count: int = 1, pitch: float = 0,
    fill: str = PURPLE,
) -> Markup:  # fmt: skip
    """A door or a window, or a row of `count` whose middles are `pitch` apart."""
    radius = width / 2
    one = f" {base}V{top + radius:g}a{radius:g} {radius:g} 0 0 1 {width} 0V{base}z"
    return shape("".join(f"M{each - radius:g}{one}" for each in _row(x, count, pitch)), fill)


def columns(x: float, top: int, base: int, count: int, pitch: float) -> Markup:
    one = f" {top}h6v2h-1.2L{{:g}} {base}h-4.6l.5 {top + 2 - base}h-1.2z"
    shafts = (f"M{each - 3:g}{one.format(each + 2.3)}" for each in _row(x, count, pitch))
    return shape("".join(shafts), MARBLE)


def dome(x: float, width: float, top: int, base: int, fill: str = LEAD) -> Markup:
    return shape(f"M{x - width / 2:g} {base}a{width / 2:g} {base - top} 0 0 1 {width} 0z", fill)


def roof(x: float, width: float, top: int, base: int, fill: str = BRICK) -> Markup:
    return shape(f"M{x - width / 2:g} {base}L{x} {top} {x + width / 2:g} {base}z", fill)


def house(x: float, width: int, top: int, base: int, fill: str = MARBLE) -> Markup:
    """A building under a tiled roof. `top` is at the eaves."""
    return join([block(x, width, top, base, fill), roof(x, width + 4, top - width // 3 - 1, top)])


def cross(x: float, base: int) -> Markup:
    return line(f"M{x} {base}v-9m-3 3h6", PORPHYRY, 1.6)


def banner(x: float, base: int) -> Markup:
    return shape(f"M{x} {base}v-14h12l-3 3 3 3h-12z", PORPHYRY)


def land(skyline: str, fill: str) -> Markup:
    """All that lies under `skyline`, a path from the left edge to the right."""
    return shape(f"{skyline}V{SIDE}H0z", fill)


def water(top: int) -> Markup:
    waves = "".join(
        f"M{2 + y % 2 * 6} {y}" + "q3-3 6 0t6 0m5 0" * 6 + "q3-3 6 0"
        for y in range(top + 6, SIDE - 6, 7)
    )
    return join([land(f"M0 {top}H{SIDE}", WATER), line(waves, FOAM, 1.3)])


def cypress(x: float, base: int) -> Markup:
    return shape(f"M{x - 2} {base}q-5-10 2-27q7 17 2 27z", FOREST)


def fruit_tree(x: float, base: int) -> Markup:
    crown = shape("M-4-6a5 5 0 0 1-2-9a6 6 0 0 1 12 0a5 5 0 0 1-2 9z", FOREST)
    fruit = line("M-5-11h2M-1-16h2M3-12h2M-1-9h2", "#f29a2e", 2)
    return at((x, base), line("M0 0v-7", INK, 2), crown, fruit)


def palm(x: float, base: int) -> Markup:
    fronds = {1: "M0 0q7-7 14 2q-7-3-14-2z", -1: "M0 0q-7-7-14 2q7-3 14-2z"}
    crown = [
        at((0, 0), shape(frond, GRASS), turn=side * droop)
        for side, frond in fronds.items()
        for droop in (38, 0, -45)
    ]
    return at((x, base), line("M2 0q-4-15-2-30", "#6b4a2b", 2.4), at((0, -30), *crown))


def ship(x: float, waterline: int, scale: float = 1) -> Markup:
    """A galley under a lateen sail."""
    sail = shape("M-13-8 9-30q6 12 2 22z", MARBLE)
    hull = shape("M-19-9l6 4h26l6-6q-1 11-9 11h-20q-7 0-9-9z", PORPHYRY)
    oars = line("M-8-2l-3 5M-2-2l-3 5M4-2l-3 5M10-2l-3 5", LIMESTONE)
    return at((x, waterline), line("M0-4v-22", DEEP, 1.4), sail, hull, oars, scale=scale)


def _row(x: float, count: int, pitch: float) -> list[float]:
    return [x + pitch * (place - (count - 1) / 2) for place in range(count)]
