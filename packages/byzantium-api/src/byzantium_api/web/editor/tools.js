// The tools: what a click, a tap or Enter on the sheet does.

import { element } from "../common/dom.js";
import { token } from "../common/pieces.js";
import { halfway } from "./geometry.js";
import { symbolIcon } from "./pieces.js";
import { cut, divert, join, neighbours } from "./roads.js";
import { lay, mark, remove, setStart } from "./tiles.js";
import { KINDS } from "./types.js";

/** @import { Draft } from "./draft.js" */
/** @import { Step, Way } from "./roads.js" */
/** @import { Board, Character, Pieces, Point, Tile } from "./types.js" */

/**
 * Where a tool is used, with the tile and the step of road that are there, if any.
 * @typedef {{ point: Point, tile?: Tile, step?: Step }} Spot
 */

/**
 * @typedef {object} Tool
 * @property {string} name
 * @property {string} key
 * @property {Node} icon
 * @property {string} hint
 * @property {(draft: Draft, spot: Spot) => void} use
 * @property {boolean} [laysRoad]
 */

/** @type {Record<string, string[]>} */
const MARKS = {
  mosaic: ["m", "a plain mosaic tile"],
  porphyry: ["p", "red porphyry, which draws a card"],
  city: ["c", "a city, then give it its name"],
  capital: ["k", "the capital"],
  navy: ["n", "a Navy"],
  quarantine: ["q", "Ragusa, the quarantine"],
};

/** @param {string} sign */
const glyph = (sign) => element("span.glyph", { "aria-hidden": true }, sign);

/**
 * Lay a tile on an empty spot, as the next of the road under way.
 * @param {Draft} draft @param {Point} point @param {Way} way @returns {[Board, string]}
 */
function layNext({ board, roadEnd }, point, way) {
  const [laid, id] = lay(board, point);
  return [roadEnd ? join(laid, roadEnd.id, id, way) : laid, id];
}

/** @param {Way} way @returns {Tool["use"]} */
const layRoad =
  (way) =>
  (draft, { point, tile }) => {
    const { board, roadEnd } = draft;
    if (!tile) {
      const [laid, id] = layNext(draft, point, way);
      return draft.change({ board: laid, selected: id, roadEnd: id });
    }
    const selected = tile.id;
    if (!roadEnd) return draft.change({ selected, roadEnd: selected });
    if (tile === roadEnd) return draft.change({ selected, roadEnd: null });
    // Along a road that is there the next click goes on from here. A new join ends the road.
    const isJoined = neighbours(board, roadEnd.id).has(selected);
    const joined = isJoined && way === "both" ? board : join(board, roadEnd.id, selected, way);
    return draft.change({ board: joined, selected, roadEnd: isJoined ? selected : null });
  };

/** @param {string} kind @param {Pieces} pieces @returns {Tool} */
const marker = (kind, pieces) => ({
  name: KINDS[kind],
  key: MARKS[kind][0],
  icon: symbolIcon(pieces, kind),
  hint: `Click a tile to make it ${MARKS[kind][1]}.`,
  use(draft, { point, tile }) {
    const run = Symbol("lay and mark");
    if (!tile) {
      const [board, id] = layNext(draft, point, "both");
      draft.change({ board, selected: id, roadEnd: draft.roadEnd ? id : null }, run);
    }
    const marked = tile ?? draft.selected;
    if (marked) draft.replace(marked, mark(draft.board, marked, kind, pieces.cities), run);
  },
});

/** @param {Character} character @param {number} place @returns {Tool} */
const starter = (character, place) => ({
  name: character.name,
  key: String(place + 1),
  icon: token(character),
  hint: `Click the tile where ${character.name} starts.`,
  use(draft, { tile }) {
    if (tile)
      draft.change({ board: setStart(draft.board, character.id, tile.id), selected: tile.id });
  },
});

/** @type {Tool["use"]} */
function insert(draft, { point, step, tile }) {
  if (!step) return;
  // A click that is nearly on a tile would hide it, so the new one then goes halfway.
  const [laid, id] = lay(draft.board, tile ? halfway(draft.board, step) : point);
  draft.change({ board: divert(laid, step, id), selected: id });
}

/** @type {Tool["use"]} */
export function erase(draft, { tile, step }) {
  const { board, roadEnd } = draft;
  if (tile)
    draft.change({
      board: remove(board, tile.id),
      selected: null,
      ...(tile === roadEnd && { roadEnd: null }),
    });
  else if (step) draft.change({ board: cut(board, step.from, step.to) });
}

/**
 * The tools, by the title of their group.
 * @param {Pieces} pieces @returns {Record<string, Tool[]>}
 */
export const toolsFor = (pieces) => ({
  "Lay the roads": [
    {
      name: "Road",
      key: "r",
      icon: glyph("⋯"),
      hint: "Click each tile of a road in turn. To branch off, begin on a tile that is there.",
      use: layRoad("both"),
      laysRoad: true,
    },
    {
      name: "One-way",
      key: "o",
      icon: glyph("→"),
      hint: "Click the tiles of a one-way road, new or laid, in the direction of travel.",
      use: layRoad("out"),
      laysRoad: true,
    },
    {
      name: "Select",
      key: "s",
      icon: glyph("↖"),
      hint: "Click a tile to see and change it. With any tool, drag a tile to move it.",
      use: (draft, { tile }) => draft.change({ selected: tile?.id ?? null }),
    },
    {
      name: "Insert",
      key: "i",
      icon: glyph("+"),
      hint: "Click a road where a tile is missing.",
      use: insert,
    },
    {
      name: "Erase",
      key: "e",
      icon: glyph("×"),
      hint: "Click a tile, or the road between two, to delete it.",
      use: erase,
    },
  ],
  "Mark the tiles": Object.keys(KINDS).map((kind) => marker(kind, pieces)),
  "Mark the starts": pieces.characters.map(starter),
});
