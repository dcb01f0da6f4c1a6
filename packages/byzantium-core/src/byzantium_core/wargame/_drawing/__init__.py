"""The position as a picture."""

from .picture import render_svg
from .png import render_png

__all__ = ["render_png", "render_svg"]
