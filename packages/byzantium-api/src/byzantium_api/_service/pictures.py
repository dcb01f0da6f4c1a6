"""The answers of `render`: bytes that know their media type."""

from typing import ClassVar


class Picture(bytes):
    media_type: ClassVar[str]


class Svg(Picture):
    media_type = "image/svg+xml"


class Png(Picture):
    media_type = "image/png"


class Text(Picture):
    media_type = "text/plain"
