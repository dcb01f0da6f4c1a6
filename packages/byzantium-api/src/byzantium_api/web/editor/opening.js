// Opening a board's file in the editor, whether or not the board is finished.

import { filePicker } from "../storage/files.js";
import { refuse } from "../common/api.js";
import { attempt } from "../common/notices.js";
import { KINDS } from "./types.js";

/** @import { Board } from "./types.js" */

/** The fields that the editor has controls for. */
const EDITABLE = /^(name|roads|tiles(\[\d+\](\.(kind|name|landmark|history))?)?)$/;

/** @param {string} text @param {(board: Board) => void} use */
export function boardPicker(text, use) {
  const open = (/** @type {{ kind: string, content: Board }} */ { kind, content }) => {
    if (kind !== "board") refuse("this is not a board of Battle for Byzantium");
    use(content);
  };
  return filePicker(
    text,
    (/** @type {() => unknown} */ task) => attempt(task),
    open,
    unfinishedBoard,
  );
}

/**
 * The file's board, if the editor can draw it and can mend all its mistakes. Otherwise null.
 * @param {{ field: string | null, message: string }[]} mistakes @param {File} file
 * @returns {Promise<Board | null>}
 */
async function unfinishedBoard(mistakes, file) {
  const canMend = mistakes.every(
    ({ field, message }) => EDITABLE.test(field ?? "") && !/^(unknown|expected) /.test(message),
  );
  if (!canMend) return null;
  try {
    /** @type {Board} */
    const data = JSON.parse(await file.text());
    const tiles = data.tiles.map((tile) => ({
      ...tile,
      kind: tile.kind.trim().toLowerCase(),
      name: tile.name ?? null,
      landmark: tile.landmark ?? null,
      history: tile.history ?? null,
    }));
    const roads = data.roads.map(({ path, one_way = false }) => ({ path, one_way }));
    // The server's search for mistakes can stop before it comes to these.
    const ids = new Set(tiles.map(({ id }) => id));
    const named = [...roads.flatMap(({ path }) => path), ...Object.values(data.starts)];
    if (!named.every((id) => ids.has(id)) || !tiles.every(({ kind }) => kind in KINDS)) return null;
    return { ...data, tiles, roads, name: data.name ?? null, backdrop: data.backdrop ?? null };
  } catch {
    return null; // It is not UTF-8, or a part is missing altogether.
  }
}
