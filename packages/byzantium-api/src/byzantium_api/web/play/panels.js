// What the decision panel shows when there is nothing to choose.

import { button, element } from "../common/dom.js";
import { token } from "../common/pieces.js";
import { listed, signed } from "../common/words.js";
import { winChart } from "./chart.js";

export function handOver(seat, controller) {
  // The second half of a double click belongs to the player before.
  const confirm = (event) => event.detail < 2 && controller.uncover();
  const content = element(
    "div.hand-over",
    {},
    element("p", {}, "Everyone else, look away: secrets stay hidden until you confirm."),
    button(`I play the ${seat.name}`, confirm, { class: "primary" }),
    controller.canCover && button("Play with hands covered", () => controller.cover()),
    controller.canCover &&
      element("small", {}, "Then everyone may watch, and only secret choices need a hand-over."),
  );
  return { mode: "hand-over", seat, heading: `Hand over to the ${seat.name} player.`, content };
}

/** By last position, the chart of its game, which takes the server a while. */
const charts = new WeakMap();

export function result({ seats, log }, { winners, scores, reason }, controller) {
  if (!charts.has(controller.now)) charts.set(controller.now, winChart(controller, seats));
  const names = listed(winners.map((id) => seats.get(id).called)).replaceAll(" The ", " the ");
  const won = (id) => Number(winners.includes(id));
  const ranking = Object.keys(scores)
    .sort((one, other) => won(other) - won(one) || scores[other] - scores[one])
    .map((id) =>
      element(
        won(id) ? "li.winner" : "li",
        {},
        token(seats.get(id)),
        element("span", {}, seats.get(id).name),
        element("b", {}, signed(scores[id])),
      ),
    );
  const why = reason === "resignation" ? "Everyone else has resigned." : log.at(-1)?.text;
  const content = element(
    "div.result",
    {},
    element("p", {}, why),
    element("ol", { class: "ranking", "aria-label": "Final scores" }, ranking),
    element(
      "div.row",
      {},
      element("a.button.primary", { href: "#" }, "New game"),
      button("Watch it again", () => controller.review(() => 0)),
    ),
    charts.get(controller.now),
  );
  const heading = winners.length > 1 ? `${names} share the win.` : `${names} wins.`;
  return { mode: "over", heading, content };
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
