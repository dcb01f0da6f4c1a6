// Changes to a board's roads. Each gives a new board.

/** @import { Board, Road } from "./types.js" */
/**
 * The piece of road between two tiles.
 * @typedef {{ from: string, to: string, oneWay: boolean }} Step
 */
/** Seen from one end of a step. @typedef {"both" | "out" | "in"} Way */

/**
 * One step for each pair of tiles that a road joins.
 * @param {Board} board
 */
export function stepsOf({ roads }) {
  /** @type {Map<string, Step>} */
  const steps = new Map();
  for (const { path, one_way: oneWay } of roads) {
    for (const [place, to] of path.slice(1).entries()) {
      const from = path[place];
      const pair = [from, to].toSorted().join();
      const known = steps.get(pair);
      if (known) known.oneWay &&= oneWay && known.from === from;
      else if (from !== to) steps.set(pair, { from, to, oneWay });
    }
  }
  return [...steps.values()];
}

/**
 * Steps that follow on from each other become one road.
 * @param {Board} board @param {Step[]} steps
 */
function withSteps(board, steps) {
  /** @type {Road[]} */
  const roads = [];
  for (const { from, to, oneWay } of steps) {
    const last = roads.at(-1);
    if (last?.path.at(-1) === from && last.one_way === oneWay) last.path.push(to);
    else roads.push({ path: [from, to], one_way: oneWay });
  }
  return { ...board, roads };
}

/** @param {Step} step @param {string[]} tiles */
const touches = ({ from, to }, ...tiles) => tiles.every((tile) => tile === from || tile === to);

/** @param {string} from @param {string} to @param {Way} way @returns {Step} */
const stepFor = (from, to, way) =>
  way === "in" ? { from: to, to: from, oneWay: true } : { from, to, oneWay: way === "out" };

/**
 * The tiles that are joined to this one, and which way.
 * @param {Board} board @param {string} tile
 */
export function neighbours(board, tile) {
  /** @type {Map<string, Way>} */
  const ways = new Map();
  for (const { from, to, oneWay } of stepsOf(board)) {
    if (from === tile) ways.set(to, oneWay ? "out" : "both");
    if (to === tile) ways.set(from, oneWay ? "in" : "both");
  }
  return ways;
}

/**
 * Join two tiles, in place of any road between them.
 * @param {Board} board @param {string} from @param {string} to @param {Way} way
 */
export function join(board, from, to, way) {
  const steps = stepsOf(board);
  const place = steps.findIndex((step) => touches(step, from, to));
  return withSteps(
    board,
    steps.toSpliced(place < 0 ? steps.length : place, 1, stepFor(from, to, way)),
  );
}

/**
 * Remove the road between two tiles, or all the roads of one.
 * @param {Board} board @param {string[]} tiles
 */
export function cut(board, ...tiles) {
  return withSteps(
    board,
    stepsOf(board).filter((step) => !touches(step, ...tiles)),
  );
}

/**
 * Lead a step through a tile.
 * @param {Board} board @param {Step} step @param {string} tile
 */
export function divert(board, { from, to }, tile) {
  const steps = stepsOf(board).flatMap((step) =>
    touches(step, from, to)
      ? [
          { ...step, to: tile },
          { ...step, from: tile },
        ]
      : [step],
  );
  return withSteps(board, steps);
}

/**
 * Take a tile off the roads. One that only passed through it closes up.
 * @param {Board} board @param {string} tile
 */
export function bypass(board, tile) {
  const ends = [...neighbours(board, tile)];
  const rest = cut(board, tile);
  if (ends.length !== 2) return rest;
  const [[one, back], [other, onward]] = ends;
  if (neighbours(rest, one).has(other) || (back === onward && back !== "both")) return rest;
  if (back === "out") return join(rest, other, one, "out");
  return join(rest, one, other, back === "in" ? "out" : onward);
}

/**
 * Set the way of the whole road that a step is part of, from one fork or dead end to the next.
 * @param {Board} board @param {string} from @param {string} to @param {Way} way
 */
export function direct(board, from, to, way) {
  const onward = followed(board, from, to);
  const isRing = onward.at(-1) === from;
  const path = isRing ? onward : [...followed(board, to, from).slice(2).toReversed(), ...onward];
  return path.slice(1).reduce((next, tile, place) => join(next, path[place], tile, way), board);
}

/**
 * The tiles from one, through its neighbour, to the next fork.
 * @param {Board} board @param {string} from @param {string} to
 */
function followed(board, from, to) {
  const path = [from, to];
  for (let [left, here] = path; here !== from; [left, here] = path.slice(-2)) {
    const others = [...neighbours(board, here).keys()].filter((tile) => tile !== left);
    if (others.length !== 1) break;
    path.push(others[0]);
  }
  return path;
}
