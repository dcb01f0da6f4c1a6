// The map on the page. Things on it go by keys such as `place:athens` or `pawn:freydis`.

import { photoSwitch } from "../editor/underlay.js";
import { button, element, fill, shape } from "../common/dom.js";
import { drawBadges } from "./badges.js";
import { Camera } from "./camera.js";
import { listen } from "./gestures.js";
import { ring, trail } from "./overlays.js";
import { zoomButtons } from "./zoom.js";

const KINDS = ["force", "city", "place"];
/** A tap this many pixels from the middle of something on offer still picks it. */
const NEAR = 22;
/** Badges keep their size on the screen, so the map under them may be this small. */
const LEAST_WITH_BADGES = 0.2;
/** Each name on the map has an outline, which is a text of its own. */
const NAMES = "text[aria-hidden]";
const HELP = "Map. Arrow keys pan, plus and minus zoom, and 0 shows all of it.";

const pointAt = ({ dataset }) => ({ x: Number(dataset.x), y: Number(dataset.y) });

function pointsAlong(text) {
  const { x, y, width, height } = text.getBBox();
  return [0.15, 0.5, 0.85].map((share) => ({ x: x + share * width, y: y + height / 2 }));
}

function midmostFirst(points) {
  const remoteness = ({ x, y }) =>
    points.reduce((sum, other) => sum + Math.hypot(other.x - x, other.y - y), 0);
  return points
    .map((point) => ({ ...point, remoteness: remoteness(point) }))
    .sort((one, other) => one.remoteness - other.remoteness);
}

export class Board {
  #picture = null;
  #offered = [];
  #numbered = [];
  #badges = shape("g", { class: "badges", "aria-hidden": true });
  #traces = shape("g", { class: "traces", "aria-hidden": true });
  #peek = element("div.peek");

  /** `onPick` gets the key of what was tapped, and whether it is on offer. See `Camera`. */
  constructor(scales, onPick) {
    this.frame = element("div.frame", { tabindex: 0, role: "group", "aria-label": HELP });
    this.camera = new Camera(this.frame, scales, () => this.#drawBadges());
    listen(this.frame, this.camera, (event) => this.#tap(event, onPick));
    const controls = zoomButtons(this.camera);
    controls.prepend(photoSwitch(this.frame));
    this.node = element("section.map", {}, this.frame, controls, this.#peek);
  }

  show(picture) {
    this.#picture = picture;
    this.#numbered = [];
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

  /** Show `keys` and `others`. If they lie too far apart, the first key, or else the midmost. */
  keepInView(keys, others = []) {
    const least = this.#numbered.length ? LEAST_WITH_BADGES : this.camera.scales.smallestWhole;
    this.camera.keepInView([...this.#points(keys), ...midmostFirst(this.#points(others))], least);
  }

  #points(keys) {
    return keys.map((key) => this.pointOf(key)).filter(Boolean);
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
    this.#numbered = badges;
    this.#drawBadges();
  }

  #drawBadges() {
    if (!this.#numbered.length || !this.frame.clientWidth) return fill(this.#badges);
    const all = (selector) => [...this.frame.querySelectorAll(selector)].map(pointAt);
    const numbered = this.#numbered.map(([key, number]) => ({ key, number, ...this.pointOf(key) }));
    const { svg } = this.#picture;
    const { left, bottom } = this.node.querySelector(".zoom").getBoundingClientRect();
    const scenery = {
      places: [...all("[data-place]"), ...[...svg.querySelectorAll(NAMES)].flatMap(pointsAlong)],
      pawns: all("[data-pawn].active"),
      view: svg.viewBox.baseVal,
      buttons: new DOMPoint(left, bottom).matrixTransform(svg.getScreenCTM().inverse()),
      scale: this.camera.scale,
    };
    return fill(this.#badges, drawBadges(numbered, scenery));
  }

  /** Show what others did: their `walks`, and a ring around each of the `spots` that changed. */
  trace({ walks = [], spots = [] }) {
    fill(
      this.#traces,
      walks.map(({ path, colour }) => trail(this.#points(path), colour)),
      spots.map(({ key, loss }) => this.#points([key]).map((point) => ring(point, loss))),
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
    const points = this.#points(path);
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
