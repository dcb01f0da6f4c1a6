// The service's drawing, with our own marks on top of it.

const map = document.querySelector<SVGSVGElement>("#map")!;
const path = shape("polyline", { class: "path" });
let centres = new Map<string, { x: string; y: string }>();

export function showDrawing(svg: string): void {
  const drawing = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  centres = new Map(
    [...drawing.querySelectorAll<SVGElement>("[data-place]")].map(({ dataset }) => [
      dataset.place!,
      { x: dataset.x!, y: dataset.y! },
    ]),
  );
  map.setAttribute("viewBox", drawing.getAttribute("viewBox")!);
  const href = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  map.replaceChildren(shape("image", { href, width: "100%", height: "100%" }), path);
  showPath([]);
}

export function showPath(places: string[]): void {
  const points = places.flatMap((place) => centres.get(place) ?? []);
  path.setAttribute("points", points.map(({ x, y }) => `${x},${y}`).join(" "));
}

/** Puts a ring on a place, and returns it. */
export function addTarget(place: string): SVGElement | undefined {
  const centre = centres.get(place);
  return centre && map.appendChild(shape("circle", { class: "target", cx: centre.x, cy: centre.y, r: "34" }));
}

function shape(tag: string, attributes: Record<string, string>): SVGElement {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}
