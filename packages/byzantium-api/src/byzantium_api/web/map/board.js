// The map on the page. Things on it go by keys such as `place:athens` or `pawn:freydis`.

import { photoSwitch } from "../editor/underlay.js";
import { button, element, fill, shape } from "../common/dom.js";
import { Camera } from "./camera.js";
import { listen } from "./gestures.js";
import { badge, ring, trail } from "./overlays.js";
import { zoomButtons } from "./zoom.js";

const KINDS = ["force", "city", "place"];
/** A tap this many pixels from the middle of something on offer still picks it. */
const NEAR = 22;
const HELP = "Map. Arrow keys pan, plus and minus zoom, and 0 shows all of it.";

const pointAt = ({ dataset }) => ({ x: Number(dataset.x), y: Number(dataset.y) });

export class Board {
  #picture = null;
  #offered = [];
  #badges = shape("g", { class: "badges", "aria-hidden": true });
  #traces = shape("g", { class: "traces", "aria-hidden": true });
  #peek = element("div.peek");

  /** `onPick` gets the key of what was tapped, and whether it is on offer. See `Camera`. */
  constructor(scales, onPick) {
    this.frame = element("div.frame", { tabindex: 0, role: "group", "aria-label": HELP });
    this.camera = new Camera(this.frame, scales);
    listen(this.frame, this.camera, (event) => this.#tap(event, onPick));
    const controls = zoomButtons(this.camera);
    controls.prepend(photoSwitch(this.frame));
    this.node = element("section.map", {}, this.frame, controls, this.#peek);
  }

  show(picture) {
    this.#picture = picture;
    picture.sheet.querySelector("[data-city], [data-pawn]").before(this.#traces);
    picture.sheet.append(this.#badges);
    this.peek(null);
    fill(this.frame, picture.svg);
    this.camera.attach(picture.svg, picture.size);
  }

  find(key) {
    const [kind, id] = key.split(":");
    return this.frame.querySelector(`[data-${kind}="${CSS.escape(id)}"]`);
  }

  pointOf(key) {
    const node = this.find(key);
    return node && pointAt(node);
  }

  keepInView(keys) {
    this.camera.keepInView(keys.map((key) => this.pointOf(key)).filter(Boolean));
  }

  showWhole() {
    const { width, height } = this.#picture.size;
    this.camera.keepInView([
      { x: 0, y: 0 },
      { x: width, y: height },
    ]);
  }

  /** Light up what can be picked. Each of `badges` is a key and the number that its button bears. */
  offer(keys, badges = []) {
    this.#offered = keys;
    this.mark("offered", keys);
    const places = badges.length
      ? [...this.frame.querySelectorAll("[data-place]")].map(pointAt)
      : [];
    const drawn = badges.map(([key, number]) => badge(key, number, this.pointOf(key), places));
    fill(this.#badges, drawn);
  }

  /** Show what others did: their `walks`, and a ring around each of the `spots` that changed. */
  trace({ walks = [], spots = [] }) {
    const points = (keys) => keys.map((key) => this.pointOf(key)).filter(Boolean);
    fill(
      this.#traces,
      walks.map(({ path, colour }) => trail(points(path), colour)),
      spots.map(({ key, loss }) => points([key]).map((point) => ring(point, loss))),
    );
  }

  /** Lay a place's card over the map, for screens on which the tabs are out of sight. */
  peek(card) {
    const close = button("×", () => this.peek(null), { "aria-label": "Close the card" });
    fill(this.#peek, card && [close, card]);
  }

  /** Give a class to just these things. */
  mark(name, keys) {
    for (const node of this.frame.querySelectorAll(`.${name}`)) node.classList.remove(name);
    for (const key of keys) this.find(key)?.classList.add(name);
  }

  /** Walk a piece through the places on `path`, taking `pace` milliseconds for each step. */
  async walk({ piece, path }, pace) {
    const points = path.map((key) => this.pointOf(key)).filter(Boolean);
    const node = this.find(piece);
    if (!node || points.length < 2) return;
    this.camera.keepInView(points);
    const [origin] = points;
    const frames = points.map(({ x, y }) => ({
      transform: `translate(${x - origin.x}px, ${y - origin.y}px)`,
    }));
    const duration = pace * Math.max(points.length - 1, 2);
    node.animate(frames, { duration, fill: "forwards", easing: "ease-in-out" });
    // Not the animation's own promise, which waits for as long as the tab is hidden.
    await new Promise((resolve) => setTimeout(resolve, duration));
  }

  #tap({ clientX, clientY, detail }, onPick) {
    if (!this.#picture) return;
    const under = document.elementsFromPoint(clientX, clientY).flatMap((node) =>
      KINDS.flatMap((kind) => {
        const badged = node.closest("[data-badge]")?.dataset.badge;
        if (badged) return [badged];
        const id = node.closest(`[data-${kind}]`)?.dataset[kind];
        return id ? [`${kind}:${id}`] : [];
      }),
    );
    const distance = (key) => {
      const spot = DOMPoint.fromPoint(this.pointOf(key));
      const { x, y } = spot.matrixTransform(this.#picture.svg.getScreenCTM());
      return Math.hypot(x - clientX, y - clientY);
    };
    const near = this.#offered.filter((key) => this.find(key) && distance(key) < NEAR);
    const offered =
      under.find((key) => this.#offered.includes(key)) ??
      near.sort((one, other) => distance(one) - distance(other))[0];
    // The second half of a double click would land on the next decision's choices.
    if (offered && detail < 2) onPick(offered, true);
    else if (!offered)
      onPick(
        under.find((key) => key.startsWith("place:")),
        false,
      );
  }
}
