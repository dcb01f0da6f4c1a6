// The boards that this browser keeps, finished or not. Each has its own key in localStorage.

import { readAll, readEntry, removeEntry, writeEntry } from "../storage/entries.js";
import { firstFree } from "./tiles.js";

/** @import { Board, Kept } from "./types.js" */

export const PREFIX = "byzantium:board:";

/**
 * Boards that the browser would not store. They last as long as the page.
 * @type {Map<string, Kept>}
 */
const unsaved = new Map();

export const unsavedBoards = () => unsaved.size;

/** @param {Kept | null} kept */
const isKept = (kept) => Array.isArray(kept?.board?.tiles);

/** @param {Board} board */
export const nameOf = (board) => board.name ?? board.id;

/** @param {string} key @returns {Kept | null} */
export function loadBoard(key) {
  const kept = unsaved.get(key) ?? readEntry(PREFIX + key);
  return isKept(kept) ? kept : null;
}

/** In the order of their names. @returns {Kept[]} */
export function allBoards() {
  const stored = readAll(PREFIX).filter((kept) => isKept(kept) && !unsaved.has(kept.key));
  const order = (/** @type {Kept} */ { board, key }) => `${nameOf(board)}\t${key}`;
  return [...unsaved.values(), ...stored].toSorted((a, b) => order(a).localeCompare(order(b)));
}

/**
 * `name`, with a number after it if it is taken.
 * @param {string} name @param {string[]} taken
 */
export function freeName(name, taken = allBoards().map(({ board }) => nameOf(board))) {
  return firstFree(taken, (number) => (number > 1 ? `${name} ${number}` : name));
}

/** By key, a name for each board that no other has. */
export function boardNames() {
  /** @type {Map<string, string>} */
  const names = new Map();
  for (const { key, board } of allBoards())
    names.set(key, freeName(nameOf(board), [...names.values()]));
  return names;
}

/** @param {Kept} kept */
export function storeBoard(kept) {
  if (writeEntry(PREFIX + kept.key, kept)) unsaved.delete(kept.key);
  else unsaved.set(kept.key, kept);
}

export function storeBoardsAgain() {
  for (const kept of unsaved.values()) storeBoard(kept);
}

/** @param {string} key */
export function deleteBoard(key) {
  unsaved.delete(key);
  removeEntry(PREFIX + key);
}
