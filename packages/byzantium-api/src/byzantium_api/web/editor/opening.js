// Opening a board's file in the editor, whether or not the board is finished.

import { filePicker, readFile } from "../storage/files.js";
import { Refused, refuse } from "../common/api.js";
import { attempt } from "../common/notices.js";
import { NO_CARD } from "./tiles.js";
import { KINDS } from "./types.js";

/** @import { Board } from "./types.js" */

/** @param {string} text @param {(board: Board) => void} use */
export function boardPicker(text, use) {
  const open = (/** @type {{ kind: string, content: Board }} */ { kind, content }) => {
    if (kind !== "board") refuse("this is not a board of Battle for Byzantium");
    use(content);
  };
  return filePicker(text, (/** @type {() => unknown} */ task) => attempt(task), open, read);
}

/** @param {File} file */
async function read(file) {
  try {
    return await readFile(file);
  } catch (error) {
    const content = error instanceof Refused && drawable(await file.text());
    if (!content) throw error;
    return { kind: "board", content };
  }
}

/**
 * A board that the server refuses, if the editor can draw it and so mend it. Otherwise null.
 * @param {string} text @returns {Board | null}
 */
function drawable(text) {
  try {
    /** @type {Board} */
    const data = JSON.parse(text);
    const tiles = data.tiles.map((tile) => ({
      ...tile,
      ...NO_CARD,
      ...tile,
      kind: tile.kind.trim().toLowerCase(),
    }));
    const roads = data.roads.map((road) => ({ ...road, one_way: road.one_way ?? false }));
    const ids = new Set(tiles.map(({ id }) => id));
    const named = [...roads.flatMap(({ path }) => path), ...Object.values(data.starts)];
    const isPlaced = tiles.every(
      ({ kind, x, y }) => Object.hasOwn(KINDS, kind) && Number.isInteger(x) && Number.isInteger(y),
    );
    const isText = [data, ...tiles].every(
      ({ id, name }) => typeof id === "string" && typeof (name ?? "") === "string",
    );
    if (!isPlaced || !isText || ids.size < tiles.length || !named.every((id) => ids.has(id)))
      return null;
    return { ...data, tiles, roads, name: data.name ?? null, backdrop: data.backdrop ?? null };
  } catch {
    return null; // It is not JSON, or has not the parts of a board.
  }
}
