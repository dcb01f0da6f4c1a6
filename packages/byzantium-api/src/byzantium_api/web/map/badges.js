// The choices' numbers on the map. They never shrink with it, so a finger can always hit them.

import { shape } from "../common/dom.js";

/** @typedef {{ x: number, y: number }} Point */

/** In the map's units, or in pixels if that is more. */
const RADIUS = 15;
/** In the map's units: the tile that a badge stands clear of. */
const TILE_RADIUS = 18;
const DIRECTIONS = Array.from({ length: 12 }, (_, step) => ((step - 3) * Math.PI) / 6);

/** @param {Point} point @param {Point[]} others */
const roomAround = (point, others) =>
  Math.min(...others.map(({ x, y }) => Math.hypot(x - point.x, y - point.y)));

/**
 * A pin for each numbered tile. It leans to a side that is in view, clear of the other choices and
 * the pawn, and then furthest from all other places and their names.
 * @param {(Point & { key: string, number: number })[]} numbered
 * @param {{ places: Point[], pawns: Point[], view: DOMRect, buttons: Point, scale: number }} scenery
 *   The map's buttons cover all that lies above and to the right of `buttons`.
 */
export function drawBadges(numbered, { places, pawns, view, buttons, scale }) {
  const growth = Math.max(1, 1 / scale);
  const radius = RADIUS * growth;
  const taken = [...pawns, ...numbered];
  /** @param {Point} point */
  const isInView = ({ x, y }) =>
    Math.max(buttons.x - x, y - buttons.y) >= radius &&
    Math.min(x - view.x, view.x + view.width - x, y - view.y, view.y + view.height - y) >= radius;

  return numbered.map((tile) => {
    const isOther = (/** @type {Point} */ { x, y }) => x !== tile.x || y !== tile.y;
    const reach = TILE_RADIUS + 1.3 * radius;
    const [best] = DIRECTIONS.map((angle) => {
      const spot = { x: tile.x + reach * Math.cos(angle), y: tile.y + reach * Math.sin(angle) };
      const clear = Math.min(roomAround(spot, taken.filter(isOther)), 2.2 * radius);
      const room = roomAround(spot, places.filter(isOther));
      return { ...spot, angle, seen: Number(isInView(spot)), clear, room };
    }).toSorted((a, b) => b.seen - a.seen || b.clear - a.clear || b.room - a.room);
    taken.push(best);
    return shape(
      "g",
      { transform: `translate(${best.x} ${best.y}) scale(${growth})`, "data-badge": tile.key },
      shape("path", { d: "M-24 0-10-9V9z", transform: `rotate(${(best.angle * 180) / Math.PI})` }),
      shape("circle", { r: RADIUS }),
      shape("text", { y: 7 }, tile.number),
    );
  });
}
