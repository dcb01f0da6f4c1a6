// Changes to a board's tiles, starts and name. Each gives a new board, and makes up any id it needs.

import { bypass } from "./roads.js";
import { KINDS } from "./types.js";

/** @import { Board, Card, Point, Tile } from "./types.js" */

/** @type {Card} */
const NO_CARD = { name: null, landmark: null, history: null };
/** Leaves room for a number within the longest id. */
const STEM_LENGTH = 26;

/** @param {Board} board @param {string | null} id */
export const tileOf = (board, id) => board.tiles.find((tile) => tile.id === id);

/** @param {Tile} tile */
export const isCity = ({ kind }) => kind === "city" || kind === "capital";

/**
 * Whether it is a city with no name, or with the one that it got when it was marked.
 * @param {Tile} tile
 */
export const isUnnamed = (tile) => isCity(tile) && /^(City \d+)?$/.test(tile.name ?? "");

/**
 * Such as "Athens" or "Mosaic tile 12".
 * @param {Board} board @param {Tile} tile
 */
export function titleOf(board, tile) {
  return tile.name ?? `${KINDS[tile.kind]} tile ${board.tiles.indexOf(tile) + 1}`;
}

/**
 * An id made of a name's Latin letters and digits. It may be empty.
 * @param {string | null} name
 */
function idFor(name) {
  const plain = (name ?? "").normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const words = plain.replace(/^[^a-z]+/, "").match(/[a-z0-9]+/g) ?? [];
  return words.join("_").slice(0, STEM_LENGTH);
}

/**
 * The first of `spell(1)`, `spell(2)` and so on that is free.
 * @param {unknown[]} taken @param {(number: number) => string} spell
 */
export function firstFree(taken, spell) {
  let number = 1;
  while (taken.includes(spell(number))) number++;
  return spell(number);
}

/** @param {Tile[]} others @param {string} stem */
function freeId(others, stem) {
  const taken = others.map(({ id }) => id);
  return firstFree(taken, (n) => (stem ? (n > 1 ? `${stem}_${n}` : stem) : `t${n}`));
}

/**
 * Add a mosaic tile, as the last.
 * @param {Board} board @param {Point} point @returns {[Board, string]}
 */
export function lay(board, { x, y }) {
  const id = freeId(board.tiles, "");
  return [{ ...board, tiles: [...board.tiles, { id, kind: "mosaic", x, y, ...NO_CARD }] }, id];
}

/** @param {Board} board @param {string} id @returns {Board} */
export function remove(board, id) {
  const starts = Object.entries(board.starts).filter(([, tile]) => tile !== id);
  const tiles = board.tiles.filter((tile) => tile.id !== id);
  return { ...bypass(board, id), tiles, starts: Object.fromEntries(starts) };
}

/**
 * Change some of a tile's fields. Its id follows its name, and the roads and starts follow its id.
 * @param {Board} board @param {Tile} tile @param {Partial<Tile>} fields @returns {Board}
 */
export function amend(board, tile, fields) {
  const changed = { ...tile, ...fields };
  if (changed.name !== tile.name) {
    const others = board.tiles.filter((each) => each !== tile);
    changed.id = freeId(others, fields.id ?? idFor(changed.name));
  } else changed.id = tile.id;
  const follow = (/** @type {string} */ id) => (id === tile.id ? changed.id : id);
  const starts = Object.entries(board.starts).map(([seat, id]) => [seat, follow(id)]);
  return {
    ...board,
    tiles: board.tiles.map((each) => (each === tile ? changed : each)),
    roads: board.roads.map((road) => ({ ...road, path: road.path.map(follow) })),
    starts: Object.fromEntries(starts),
  };
}

/**
 * The fields that a tile takes from a built-in city.
 * @param {Tile} city
 */
export const cardOf = ({ id, name, landmark, history }) => ({ id, name, landmark, history });

/**
 * Give a tile another kind, and a name to begin with if it should have one.
 * @param {Board} board @param {Tile} tile @param {string} kind @param {Tile[]} ourCities
 */
export function mark(board, tile, kind, ourCities) {
  if (kind === tile.kind) return board;
  const names = board.tiles.map(({ name }) => name);
  const capital = ourCities.find((city) => city.kind === "capital");
  /** @type {Partial<Tile>} */
  let card = NO_CARD;
  if (kind === "capital" && capital) card = cardOf(capital);
  if (kind === "city") card = { ...card, name: firstFree(names, (number) => `City ${number}`) };
  if (kind === "quarantine") card = { ...card, name: KINDS.quarantine };
  return amend(board, tile, { ...card, kind });
}

/**
 * Put a character's start on a tile, or with null take it away.
 * @param {Board} board @param {string} seat @param {string | null} id
 */
export function setStart(board, seat, id) {
  const others = Object.entries(board.starts).filter(([each]) => each !== seat);
  // A saved board lists them by character.
  const starts = (id ? [...others, [seat, id]] : others).toSorted();
  return { ...board, starts: Object.fromEntries(starts) };
}

/** @param {Board} board @param {string | null} name @returns {Board} */
export const rename = (board, name) => ({ ...board, id: idFor(name) || "board", name });
