"""Retake docs/images/board.png: python -m tests.browser.board_picture"""

from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from byzantium_core import Record, battle, bots, dump
from tests.browser.board import Board
from tests.browser.chromium import CHROMIUM_FLAGS, find_chromium
from tests.server import Server

PICTURE = Path(__file__).parents[2] / "docs" / "images" / "board.png"
PLAYERS = {"demetrios": "human", "al_sadin": "greedy", "jean_pierre": "search", "freydis": "greedy"}


def mid_game() -> Record:
    """A game with half of the cities taken, in which Demetrios has several places to land."""
    start = state = battle.new_game(list(PLAYERS), seed="1025")
    greedy, rng, actions = bots.make("greedy"), Random(0), []
    while not (
        len(state.owners) >= 9
        and (battle.actor(state), state.phase) == ("demetrios", "move")
        and len(battle.legal_actions(state)) >= 3
    ):
        actions.append(bots.choose(state, greedy, rng))
        state = battle.apply(state, actions[-1]).state
    return Record.of(start, actions)


def main() -> None:
    with Server() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
        page = browser.new_page(viewport={"width": 1320, "height": 770}, reduced_motion="reduce")
        page.set_default_timeout(120_000)
        board = Board(page, server.url)
        board.open({**dump(mid_game()), "tags": PLAYERS})
        board.rest()
        board.choices.first.blur()
        page.screenshot(path=PICTURE)
    print(f"{PICTURE}: {PICTURE.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
