"""The page that docs/tutorial.md builds, opened as a file, as its reader opens it."""

import re
from pathlib import Path

from playwright.sync_api import expect

TUTORIAL = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text("utf-8")


def code(language):
    return "\n".join(re.findall(rf"^```{language}\n(.*?)^```", TUTORIAL, re.MULTILINE | re.DOTALL))


def test_the_tutorials_page_plays_a_game_to_its_end(browser, server_url, tmp_path):
    script = code("js").replace("http://127.0.0.1:8000", server_url)
    script = script.replace("{ players:", '{ seed: "1025", rules: { max_actions: 12 }, players:')
    (tmp_path / "game.js").write_text(script, "utf-8")
    (tmp_path / "index.html").write_text(code("html"), "utf-8")
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((tmp_path / "index.html").as_uri())
        page.get_by_role("button", name="Roll").click()
        page.locator(".offered").first.click()
        expect(page.locator("#log")).to_contain_text("Demetrios moves")
        while not page.locator("#choices:not(:empty)").inner_text().startswith("Won by"):
            page.get_by_role("button").first.click()
        expect(page.locator("#log")).to_contain_text("Freydis moves")
