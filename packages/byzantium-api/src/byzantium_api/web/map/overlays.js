// What the page draws over the server's map.

import { shape } from "../common/dom.js";

const BADGE_DISTANCE = 33;
const DIRECTIONS = Array.from({ length: 12 }, (_, step) => ((step - 3) * Math.PI) / 6);

/** A choice's number, beside `point` on the side that is furthest from all other `places`. */
export function badge(key, number, point, places) {
  const others = places.filter(({ x, y }) => x !== point.x || y !== point.y);
  const [best] = DIRECTIONS.map((angle) => {
    const x = point.x + BADGE_DISTANCE * Math.cos(angle);
    const y = point.y + BADGE_DISTANCE * Math.sin(angle);
    return { x, y, room: Math.min(...others.map((other) => Math.hypot(other.x - x, other.y - y))) };
  }).sort((one, other) => other.room - one.room);
  const attributes = { transform: `translate(${best.x} ${best.y})`, "data-badge": key };
  return shape("g", attributes, shape("circle", { r: 15 }), shape("text", { y: 7 }, number));
}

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
