// The server's drawing, made ready for the page.

import { addPhoto } from "../editor/underlay.js";
import { call } from "../common/api.js";
import { shape } from "../common/dom.js";

/** The map of `{ state }` or `{ view }`, which holds no secret, and the `symbols` of its key. */
export async function fetchPicture(game, subject) {
  const text = await call(game, "render", subject);
  const drawing = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  const svg = document.adoptNode(drawing);
  await addPhoto(svg, (subject.state ?? subject.view).board);
  const legend = svg.querySelector("[data-legend]");
  const title = svg.querySelector("title");
  const size = { width: svg.viewBox.baseVal.width, height: Number(legend.dataset.y) };
  legend.remove();
  title.remove();
  // An inner viewport clips the coastline at the map's edge when the frame is wider than the map.
  const sheet = shape("svg", size, [...svg.childNodes]);
  svg.append(sheet);
  svg.setAttribute("viewBox", `0 0 ${size.width} ${size.height}`);
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", `Map: ${title.textContent}`);
  const symbols = [...legend.querySelectorAll("[data-symbol]")];
  return { svg, sheet, size, symbols: new Map(symbols.map((node) => [node.dataset.symbol, node])) };
}
