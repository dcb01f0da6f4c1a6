// The mouse and fingers on the sheet. A drag that begins on a tile moves it, and any other the view.

import { listen } from "../map/gestures.js";
import { apart, onSheet } from "./geometry.js";
import { tileOf } from "./tiles.js";

/** @import { Sheet } from "./sheet.js" */
/** @import { Toolbar } from "./toolbar.js" */
/** @import { Tile } from "./types.js" */

/** A pointer that strays fewer pixels than this is clicking. */
const SLACK = 8;

/** @param {Sheet} sheet @param {Toolbar} toolbar */
export function listenToPointers(sheet, toolbar) {
  const { draft, frame, node } = sheet;
  /**
   * The tile that the one pointer came down on.
   * @type {{ tile: Tile, down: PointerEvent } | null}
   */
  let held = null;
  let isDrag = false;

  listen(frame, sheet.camera, (/** @type {MouseEvent} */ event) => {
    if (isDrag) return;
    const point = sheet.pointOf(event);
    const spot = sheet.spotAt(point);
    const isOffSheet = apart(point, spot.point) > SLACK * sheet.pixel + 1;
    if (isOffSheet) draft.change({ selected: null, roadEnd: null });
    else toolbar.tool.use(draft, spot);
  });
  frame.addEventListener("pointerdown", (down) => {
    const { tile } = sheet.spotAt(sheet.pointOf(down));
    held = tile && down.isPrimary && down.button === 0 ? { tile, down } : null;
    isDrag = !down.isPrimary;
  });
  frame.addEventListener("lostpointercapture", () => (held = null));
  frame.addEventListener("pointerleave", () => sheet.aimAt(null));

  /** @param {PointerEvent} event */
  function move(event) {
    if (event.pointerType === "mouse") sheet.aimAt(sheet.pointOf(event));
    const tile = held && tileOf(draft.board, held.tile.id);
    if (!held || !tile) return;
    event.stopPropagation(); // Or the view would move too.
    const [dx, dy] = [event.clientX - held.down.clientX, event.clientY - held.down.clientY];
    isDrag ||= Math.hypot(dx, dy) > SLACK;
    const to = { x: held.tile.x + dx * sheet.pixel, y: held.tile.y + dy * sheet.pixel };
    if (isDrag) draft.amend(tile, onSheet(draft.sheet, to), held);
  }
  node.addEventListener("pointermove", move, { capture: true });
}
