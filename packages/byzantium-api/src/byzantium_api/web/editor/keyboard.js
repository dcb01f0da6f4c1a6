// The keyboard on the sheet: a crosshair stands in for the mouse.

import { element } from "../common/dom.js";
import { folded } from "../common/fields.js";
import { announce } from "../common/notices.js";
import { onSheet } from "./geometry.js";
import { titleOf } from "./tiles.js";
import { erase } from "./tools.js";

/** @import { Draft } from "./draft.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Toolbar } from "./toolbar.js" */
/** @import { Point } from "./types.js" */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** In pixels, so that zooming in makes them finer. */
const STRIDE = { crosshair: 16, tile: 4 };
const KEYS = [
  ["Arrows", "Move the crosshair"],
  ["Enter, Space", "Use the tool there"],
  ["Comma, full stop", "Go to the previous or next tile"],
  ["Shift + arrows", "Move the selected tile"],
  ["Delete", "Delete the selected tile"],
  ["Escape", "End the road"],
  ["+, −, 0", "Zoom in, out, or to the whole sheet"],
  ["Ctrl + Z, Ctrl + Y", "Undo, redo"],
];

/** @param {{ name: string, key: string }[]} tools */
export function keyList(tools) {
  const rows = [...KEYS, ...tools.map(({ name, key }) => [key.toUpperCase(), name])];
  const entries = rows.map(([keys, effect]) => [
    element("dt", {}, keys),
    element("dd", {}, effect),
  ]);
  return folded("Keys", element("dl.keys", {}, entries));
}

/** @param {Sheet} sheet @param {Toolbar} toolbar */
export function listenToKeys(sheet, toolbar) {
  const { draft, frame } = sheet;
  const cursor = () => sheet.cursor ?? draft.selected ?? sheet.middle;

  /** @param {Point} point */
  function goTo(point) {
    sheet.keepInView(point);
    sheet.aimAt(point);
    const { tile } = sheet.spotAt(point);
    announce(tile ? titleOf(draft.board, tile) : "");
  }

  /** @param {Point} from @param {string} key @param {number} pixels */
  function stepped({ x, y }, key, pixels) {
    const [dx, dy] = ARROWS[key].map((sign) => sign * Math.max(pixels * sheet.pixel, 1));
    return onSheet(draft.sheet, { x: x + dx, y: y + dy });
  }

  /** @param {number} by */
  function hop(by) {
    const { tiles } = draft.board;
    const tile = tiles.at(draft.selected ? (tiles.indexOf(draft.selected) + by) % tiles.length : 0);
    if (!tile) return;
    draft.change({ selected: tile.id });
    goTo(tile);
  }

  /**
   * Says whether the key did anything.
   * @param {KeyboardEvent} event
   */
  function press({ key, shiftKey }) {
    const tile = draft.selected;
    if (key in ARROWS && shiftKey && tile) {
      const point = stepped(tile, key, STRIDE.tile);
      draft.amend(tile, point, tile.id);
      goTo(point);
    } else if (key in ARROWS) goTo(stepped(cursor(), key, STRIDE.crosshair));
    else if (key === "Enter" || key === " ") {
      const point = cursor();
      toolbar.tool.use(draft, sheet.spotAt(point));
      goTo(point);
    } else if (key === "," || key === ".") hop(key === "," ? -1 : 1);
    else if ((key === "Delete" || key === "Backspace") && tile) erase(draft, { point: tile, tile });
    else if (key === "Escape") draft.change({ roadEnd: null });
    else if (toolbar.press(key)) announce(toolbar.tool.hint);
    else return false;
    return true;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.target !== frame || event.ctrlKey || event.metaKey || event.altKey || !press(event))
      return;
    event.preventDefault();
    event.stopPropagation(); // Or the arrows would move the view too.
  }
  sheet.node.addEventListener("keydown", onKey, { capture: true });
  // Only the keys that zoom get this far, and the crosshair must stay in view.
  sheet.node.addEventListener("keydown", (event) => event.defaultPrevented && goTo(cursor()));
  frame.addEventListener("focus", () => frame.matches(":focus-visible") && sheet.aimAt(cursor()));
}

/**
 * Undo and redo work anywhere but in text, which has its own.
 * @param {Draft} draft @param {AbortSignal} signal
 */
export function listenForUndo(draft, signal) {
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const key = event.key?.toLowerCase();
    const isInText = document.activeElement?.matches("[type=text], textarea, dialog *");
    if (!(event.ctrlKey || event.metaKey) || isInText || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) draft.redo();
    else draft.undo();
  };
  addEventListener("keydown", onKey, { signal });
}
