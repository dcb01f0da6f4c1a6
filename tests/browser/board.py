"""The web board, worked as a person works it."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from byzantium_core import Record, loads

DESKTOP = {"width": 1440, "height": 860}
PHONE = {"width": 390, "height": 780}
TITLES = {"battle": "Battle for Byzantium", "wargame": "Byzantium, the wargame"}

# The screen is at rest when no request is under way and no bot is about to move.
_AT_REST = '.table[aria-busy="false"] .decision:not([data-mode="bots"], [data-mode="forced"])'
# Where a click reaches a thing on the map: the topmost of its own points that is on screen.
_CLICKABLE = """node => {
  const box = node.querySelector(".spot").getBoundingClientRect();
  for (const [u, v] of [0.5, 0.35, 0.65, 0.2, 0.8].flatMap((u, _, all) => all.map(v => [u, v]))) {
    const [x, y] = [box.x + u * box.width, box.y + v * box.height];
    if (node.contains(document.elementFromPoint(x, y))) return [x, y];
  }
}"""


class Board:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.choices = page.locator(".choice")
        self.prompt = page.locator(".prompt")
        self.notices = page.locator("#notices")
        self.announcer = page.locator("#announcer")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def visit(self):
        self.page.goto(self.url + "/")
        self.page.locator(".preview svg").first.wait_for()
        return self

    def set_up(self, game, players, **fields):
        """Fill the form in. `players` maps names to `human` or a bot; `fields` go by label."""
        page = self.page
        if not page.locator(".set-up").count():
            self.visit()
        page.locator(".game", has_text=TITLES[game]).click()
        expect(page.get_by_role("combobox", name=next(iter(players)), exact=True)).to_be_visible()
        for menu in page.locator(".who select").all():
            menu.select_option(players.get(menu.get_attribute("aria-label"), ""))
        for name, value in fields.items():
            label = re.compile(f"^{name.replace('_', ' ')}$", re.IGNORECASE)
            field = page.locator(".option label").filter(has=page.get_by_text(label))
            control = field.locator("input, select")
            if isinstance(value, bool):
                control.set_checked(value)
            elif field.locator("select").count():
                control.select_option(str(value))
            else:
                control.fill(str(value))
        return self

    def edition(self, id):
        """Choose a built-in edition. The menu shows it once the form has taken it."""
        menu = self.page.get_by_label("Built-in edition")
        menu.select_option(id)
        expect(menu).to_have_value(id)
        return self

    def start(self):
        self.button("Start the game").click()
        self.rest()
        return self

    def upload(self, label, name, content):
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        file = {"name": name, "mimeType": "application/json", "buffer": content}
        self.page.get_by_label(label).set_input_files(file)

    def open(self, content, name="game.json"):
        self.visit().upload("Open a record", name, content)

    def rest(self):
        """Wait for the screen to settle, and give the decision panel's mode."""
        return self.page.locator(_AT_REST).get_attribute("data-mode")

    @property
    def step(self):
        self.rest()
        return int(self.page.locator(".table").get_attribute("data-step"))

    def press(self, name):
        self.button(name).click()
        return self.rest()

    def choose(self, *notations):
        for notation in notations:
            self.page.locator(f'.choice[data-notation="{notation}"]').click()
            self.rest()

    def offered(self):
        self.rest()
        return self.choices.evaluate_all("all => all.map(node => node.dataset.notation)")

    def click_on_map(self, selector):
        point = self.page.locator(f".frame {selector}").first.evaluate(_CLICKABLE)
        assert point, f"{selector} is covered or out of view"
        self.page.mouse.click(*point)
        return self.rest()

    def option(self, name, value):
        """Change a setting in the Options dialog."""
        self.button("Options").click()
        control = self.page.get_by_role("dialog").get_by_label(name)
        control.set_checked(value) if isinstance(value, bool) else control.select_option(value)
        self.button("Close").click()

    def games(self):
        self.page.get_by_role("link", name="Games").click()
        return self.page.locator(".saved li")

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()
        return self.page.get_by_role("tabpanel")

    def take_over(self):
        self.page.get_by_role("button", name="I play the").click()
        return self.rest()

    def download(self, button="Download"):
        with self.page.expect_download() as started:
            self.button(button).click()
        return Path(started.value.path())

    def record(self):
        return loads(self.download().read_bytes(), Record)

    def reload(self):
        self.page.reload()
        return self.rest()

    def everything(self):
        """The whole document, with what is hidden or only in attributes."""
        return self.page.content()
