// The editor's screen: its parts, and drawing them all from one draft.

import { zoomButtons } from "../map/zoom.js";
import { button, element, mount } from "../common/dom.js";
import { notify } from "../common/notices.js";
import { boardPanel } from "./board-panel.js";
import { Checklist } from "./checklist.js";
import { Draft } from "./draft.js";
import { keyList, listenForUndo, listenToKeys } from "./keyboard.js";
import { PREFIX, loadBoard } from "./library.js";
import { addressOf } from "./photos.js";
import { fetchPieces } from "./pieces.js";
import { listenToPointers } from "./pointer.js";
import { Sheet } from "./sheet.js";
import { showBoards } from "./start.js";
import { TilePanel } from "./tile-panel.js";
import { Toolbar } from "./toolbar.js";
import { toolsFor } from "./tools.js";

/** @import { Pieces } from "./types.js" */

const PHOTO_GONE =
  "This board's photo cannot be found. Remove it and add the same one, and it will lie as before.";

/**
 * Edit a kept board. Without one, offer the ways to begin.
 * @param {string | undefined} key @param {AbortSignal} signal
 */
export async function showEditor(key, signal) {
  const pieces = key && (await fetchPieces());
  if (signal.aborted) return;
  const kept = key && loadBoard(key);
  if (!kept || !pieces) {
    if (key)
      notify("tab", "That board is not kept in this browser. Open its file, or begin another.");
    return showBoards(signal);
  }
  const draft = new Draft(kept);
  const links = [
    ["#editor", "Boards"],
    ["#", "Games"],
  ].map(([href, text]) => element("a.button", { href }, text));
  mount(editor(draft, pieces), "Board editor", links);
  draft.change({});
  listenForUndo(draft, signal);
  const followOtherTab = (/** @type {StorageEvent} */ event) => {
    const stored = event.key === PREFIX + key && loadBoard(draft.key);
    if (stored) draft.follow(stored);
  };
  addEventListener("storage", followOtherTab, { signal });
  if (kept.photo && !(await addressOf(kept.photo))) notify("tab", PHOTO_GONE);
}

/** @param {Draft} draft @param {Pieces} pieces */
function editor(draft, pieces) {
  const tools = toolsFor(pieces);
  const toolbar = new Toolbar(draft, tools);
  const sheet = new Sheet(draft, pieces);
  const tile = new TilePanel(draft, pieces);
  const whole = boardPanel(draft);
  const checklist = new Checklist(draft, pieces.characters, (faulty) => {
    draft.change({ selected: faulty.id, roadEnd: null });
    sheet.keepInView(faulty);
    sheet.frame.focus();
  });
  const undo = button("Undo", () => draft.undo());
  const redo = button("Redo", () => draft.redo());
  sheet.node.append(element("div.history", {}, undo, redo), zoomButtons(sheet.camera));
  listenToPointers(sheet, toolbar);
  listenToKeys(sheet, toolbar);

  function draw() {
    checklist.update();
    toolbar.draw();
    sheet.draw(checklist.verdict.mistakes, toolbar.roadEnd);
    tile.draw();
    whole.draw();
    undo.disabled = !draft.canUndo;
    redo.disabled = !draft.canRedo;
  }
  draft.addEventListener("change", draw);
  checklist.addEventListener("change", draw);

  const panels = element(
    "div.panels",
    {},
    tile.node,
    checklist.node,
    whole.node,
    keyList(Object.values(tools).flat()),
  );
  return element("div.editor", {}, toolbar.node, toolbar.hint, sheet.node, panels);
}
