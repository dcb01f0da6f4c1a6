# /// script
# dependencies = ["shapely==2.2.0"]
# ///
"""Make the drawings' coastline from Natural Earth's 1:50m land, which is in the public domain.

npm pack world-atlas@2.0.2 && tar xzf world-atlas-2.0.2.tgz
pipx run generators/coastline.py package/land-50m.json
"""

import json
import sys
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import Any

import shapely

TARGET = (
    Path(__file__).parent.parent / "packages/byzantium-core/src/byzantium_core/_svg/coastline.json"
)
WEST, SOUTH, EAST, NORTH = -11, 15, 70, 58
TOLERANCE = 1.3  # In map units, of which a degree of latitude has 80.
SMALLEST_ISLAND = 24


def project(longitude: float, latitude: float) -> tuple[float, float]:
    return (longitude - 5) * 63, (52 - latitude) * 80


def land(topology: dict[str, Any]) -> Iterator[shapely.Geometry]:
    """Decode TopoJSON, whose rings are chains of shared, delta-coded arcs."""
    (x_scale, y_scale), (x0, y0) = map(topology["transform"].get, ("scale", "translate"))
    arcs = []
    for arc in topology["arcs"]:
        points = zip(*map(accumulate, zip(*arc, strict=True)), strict=True)
        arcs.append([project(x * x_scale + x0, y * y_scale + y0) for x, y in points])
    for polygon in topology["objects"]["land"]["geometries"][0]["arcs"]:
        shell, *holes = (
            [point for i in ring for point in (arcs[i] if i >= 0 else arcs[~i][::-1])]
            for ring in polygon
        )
        yield shapely.make_valid(shapely.Polygon(shell, holes))


def main(source: str) -> None:
    window = shapely.box(*project(WEST, NORTH), *project(EAST, SOUTH))
    parts = shapely.get_parts(
        [window & each for each in land(json.loads(Path(source).read_text()))]
    )
    sea = window - shapely.union_all([part for part in parts if part.area >= SMALLEST_ISLAND])
    rings = [
        json.dumps(shapely.get_coordinates(ring)[:-1].round().astype(int).ravel().tolist())
        for ring in shapely.get_rings(shapely.get_parts(sea.simplify(TOLERANCE)))
    ]
    TARGET.write_text(
        '{"source": "Natural Earth 1:50m land (public domain), from world-atlas 2.0.2",\n'
        '"shores": [\n' + ",\n".join(rings).replace(" ", "") + "\n]}\n"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
