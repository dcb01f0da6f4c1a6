// The photo that a board was traced from, under the tiles of a game's map.

import { preference } from "../storage/preferences.js";
import { button, shape } from "../common/dom.js";
import { allBoards } from "./library.js";
import { addressOf } from "./photos.js";

/** @import { Board, Photo, Point } from "./types.js" */

const showsPhoto = preference("shows-photo", true);

/**
 * An `<image>` in the board's coordinates, or null if the photo is gone.
 * @param {Photo} photo
 */
export async function imageOf(photo) {
  const href = await addressOf(photo);
  return href && shape("image", { class: "photo", href, width: photo.width, height: photo.height });
}

/**
 * The photo of the kept board that has the most tiles where this one has them, if that is over half.
 * Ids would not do: a game keeps its board when ours is renamed, and a friend's may share our name.
 * @param {Board} board
 */
function photoFor({ tiles }) {
  const spot = (/** @type {Point} */ { x, y }) => `${x},${y}`;
  const spots = new Set(tiles.map(spot));
  let [found, most] = [/** @type {Photo | null} */ (null), spots.size / 2];
  for (const { board, photo } of allBoards()) {
    const shared = board.tiles.filter((tile) => spots.has(spot(tile))).length;
    if (photo && shared > most) [found, most] = [photo, shared];
  }
  return found;
}

/**
 * @param {SVGElement} svg The server's drawing.
 * @param {Board | string | undefined} board A built-in one is its id.
 */
export async function addPhoto(svg, board) {
  const photo = typeof board === "object" && photoFor(board);
  const image = photo && (await imageOf(photo));
  if (!image) return;
  image.toggleAttribute("hidden", !showsPhoto.value);
  svg.querySelector("[data-underlay]")?.append(image);
  svg.querySelector("[data-backdrop]")?.remove();
}

/**
 * A button that hides and shows the photo in a map's frame. Without one, CSS hides it.
 * @param {Element} frame
 */
export function photoSwitch(frame) {
  const toggle = () => {
    showsPhoto.value = !showsPhoto.value;
    node.setAttribute("aria-pressed", showsPhoto.value);
    frame.querySelector(".photo")?.toggleAttribute("hidden", !showsPhoto.value);
  };
  const node = button("Photo", toggle, { class: "photo-switch", "aria-pressed": showsPhoto.value });
  return node;
}
