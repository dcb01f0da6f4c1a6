// The characters, cities and pictures that the editor borrows from the built-in board.

import battle from "../battle/game.js";
import { fetchPicture } from "../map/picture.js";
import { call } from "../common/api.js";
import { shape } from "../common/dom.js";
import { useShades } from "../common/shades.js";

/** @import { Pieces } from "./types.js" */

/** @returns {Promise<Pieces>} */
export async function fetchPieces() {
  const catalogue = await call(battle, "catalogue");
  const { board, characters, cities } = catalogue;
  useShades(catalogue);
  const { state } = await call(battle, "new", { players: battle.seatsOn(board) });
  const { svg, symbols } = await fetchPicture(battle, { state });
  const underlay = /** @type {SVGGElement} */ (svg.querySelector("[data-underlay]"));
  const toBoard = DOMMatrix.fromMatrix(underlay.transform.baseVal.consolidate()?.matrix).inverse();
  for (const symbol of symbols.values()) symbol.querySelector("title")?.remove();
  return {
    characters,
    cities,
    symbol: (id) => /** @type {Element} */ (symbols.get(id)).cloneNode(true),
    coast: () =>
      shape(
        "g",
        { transform: String(toBoard) },
        svg.querySelector("[data-backdrop]")?.cloneNode(true),
      ),
  };
}

/** @param {Pieces} pieces @param {string} id */
export const symbolIcon = (pieces, id) =>
  shape("svg", { viewBox: "-19 -19 38 38", "aria-hidden": true }, pieces.symbol(id));
