"""Heat maps: counts drawn as discs over the game's own picture of its board."""

from collections.abc import Mapping
from math import dist, sqrt
from statistics import median
from xml.etree import ElementTree

from attrs import frozen
from matplotlib import colormaps
from matplotlib.colors import to_hex

from .._play.measures import Spot


@frozen
class Disc:
    """One place on a heat map, in the drawing's coordinates."""

    name: str
    per_game: float
    x: float
    y: float
    radius: float
    colour: str


class Drawing:
    """A game's SVG, with the size of its map and the position of each place."""

    def __init__(self, svg: str) -> None:
        root = ElementTree.fromstring(svg)
        self.svg = svg
        _, _, self.width, self.height = map(float, root.attrib["viewBox"].split())
        legend = root.find(".//*[@data-legend]")
        self.map_height = self.height if legend is None else float(legend.attrib["data-y"])
        self._points = {
            group.attrib["data-place"]: (
                float(group.attrib["data-x"]),
                float(group.attrib["data-y"]),
            )
            for group in root.iterfind(".//*[@data-place]")
        }

    def discs(self, per_game: Mapping[Spot, float], most: float) -> list[Disc]:
        """A disc for each spot, largest first. Its area and colour show its part of `most`."""
        points = {self._points[spot.id] for spot in per_game}
        gaps = [min((dist(a, b) for b in points - {a}), default=self.width) for a in points]
        largest = min(max(median(gaps), self.width / 60) * 0.7, self.width / 30) if gaps else 0
        return [
            Disc(
                spot.name,
                count,
                *self._points[spot.id],
                largest * sqrt(count / most),
                to_hex(colormaps["YlOrRd"](0.2 + 0.8 * count / most)),
            )
            for spot, count in sorted(per_game.items(), key=lambda item: (-item[1], item[0]))
        ]
