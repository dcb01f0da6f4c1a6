// The SVG of a draft, in the board's coordinates. `unit` makes a shape that is 30 across fit a tile.

import { shape } from "../common/dom.js";
import { heading, linesOf } from "./geometry.js";

/** @import { Board, Pieces, Point, Tile } from "./types.js" */

/** @param {Point} point @param {number} unit */
export const placed = ({ x, y }, unit) => `translate(${x} ${y}) scale(${unit})`;

/** @param {Board} board @param {number} unit */
export function drawRoads(board, unit) {
  const lines = linesOf(board);
  const d = lines.map(({ from, to }) => `M${from.x} ${from.y} ${to.x} ${to.y}`).join("");
  const arrows = lines
    .filter(({ step }) => step.oneWay)
    .map(({ from, to }) => {
      const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      const transform = `${placed(middle, unit)} rotate(${heading(from, to)})`;
      return shape("path", { class: "arrow", d: "M9 0-7-10-4 0-7 10z", transform });
    });
  return [
    shape("path", { class: "verge", d, "stroke-width": 9 * unit }),
    shape("path", { class: "road", d, "stroke-width": 5 * unit }),
    arrows,
  ];
}

/** @param {Board} board @param {Pieces} pieces @param {number} unit */
export function drawTiles({ tiles, starts }, pieces, unit) {
  const at = (/** @type {Tile} */ tile, /** @type {unknown} */ content, more = {}) =>
    shape("g", { transform: placed(tile, unit), ...more }, content);
  const symbols = tiles.map((tile) =>
    at(tile, [shape("circle", { class: "base", r: 21 }), pieces.symbol(tile.kind)], {
      "data-kind": tile.kind,
    }),
  );
  const labels = tiles.flatMap((tile) => {
    const tokens = pieces.characters
      .filter(({ id }) => starts[id] === tile.id)
      .map(({ colour, initial }, place) =>
        shape(
          "g",
          {
            class: "start-token",
            "data-colour": colour,
            transform: `translate(${18 + 20 * place} -20)`,
          },
          shape("circle", { r: 12 }),
          shape("text", { y: 5 }, initial),
        ),
      );
    const name = tile.name && shape("text", { class: "tile-name", y: 44 }, tile.name);
    return name || tokens.length ? [at(tile, [tokens, name])] : [];
  });
  return [symbols, labels];
}

/** @param {string} name A class. @param {Point} point @param {number} unit */
export const drawRing = (name, point, unit) =>
  shape("circle", { class: name, r: name === "faulty" ? 33 : 27, transform: placed(point, unit) });

/**
 * A mistake's words, under or over its tile. CSS keeps them one size at any zoom.
 * @param {string} text @param {Point} tile @param {Point} middle The middle of the sheet.
 * @param {number} unit @param {number} scale The sheet's units to one of the board's.
 */
export function drawWords(text, tile, middle, unit, scale) {
  const lines = text.match(/\S.{0,27}(?=\s|$)|\S+/g) ?? [];
  const isAbove = tile.y > middle.y;
  const spans = lines.map((line, place) => {
    const y = `${1.2 * (isAbove ? place - lines.length + 0.8 : place + 0.8)}em`;
    return shape("tspan", { x: 0, y }, `${line} `);
  });
  const transform = placed({ x: tile.x, y: tile.y + (isAbove ? -36 : 52) * unit }, 1 / scale);
  return shape(
    "text",
    { class: "words", transform, "text-anchor": tile.x > middle.x ? "end" : "start" },
    spans,
  );
}

/**
 * Take from the page each node that overlaps an earlier one.
 * @param {Element[]} nodes
 */
export function removeOverlaps(nodes) {
  /** @type {DOMRect[]} */
  const kept = [];
  for (const node of nodes) {
    const box = node.getBoundingClientRect();
    const isCovered = kept.some(
      ({ left, right, top, bottom }) =>
        left < box.right && box.left < right && top < box.bottom && box.top < bottom,
    );
    if (isCovered) node.remove();
    else kept.push(box);
  }
}
