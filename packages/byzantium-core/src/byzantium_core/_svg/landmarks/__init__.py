"""The pictures on the city cards: a landmark in mosaic, on a gold ground."""

from .mosaic import city_drawing

__all__ = ["city_drawing"]
