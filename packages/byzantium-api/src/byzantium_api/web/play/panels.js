// What the decision panel shows when there is nothing to choose.

import { button, element } from "../common/dom.js";

export function handOver(seat, controller) {
  const content = element(
    "div.hand-over",
    {},
    element("p", {}, "Everyone else, look away: secrets stay hidden until you confirm."),
    button(`I play the ${seat.name}`, () => controller.uncover(), { class: "primary" }),
    controller.canCover && button("Play with hands covered", () => controller.cover()),
    controller.canCover &&
      element("small", {}, "Then everyone may watch, and only secret choices need a hand-over."),
  );
  return { mode: "hand-over", seat, heading: `Hand over to the ${seat.name} player.`, content };
}

export function yielded(controller) {
  const reopen = () => dispatchEvent(new HashChangeEvent("hashchange"));
  const [heading, why, offer, onclick] = {
    moved: [
      "This game has moved on in another tab.",
      "This tab has stopped, so that neither overwrites the other.",
      "Continue here",
      reopen,
    ],
    deleted: [
      "This game was deleted in another tab.",
      "It is gone once you leave this page.",
      "Keep it after all",
      () => controller.restore(),
    ],
  }[controller.yielded];
  const offered = button(offer, onclick, { class: "primary" });
  return { mode: "yielded", heading, content: element("div", {}, element("p", {}, why), offered) };
}
