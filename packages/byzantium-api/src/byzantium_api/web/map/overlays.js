// What the page draws over the server's map.

import { shape } from "../common/dom.js";

/** A dotted line through the points, with an arrowhead short of the last. */
export function trail(points, colour) {
  if (points.length < 2) return null;
  const [from, to] = points.slice(-2);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const transform = `translate(${to.x} ${to.y}) rotate(${degrees})`;
  return shape(
    "g",
    { class: "trail", "data-colour": colour },
    shape("polyline", { points: line }),
    shape("path", { d: "M-36-11-14 0-36 11z", transform }),
  );
}

export function ring({ x, y }, loss) {
  return shape("circle", { class: loss ? "ring loss" : "ring", cx: x, cy: y, r: 38 });
}
