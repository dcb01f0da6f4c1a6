"""Follows a game on a phone's screen, and measures each decision."""

from itertools import islice

from byzantium_core import bots
from tests.browser.games import record

SCREENS = [{"width": 390, "height": 664}, {"width": 320, "height": 568}]
TOUCH = {"has_touch": True, "is_mobile": True}

# Sizes are in CSS pixels. A thing's target is its numbered badge, or else its own shape.
MEASURE = """async () => {
  for (let frames = 2; frames--; ) await new Promise(requestAnimationFrame);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (node) => node.getBoundingClientRect();
  const frame = document.querySelector(".frame");
  const list = box(document.querySelector(".list"));
  const isWhole = (node) => box(node).top >= list.top - 1 && box(node).bottom <= list.bottom + 1;
  const badged = all(".badges [data-badge] circle");
  const targets = (badged.length ? badged : all(".offered .spot")).filter((node) => {
    const { x, y, width, height } = box(node);
    return frame.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  const buttons = all(".list .choice, .list summary").filter((node) => node.checkVisibility());
  const attacks = all('.choice:is([data-notation^="attack"], [data-notation^="besiege"])');
  const page = document.documentElement;
  return {
    map: box(frame).height,
    scale: Number(frame.style.getPropertyValue("--scale")),
    isMove: all('.choice[data-notation^="move"]').length > 0,
    offered: badged.length || all(".offered .spot").length,
    badged: badged.length > 0,
    targets: targets.map((node) => Math.min(box(node).width, box(node).height)),
    buttons: buttons.map((node) => box(node).height),
    whole: buttons.filter(isWhole).length,
    attacks: attacks.length,
    wholeAttacks: attacks.filter((node) => node.checkVisibility() && isWhole(node)).length,
    overflow: Math.max(page.scrollWidth - innerWidth, page.scrollHeight - innerHeight),
  };
}"""


def greedy_game(game, start, count):
    """The first `count` actions of `greedy` against itself, in notation."""
    seated = {seat: bots.make("greedy") for seat in game.seats(start)}
    return [str(action) for action, _ in islice(bots.play(start, seated, seed=1), count)]


def measure(board):
    """The pending decision's sizes, by each screen's height."""
    sizes = {}
    for screen in SCREENS:
        board.page.set_viewport_size(screen)
        sizes[screen["height"]] = board.page.evaluate(MEASURE)
    return sizes


def follow(board, game, start, actions, first=0):
    """Play `actions` from `first` on, with people in all seats. Yields at each decision."""
    board.open(record(start, dict.fromkeys(game.seats(start), "human"), actions[:first]))
    while (step := board.step) < len(actions):
        if board.rest() == "hand-over":
            board.take_over()
        yield step
        board.page.locator(f'.choice[data-notation="{actions[step]}"]').dispatch_event("click")
