// A place on the map, chosen from a menu or by a click on the map itself.

import { closeDialogs, tell } from "../common/dialogs.js";
import { button, element } from "../common/dom.js";
import { menuField } from "../common/fields.js";
import { attempt } from "../common/notices.js";
import { Board } from "../map/board.js";

/**
 * @typedef {object} Picker
 * @property {object} scales The game's, as `Board` takes them.
 * @property {() => Promise<any>} picture Fetches the map as the form stands.
 */

/**
 * A field as in `common/fields.js`.
 * @param {string} name
 * @param {[string, string][]} places Each one's id and name.
 * @param {string | undefined} chosen
 * @param {string} question The heading over the map.
 * @param {Picker} picker
 */
export function placeField(name, places, chosen, question, picker) {
  const { node, read } = menuField(name, places, chosen);
  const menu = node.querySelector("select");

  /** @param {string} key @param {boolean} isOffered */
  function choose(key, isOffered) {
    if (!isOffered) return;
    menu.value = key.split(":")[1];
    menu.dispatchEvent(new Event("change", { bubbles: true }));
    closeDialogs();
  }

  async function showMap() {
    const picture = await picker.picture();
    const board = new Board(picker.scales, choose);
    tell(question, board.node, "dialog.picking");
    board.show(picture);
    board.offer(places.map(([id]) => `place:${id}`));
    board.keepInView([`place:${menu.value}`]);
  }

  const pick = button("Pick on the map", () => attempt(showMap));
  return { node: element("div.place", {}, node, pick), read };
}
