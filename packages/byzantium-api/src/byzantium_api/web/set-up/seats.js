// Who takes each seat.

import { element, select } from "../common/dom.js";
import { token } from "../common/pieces.js";
import { BOTS, HUMAN, playerKind } from "../common/words.js";

const NOBODY = "";

function whoCanPlay({ bots }) {
  return [HUMAN, ...bots.map(({ name }) => name)].map((who) => [who, playerKind(who)]);
}

/** A menu for each of the seats `ids`, set as `tags` say where they can be, or else to a person. */
export function whoPlaysFields(game, catalogue, ids, tags) {
  const seats = game.seats(catalogue).filter(({ id }) => ids.includes(id));
  const menus = seats.map(({ id }) => select(whoCanPlay(catalogue), tags[id]));
  return {
    nodes: seats.map((seat, place) =>
      element("label.who", {}, token(seat), element("b", {}, seat.name), menus[place]),
    ),
    read: () => Object.fromEntries(seats.map(({ id }, place) => [id, menus[place].value])),
  };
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
    element(
      "li",
      {},
      element("b", {}, `${playerKind(name)}. `),
      BOTS.get(name)?.about ?? description,
    ),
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
