// Sizes and distances on the sheet, in the board's own coordinates.

import { stepsOf } from "./roads.js";

/** @import { Board, Box, Photo, Point, Tile } from "./types.js" */

/** The longer side of a photo, and of a blank sheet. */
export const SHEET_SIDE = 2000;
const COMPASS = [
  "East",
  "South-east",
  "South",
  "South-west",
  "West",
  "North-west",
  "North",
  "North-east",
];

/** @param {Point} one @param {Point} other */
export const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/**
 * In degrees, clockwise from the east.
 * @param {Point} from @param {Point} to
 */
export const heading = (from, to) => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

/** @param {Point} from @param {Point} to */
export const compass = (from, to) => COMPASS[(Math.round(heading(from, to) / 45) + 8) % 8];

/**
 * The nearest point of the sheet that has whole coordinates.
 * @param {Box} sheet @param {Point} point
 */
export const onSheet = ({ x, y, width, height }, point) => ({
  x: Math.round(Math.min(Math.max(point.x, x), x + width)),
  y: Math.round(Math.min(Math.max(point.y, y), y + height)),
});

/**
 * A sheet that holds the photo and all the tiles, with room to add more.
 * @param {Board} board @param {Photo | null} photo @returns {Box}
 */
export function sheetFor({ tiles }, photo) {
  if (photo) return around([{ x: 0, y: 0 }, { x: photo.width, y: photo.height }, ...tiles], 0);
  return tiles.length > 1
    ? around(tiles, 0.08)
    : { x: 0, y: 0, width: SHEET_SIDE, height: 0.7 * SHEET_SIDE };
}

/** @param {Point[]} points @param {number} share The margin, as a share of the longer side. */
function around(points, share) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - x, Math.max(...ys) - y];
  const margin = share * Math.max(width, height, 20);
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/**
 * The board's steps, each with the tiles at its ends.
 * @param {Board} board
 */
export function linesOf(board) {
  const tiles = Object.fromEntries(board.tiles.map((tile) => [tile.id, tile]));
  return stepsOf(board).map((step) => ({ step, from: tiles[step.from], to: tiles[step.to] }));
}

/** @param {Board} board @param {import("./roads.js").Step} step */
export function halfway({ tiles }, { from, to }) {
  const [one, other] = tiles.filter(({ id }) => id === from || id === to);
  return { x: Math.round((one.x + other.x) / 2), y: Math.round((one.y + other.y) / 2) };
}

/**
 * The usual distance between neighbours, up to a limit.
 * @param {Board} board @param {Box} sheet
 */
export function spacingOf(board, { width, height }) {
  const lengths = linesOf(board).map(({ from, to }) => apart(from, to));
  const side = Math.max(width, height);
  const median = lengths.toSorted((a, b) => a - b)[lengths.length >> 1];
  return Math.min(median || side / 36, side / 20);
}

/** @template T @param {T[]} things @param {(thing: T) => number} distance @param {number} reach */
function nearest(things, distance, reach) {
  return things
    .filter((each) => distance(each) <= reach)
    .toSorted((a, b) => distance(a) - distance(b))
    .at(0);
}

/** @param {Board} board @param {Point} point @param {number} reach */
export const tileNear = (board, point, reach) =>
  nearest(board.tiles, (tile) => apart(tile, point), reach);

/** @param {Board} board @param {Point} point @param {number} reach */
export function stepNear(board, point, reach) {
  const distance = (/** @type {{ from: Tile, to: Tile }} */ { from, to }) => {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
    const share = Math.min(Math.max(along, 0), 1);
    return apart(point, { x: from.x + share * dx, y: from.y + share * dy });
  };
  return nearest(linesOf(board), distance, reach)?.step;
}
