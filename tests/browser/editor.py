"""The board editor, worked as a person works it, and a printed board to trace."""

import json
from itertools import pairwise
from math import cos, sin, tau

from playwright.sync_api import expect

WIDTH, HEIGHT = 1600, 1200
# By number, where the 40 tiles are in the picture: a ring, a road across it, and two beside it.
POINTS = [(800 + 600 * cos(n * tau / 30), 600 + 430 * sin(n * tau / 30)) for n in range(30)]
POINTS += [(200 + 1200 * n / 9, 600 + 70 * sin(n * tau / 9)) for n in range(1, 9)]
POINTS += [(170, 190), (1440, 1010)]
ROADS = [[*range(30), 0], [15, *range(30, 38), 0]]
ONE_WAY = [[38, 19], [39, 4]]
KINDS = {
    "Porphyry": [2, 6, 9, 13, 17, 21, 25, 28, 31, 36],
    "City": [0, 7, 15, 23],
    "Capital": [33],
    "Navy": [11],
    "Ragusa": [38],
}
STARTS = {"Demetrios": 39, "Al-Sadin": 10, "Jean-Pierre": 18, "Freydis": 26}

_TO_SCREEN = """(sheet, [across, down]) => {
  const box = sheet.getBoundingClientRect();
  return [box.x + across * box.width, box.y + down * box.height];
}"""


def picture(browser):
    """The printed board, as a JPEG file to upload."""
    lines = [(POINTS[a], POINTS[b]) for road in ROADS + ONE_WAY for a, b in pairwise(road)]
    path = "".join(f"M{a[0]} {a[1]} {b[0]} {b[1]}" for a, b in lines)
    colours = dict(zip(KINDS, ["#922", "#eee", "#639", "#27a", "#444"], strict=True))
    fills = {tile: colours[kind] for kind, tiles in KINDS.items() for tile in tiles}
    tiles = "".join(
        f'<circle cx="{x}" cy="{y}" r="40" fill="{fills.get(n, "#ca5")}"/>'
        for n, (x, y) in enumerate(POINTS)
    )
    page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
    page.set_content(
        f'<body style="margin:0;background:#7a9"><svg width="{WIDTH}" height="{HEIGHT}">'
        f'<path d="{path}" stroke="#864" stroke-width="26"/>{tiles}</svg>'
    )
    content = page.screenshot(type="jpeg")
    page.close()
    return {"name": "my box.jpg", "mimeType": "image/jpeg", "buffer": content}


class Editor:
    def __init__(self, board, touch=False):
        self.board, self.page, self.touch = board, board.page, touch
        self.tiles = self.page.locator(".sheet [data-kind]")
        self.missing = self.page.locator(".missing li")
        self.mistakes = self.page.locator(".mistakes li")

    def visit(self):
        self.page.goto(self.board.url + "/#editor")
        return self

    def begin(self, way):
        self.visit().board.button(way).click()
        return self.checked()

    def checked(self):
        expect(self.page.locator(".checklist")).to_have_attribute("aria-busy", "false")
        return self

    def tool(self, name):
        self.page.locator(".tool").get_by_text(name, exact=True).click()
        return self

    def on_screen(self, point):
        """Where a point of the picture is. A blank sheet counts as one of the same size."""
        shares = [point[0] / WIDTH, point[1] / HEIGHT]
        return self.page.locator(".sheet .paper").evaluate(_TO_SCREEN, shares)

    def click(self, *points):
        press = self.page.touchscreen.tap if self.touch else self.page.mouse.click
        for point in points:
            press(*self.on_screen(POINTS[point] if isinstance(point, int) else point))
        return self

    def drag(self, start, end):
        self.page.mouse.move(*self.on_screen(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.on_screen(end), steps=3)
        self.page.mouse.up()

    def trace(self):
        self.click(*ROADS[0], *ROADS[1]).tool("One-way").click(*ONE_WAY[0], *ONE_WAY[1])
        for kind, tiles in KINDS.items():
            self.tool(kind).click(*tiles)
        for character, tile in STARTS.items():
            self.tool(character).click(tile)
        return self

    def data(self):
        return json.loads(self.board.download().read_bytes())

    def steps(self):
        """Each step that a pawn may take, as the places of its two tiles."""
        data = self.data()
        place = {tile["id"]: n for n, tile in enumerate(data["tiles"])}
        return steps_of(
            [[place[id] for id in road["path"]] for road in data["roads"] if not road["one_way"]],
            [[place[id] for id in road["path"]] for road in data["roads"] if road["one_way"]],
        )


def steps_of(roads, one_way=()):
    paths = [*roads, *[road[::-1] for road in roads], *one_way]
    return {step for path in paths for step in pairwise(path)}
