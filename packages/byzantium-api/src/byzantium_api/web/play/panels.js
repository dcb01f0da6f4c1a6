// What the decision panel shows when there is nothing to choose.

import { button, element } from "../common/dom.js";
import { token } from "../common/pieces.js";
import { listed } from "../common/words.js";

export function handOver(seat, controller) {
  // The second half of a double click belongs to the player before.
  const confirm = (event) => event.detail < 2 && controller.confirmHandOver();
  const content = element(
    "div.hand-over",
    {},
    element("p", {}, "Everyone else, look away: secrets stay hidden until you confirm."),
    button(`I play the ${seat.name}`, confirm, { class: "primary" }),
  );
  return { mode: "hand-over", seat, heading: `Hand over to the ${seat.name} player.`, content };
}

export function result({ seats, log }, { winners, scores }, controller) {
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
        element("b", {}, scores[id]),
      ),
    );
  const content = element(
    "div.result",
    {},
    element("p", {}, log.at(-1)?.text),
    element("ol", { "aria-label": "Final scores" }, ranking),
    element(
      "div.row",
      {},
      element("a.button.primary", { href: "#" }, "New game"),
      button("Watch it again", () => controller.review(() => 0)),
    ),
  );
  const heading = winners.length > 1 ? `${names} share the win.` : `${names} wins.`;
  return { mode: "over", heading, content };
}

export function yielded() {
  const reopen = () => dispatchEvent(new HashChangeEvent("hashchange"));
  const content = element(
    "div",
    {},
    element("p", {}, "This tab has stopped, so that neither overwrites the other."),
    button("Continue here", reopen, { class: "primary" }),
  );
  return { mode: "yielded", heading: "This game has moved on in another tab.", content };
}
