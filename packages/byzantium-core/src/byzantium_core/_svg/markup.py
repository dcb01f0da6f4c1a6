"""SVG elements as strings. Whatever is not `Markup` is escaped on its way in."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]


class Markup(str):
    """Finished SVG, as opposed to text."""

    __slots__ = ()


def element(tag: str, /, *children: str, **attributes: str | float) -> Markup:
    """`stroke_width=2` becomes `stroke-width="2"`, and `class_` becomes `class`."""
    head = tag + "".join(
        [
            f" {name.rstrip('_').replace('_', '-')}="
            f'"{escape(value) if isinstance(value, str) else number(value)}"'
            for name, value in attributes.items()
        ]
    )
    return Markup(f"<{head}>{join(children)}</{tag}>" if children else f"<{head}/>")


def join(parts: Iterable[str]) -> Markup:
    return Markup("".join([part if type(part) is Markup else escape(part) for part in parts]))


def number(value: float) -> str:
    return f"{round(value, 2):g}"


def at(point: Point, *children: str, scale: float = 1, turn: float = 0) -> Markup:
    """Shapes drawn around the origin, moved to `point`."""
    transform = f"translate({number(point[0])} {number(point[1])})"
    if scale != 1:
        transform += f" scale({scale:.4g})"
    if turn:
        transform += f" rotate({turn:.0f})"
    return element("g", *children, transform=transform)


def hook(kind: str, id: str, point: Point, tooltip: str, *children: str, **more: str) -> Markup:
    """A group that a page can find by `data-KIND`, and whose position it can read."""
    data = {f"data_{kind}": id, "data_x": number(point[0]), "data_y": number(point[1])}
    return element("g", element("title", tooltip), *children, **data, **more)


def inert(*children: str) -> Markup:
    """Shapes that let clicks through to what lies under them."""
    return element("g", *children, pointer_events="none")


def trace(points: Iterable[Point], *, closed: bool = False) -> str:
    """Path data for a line through `points`."""
    return "M" + " ".join([f"{x:.0f},{y:.0f}" for x, y in points]) + "z" * closed
