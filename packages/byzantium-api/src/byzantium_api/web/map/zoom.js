// The buttons that zoom a map.

import { button, element } from "../common/dom.js";

/** @param {import("./camera.js").Camera} camera */
export function zoomButtons(camera) {
  /** @param {string | Node} text @param {string} label @param {number} factor */
  const zoom = (text, label, factor) =>
    button(text, () => camera.zoom(factor), { "aria-label": label, title: label });
  return element(
    "div.zoom",
    {},
    zoom("+", "Zoom in", 1.4),
    zoom("−", "Zoom out", 1 / 1.4),
    zoom(element("i.whole"), "Show the whole map", 0),
  );
}
