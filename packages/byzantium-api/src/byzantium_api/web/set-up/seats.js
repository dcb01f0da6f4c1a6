// Who takes each seat.

import { HUMAN } from "../storage/session.js";
import { element, select } from "../common/dom.js";
import { token } from "../common/pieces.js";
import { spoken } from "../common/words.js";

const NOBODY = "";

export function whoCanPlay({ bots }) {
  return [[HUMAN, "Person"], ...bots.map(({ name }) => [name, `${spoken(name)} bot`])];
}

/** The fields, and `read()`, which gives seat → person or bot for the seats in play. */
export function seatFields(game, catalogue) {
  const menus = new Map();
  const rows = game.seats(catalogue).map((seat, place) => {
    const options = [...whoCanPlay(catalogue), ...(seat.required ? [] : [[NOBODY, game.unplayed]])];
    const menu = select(options, place ? "greedy" : HUMAN, { "aria-label": seat.name });
    menus.set(seat.id, menu);
    const about = [element("b", {}, seat.name), seat.about && element("small", {}, seat.about)];
    return element("label.who", {}, token(seat), element("span", {}, about), menu);
  });
  const bots = catalogue.bots.map(({ name, description }) =>
    element("li", {}, element("b", {}, `${spoken(name)}. `), description),
  );
  const node = element(
    "fieldset",
    {},
    element("legend", {}, game.seatsHeading),
    rows,
    element("details", {}, element("summary", {}, "About the bots"), element("ul.note", {}, bots)),
  );
  const read = () =>
    Object.fromEntries([...menus].map(([id, menu]) => [id, menu.value]).filter(([, who]) => who));
  /** Empty the seats that a custom map has no room for. */
  const keepOnly = (ids) => menus.forEach((menu, id) => ids.includes(id) || (menu.value = NOBODY));
  return { node, read, keepOnly };
}
