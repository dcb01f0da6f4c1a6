"""The picture as PNG."""

from ..._svg.png import DEFAULT_WIDTH, to_png
from .._model.view import View
from .picture import render_svg


def render_png(view: View, width: int = DEFAULT_WIDTH) -> bytes:
    """The position as a PNG, from 16 to 8,000 pixels wide. It needs the `[png]` extra."""
    return to_png(render_svg(view), width)
