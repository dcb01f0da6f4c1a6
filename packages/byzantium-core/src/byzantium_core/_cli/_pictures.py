"""Writing a position's picture to a file."""

from pathlib import Path
from typing import Any, Final

from .._base.errors import InvalidData
from .._registry import game_of, render_png
from ._files import errors_naming, write, writing

_OTHER_PICTURES: Final = (".jpg", ".jpeg", ".gif", ".webp", ".pdf")


def write_picture(path: Path, view: Any) -> None:
    """Write a PNG if the name ends in `.png`, and otherwise an SVG."""
    suffix = path.suffix.lower()
    if suffix in _OTHER_PICTURES:
        raise InvalidData(f"{path}: drawings are SVG or PNG; name an .svg or a .png file")
    if suffix != ".png":
        write(path, game_of(view).render_svg(view))
        return
    try:
        picture = render_png(view)
    except ModuleNotFoundError as error:
        raise InvalidData(f"{path}: {error}") from None
    with writing(path) as file, errors_naming(path):
        file.buffer.write(picture)
