// The city cards: in full, as just taken, and fanned out in a hand.

import { element } from "../common/dom.js";
import { token } from "../common/pieces.js";
import { counted } from "../common/words.js";

/**
 * @typedef {object} City
 * @property {string} id
 * @property {string} kind
 * @property {string | null} name
 * @property {string | null} landmark
 * @property {string | null} history
 */

/** @param {string} id @param {any} catalogue @param {string} alt */
function drawing(id, catalogue, alt = "") {
  const src = `data:image/svg+xml,${encodeURIComponent(catalogue.city_drawings[id])}`;
  return element("img.landmark", { src, alt });
}

/** @param {City} city @param {any} scene */
export function cityCard({ id, kind, name, landmark, history }, { view, seats, catalogue }) {
  const owner = seats.get(view.owners[id]);
  const points = counted(kind === "capital" ? view.rules.capital_points : 1, "point");
  const status = `${owner ? `Held by ${owner.name}` : "Open"} · ${points}`;
  return element(
    "article.entry",
    { "data-entry": id, "data-colour": owner?.colour },
    element("header", {}, element("h3", {}, name ?? id), owner && token(owner)),
    drawing(id, catalogue),
    element("small", {}, landmark && `${landmark} · `, status),
    history && element("p", {}, history),
  );
}

/** @param {{ city: string, text: string }} capture @param {any} scene @param {boolean} isFresh */
export function takenCard({ city, text }, { catalogue }, isFresh) {
  const { name, landmark } = catalogue.cities.find((/** @type {City} */ { id }) => id === city);
  const title = element("h3", {}, name ?? city, " ", element("small", {}, landmark));
  return element(
    isFresh ? "article.card.taken.fresh" : "article.card.taken",
    { "data-look-up": city },
    drawing(city, catalogue),
    element("div", {}, title, element("p", {}, text)),
  );
}

/**
 * The cards of a seat's cities, each of which opens in full.
 * @param {any} scene @param {string} seat
 */
export function heldCards({ view, catalogue }, seat) {
  /** @type {City[]} */
  const held = catalogue.cities.filter((/** @type {City} */ { id }) => view.owners[id] === seat);
  const cards = held.map(({ id, name }) => {
    const attributes = { type: "button", title: name ?? id, "data-look-up": id };
    return element("button", attributes, drawing(id, catalogue, name ?? id));
  });
  return cards.length > 0 && element("li.held", {}, cards);
}
