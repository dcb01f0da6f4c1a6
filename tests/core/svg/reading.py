"""Reading a drawing back, as a page or an eye would."""

import re
from itertools import combinations, pairwise
from xml.etree import ElementTree

from byzantium_core._svg.coastline import shores

SHAPES = {"svg", "title", "g", "path", "rect", "circle", "ellipse", "text"}
HOSTILE = '</text><script>alert("&amp;")</script>\''

# Generous widths for a bold serif, in ems, kept apart from the estimate that places the labels.
WIDTHS = {
    " ": 0.28, "ijlt.,:'-·": 0.4, "f": 0.4, "rsz": 0.53, "IJ": 0.6, "aceovxyg": 0.64,
    "0123456789": 0.62, "bdhknpqu": 0.69, "mMW": 1.1, "w": 0.87,
}  # fmt: skip


def parse(svg):
    root = ElementTree.fromstring(svg)
    for node in root.iter():
        node.tag = node.tag.removeprefix("{http://www.w3.org/2000/svg}")
    return root


def hooks(root, kind):
    groups = root.findall(f".//g[@data-{kind}]")
    found = {group.get(f"data-{kind}"): group for group in groups}
    assert len(found) == len(groups)
    return found


def position(group):
    return float(group.get("data-x")), float(group.get("data-y"))


def tooltip(group):
    return group.find("title").text


def words(node):
    return [text.text for text in node.iter("text") if not text.get("aria-hidden")]


def labels(node, x=0.0, y=0.0, scale=1.0):
    """Each text, with the box that its letters may cover."""
    if moved := re.match(
        r"translate\((\S+) (\S+)\)(?: scale\((\S+)\))?", node.get("transform", "")
    ):
        x, y = x + float(moved[1]) * scale, y + float(moved[2]) * scale
        scale *= float(moved[3] or 1)
    if node.tag == "text" and node.text and not node.get("aria-hidden"):
        size = float(node.get("font-size")) * scale
        width = size * sum(
            next((em for group, em in WIDTHS.items() if letter in group), 0.85)
            for letter in node.text
        )
        share = {"start": 0, "middle": 0.5, "end": 1}[node.get("text-anchor", "middle")]
        left = x + float(node.get("x")) * scale - width * share
        baseline = y + float(node.get("y")) * scale
        yield node.text, (left, baseline - 0.78 * size, left + width, baseline + 0.22 * size)
    for child in node:
        yield from labels(child, x, y, scale)


def overlaps(root):
    return [
        (one, other)
        for (one, a), (other, b) in combinations(labels(root), 2)
        if a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
    ]


def sound(svg):
    """Parse a drawing, having checked all that every drawing promises."""
    assert svg.isascii()
    root = parse(svg)
    assert (root.tag, root[0].tag) == ("svg", "title")
    _, _, width, height = map(float, root.get("viewBox").split())
    for node in root.iter():
        assert node.tag in SHAPES
        for name, value in node.attrib.items():
            assert not re.search(r"^(style|id|on.*)$|href", name)
            assert name.startswith("data-") or not re.search(r"url\(|\bnan\b|\binf\b", value)
        if "data-x" in node.attrib:
            x, y = position(node)
            assert 0 <= x <= width
            assert 0 <= y <= height
            assert tooltip(node)
            assert "data-pawn" in node.attrib or node.find(".//*[@class='spot']") is not None
    for text, (left, top, right, bottom) in labels(root):
        assert 0 <= left <= right <= width, text
        assert 0 <= top <= bottom <= height, text
    assert overlaps(root) == []
    assert len(hooks(root, "legend")) == 1
    return root


def inside(ring, point):
    x, y = point
    return (
        sum(
            (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
            for (x0, y0), (x1, y1) in pairwise([*ring, ring[0]])
        )
        % 2
        == 1
    )


def at_sea(point):
    return sum(inside(ring, point) for ring in shores()) % 2 == 1


def project(longitude, latitude):
    return round((longitude - 5) * 63), round((52 - latitude) * 80)


def cross(one, other):
    """Whether two segments pass through each other."""

    def side(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    return all(side(*a, b[0]) * side(*a, b[1]) < 0 for a, b in ((one, other), (other, one)))
