"""A drawing as PNG, for places that do not show SVG."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Final, TypeAlias

from .._codec.fields import Range
from .._codec.saving import load_argument

DEFAULT_WIDTH: Final = 1600
MAX_WIDTH: Final = 8000
Width: TypeAlias = Annotated[int, Range(16, MAX_WIDTH)]

_FONTS: Final = (
    "DejaVuSans", "DejaVuSans-Bold", "DejaVuSerif", "DejaVuSerif-Bold", "DejaVuSerif-BoldItalic",
)  # fmt: skip


def to_png(svg: str, width: int) -> bytes:
    """The SVG document as a PNG that is `width` pixels wide."""
    width = load_argument("width", width, Width)
    # Matplotlib is here for its fonts alone, so it is found but not imported.
    matplotlib = find_spec("matplotlib")
    if not (matplotlib and matplotlib.origin and find_spec("resvg_py")):
        raise ModuleNotFoundError(
            "A PNG needs the [png] extra. Install it with: pip install resvg-py matplotlib"
        )
    from resvg_py import svg_to_bytes

    folder = Path(matplotlib.origin).parent / "mpl-data" / "fonts" / "ttf"
    return svg_to_bytes(
        svg_string=svg,
        width=width,
        font_files=[str(folder / f"{font}.ttf") for font in _FONTS],
        font_family="DejaVu Serif",
        serif_family="DejaVu Serif",
        sans_serif_family="DejaVu Sans",
    )
