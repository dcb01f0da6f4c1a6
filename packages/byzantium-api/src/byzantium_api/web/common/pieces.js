// Small pictures that both games use.

import { element } from "./dom.js";
import { percent, signed } from "./words.js";

/** A seat's round token: its colour, and its initial for those who cannot tell colours apart. */
export function token({ colour, initial }) {
  return element("span.token", { "data-colour": colour, "aria-hidden": true }, initial);
}

// The cells of a three-by-three grid that hold a pip.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A die. Face 0 is one that has not been rolled yet. */
export function die(face) {
  const cells = Array.from({ length: 9 }, (_, cell) =>
    element(PIPS[face].includes(cell) ? "i.pip" : "i"),
  );
  const label = face ? `Die: ${face}` : "Die: not rolled yet";
  return element("span.die", { role: "img", "aria-label": label }, cells);
}

/** One side's card under the map. `status` is `{ active, playedBy }`. */
export function seatCard(seat, { standings, showsChances }, status, ...details) {
  const { score, win_chance: chance } = standings[seat.id] ?? {};
  const isPlayed = score !== undefined;
  return element(
    "article.seat",
    { "data-seat": seat.id, "data-colour": seat.colour, "aria-current": status.active },
    element(
      "header",
      {},
      token(seat),
      element("div", {}, element("h3", {}, seat.name), element("small", {}, status.playedBy)),
      isPlayed && element("b.score", {}, element("span.unseen", {}, "Score: "), signed(score)),
    ),
    isPlayed && showsChances && bar("chance", chance, 1, `${percent(chance)} to win`),
    details,
  );
}

/** A bar that is `value` out of `max` full, beside the same in words. */
export function bar(name, value, max, text) {
  const filled = element("i");
  filled.style.width = `${(100 * value) / max}%`;
  return element(`p.${name}`, {}, element("span.bar", {}, filled), element("span", {}, text));
}

/** A short fact, such as a card in hand. A spent or empty one is faint. */
export function chip(text, { faint = false, title = null } = {}) {
  return element(faint ? "li.chip.faint" : "li.chip", { title }, text);
}
