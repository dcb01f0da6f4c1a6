// Which part of the map is in view. Points are `{ x, y }` in the drawing's own units.

const CLOSEST = 2;
const AXES = [
  { axis: "x", length: "clientWidth", sides: ["Left", "Right"] },
  { axis: "y", length: "clientHeight", sides: ["Top", "Bottom"] },
];

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Camera {
  #svg = null;
  #size = null;
  #centre = null;
  /** The scale that the player chose, if any. */
  #chosen = null;
  #usual = {};
  #scale = 0;
  #subject = [[]];

  /**
   * `scales` are in pixels per unit. The whole map is shown if it fits at `smallestWhole`, and
   * otherwise a part of it at `readable`. `onFramed` hears of each change but a drag.
   */
  constructor(frame, scales, onFramed = () => {}) {
    Object.assign(this, { frame, scales, onFramed });
    new ResizeObserver(() => this.keepInView(...this.#subject)).observe(frame);
  }

  attach(svg, size) {
    this.#svg = svg;
    this.#size = size;
    this.#centre ??= { x: size.width / 2, y: size.height / 2 };
    this.#aim(this.#centre, this.#scale || this.#preferred);
  }

  get scale() {
    return this.#scale;
  }

  get #whole() {
    const { clientWidth, clientHeight } = this.frame;
    return Math.min(clientWidth / this.#size.width, clientHeight / this.#size.height);
  }

  get #preferred() {
    // Judged once for each width, or a panel that grows by a line could make the map jump.
    const width = this.frame.clientWidth;
    if (this.#usual.width !== width) {
      const { smallestWhole, readable } = this.scales;
      this.#usual = { width, scale: this.#whole < smallestWhole ? readable : 0 };
    }
    return this.#chosen ?? this.#usual.scale;
  }

  /**
   * Move as little as it takes to show these points, and zoom out only if they need it. If they
   * need a scale under `least`, show the first with as many of its nearest as can be read.
   */
  keepInView(points, least = 0) {
    this.#subject = [points, least];
    if (!this.#svg) return;
    const fits = Math.max(this.#scaleFor(points), this.#whole) >= least;
    const shown = fits ? points : this.#nearest(points);
    const scale = Math.max(Math.min(this.#preferred, this.#scaleFor(shown)), this.#whole);
    const centre = { ...this.#centre };
    for (const { axis, room, shift, low, high } of shown.length ? this.#spans(shown) : []) {
      const middle = centre[axis] + shift / scale;
      const reach = room / scale / 2;
      const inView = high - reach <= middle && middle <= low + reach;
      if (!inView) centre[axis] = (low + high) / 2 - shift / scale;
    }
    this.#aim(centre, scale);
    this.onFramed();
  }

  /** On each axis: the points' extent, and the pixels inside the frame's `scroll-padding`. */
  #spans(points) {
    const style = getComputedStyle(this.frame);
    return AXES.map(({ axis, length, sides }) => {
      const [before, after] = sides.map((side) => parseFloat(style[`scrollPadding${side}`]) || 0);
      const values = points.map((point) => point[axis]);
      return {
        axis,
        room: Math.max(this.frame[length] - before - after, 1),
        shift: (before - after) / 2,
        low: Math.min(...values),
        high: Math.max(...values),
      };
    });
  }

  #scaleFor(points) {
    if (!points.length) return Infinity;
    return Math.min(...this.#spans(points).map(({ room, low, high }) => room / (high - low)));
  }

  /** The first point and those that fit with it. One that stands alone gives way to the next. */
  #nearest([first, ...others]) {
    const distance = ({ x, y }) => Math.hypot(x - first.x, y - first.y);
    const shown = [first];
    for (const point of others.sort((one, other) => distance(one) - distance(other))) {
      if (this.#scaleFor([...shown, point]) >= this.scales.readable) shown.push(point);
    }
    return shown.length > 1 || !others.length ? shown : this.#nearest(others);
  }

  /** Drag the map by so many pixels. */
  pan(dx, dy) {
    const { x, y } = this.#centre;
    this.#aim({ x: x - dx / this.#scale, y: y - dy / this.#scale }, this.#scale);
  }

  /** Zoom about a spot, given in pixels from the middle of the frame. */
  zoom(factor, dx = 0, dy = 0) {
    const scale = clamp(this.#scale * factor, this.#whole, Math.max(CLOSEST, this.#whole));
    const shift = 1 / this.#scale - 1 / scale;
    this.#chosen = scale > this.#whole ? scale : 0;
    this.#aim({ x: this.#centre.x + dx * shift, y: this.#centre.y + dy * shift }, scale);
    this.onFramed();
  }

  #aim(centre, wanted) {
    if (!this.#whole) return; // The frame is not laid out yet.
    const scale = Math.max(wanted, this.#whole);
    const width = this.frame.clientWidth / scale;
    const height = this.frame.clientHeight / scale;
    const within = (value, seen, all) =>
      seen >= all ? all / 2 : clamp(value, seen / 2, all - seen / 2);
    const x = within(centre.x, width, this.#size.width);
    const y = within(centre.y, height, this.#size.height);
    this.#centre = { x, y };
    this.#scale = scale;
    this.frame.style.setProperty("--scale", scale);
    this.#svg.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
  }
}
