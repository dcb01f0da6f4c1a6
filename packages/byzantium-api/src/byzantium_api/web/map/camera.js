// Which part of the map is in view. Points are `{ x, y }` in the drawing's own units.

const CLOSEST = 2;
/** In pixels. The zoom buttons lie along the top. */
const MARGINS = { x: 32, y: 60 };

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Camera {
  #svg = null;
  #size = null;
  #centre = null;
  /** The scale that the player chose, if any. */
  #chosen = null;
  #usual = {};
  #scale = 0;
  #subject = [];

  /**
   * `scales` are in pixels per unit. The whole map is shown if it fits at `smallestWhole`, and
   * otherwise a part of it at `readable`.
   */
  constructor(frame, scales) {
    Object.assign(this, { frame, scales });
    new ResizeObserver(() => this.keepInView(this.#subject)).observe(frame);
  }

  attach(svg, size) {
    this.#svg = svg;
    this.#size = size;
    this.#centre ??= { x: size.width / 2, y: size.height / 2 };
    this.#aim(this.#centre, this.#scale || this.#preferred);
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

  /** Move as little as it takes to show these points, and zoom out only if they need it. */
  keepInView(points) {
    this.#subject = points;
    if (!this.#svg) return;
    let scale = Math.max(this.#preferred, this.#whole);
    const centre = { ...this.#centre };
    const axes = points.length
      ? [
          ["x", "clientWidth"],
          ["y", "clientHeight"],
        ]
      : [];
    const spans = axes.map(([axis, side]) => {
      const values = points.map((point) => point[axis]);
      const room = Math.max(this.frame[side] - 2 * MARGINS[axis], 1);
      return { axis, room, low: Math.min(...values), high: Math.max(...values) };
    });
    for (const { room, low, high } of spans) scale = Math.min(scale, room / (high - low));
    for (const { axis, room, low, high } of spans) {
      const reach = room / scale / 2;
      const inView = high - reach <= centre[axis] && centre[axis] <= low + reach;
      if (!inView) centre[axis] = (low + high) / 2;
    }
    this.#aim(centre, scale);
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
