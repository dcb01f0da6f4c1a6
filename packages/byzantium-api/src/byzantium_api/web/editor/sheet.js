// The sheet on the page: the photo, the draft over it, and the camera that looks at them.

import { Camera } from "../map/camera.js";
import { element, fill, shape } from "../common/dom.js";
import { drawRing, drawRoads, drawTiles, drawWords, placed, removeOverlaps } from "./drawing.js";
import { SHEET_SIDE, apart, onSheet, spacingOf, stepNear, tileNear } from "./geometry.js";
import { tileOf } from "./tiles.js";
import { imageOf } from "./underlay.js";

/** @import { Draft } from "./draft.js" */
/** @import { Spot } from "./tools.js" */
/** @import { Mistake, Pieces, Point, Tile } from "./types.js" */

/** In pixels: how far from a tile a finger may land, if no other tile is as near. */
const FINGER = 22;
const HELP = "The sheet. Arrow keys move the crosshair, and Enter uses the tool there.";

export class Sheet {
  #ground = shape("g");
  #track = shape("g");
  #marks = shape("g");
  #aim = shape("g");
  /** Whatever is in it is in the board's coordinates. @type {SVGGElement} */
  #layers = shape("g", {}, this.#ground, this.#track, this.#marks, this.#aim);
  #groundKey = "";
  #spacing = 1;
  /** @type {unknown} */
  #drawn = null;
  /** @type {Point | undefined} */
  #roadEnd;
  /** Where the mouse or the keyboard's crosshair is. @type {Point | null} */
  cursor = null;

  /** @param {Draft} draft @param {Pieces} pieces */
  constructor(draft, pieces) {
    this.draft = draft;
    this.pieces = pieces;
    this.svg = shape("svg", { "aria-hidden": true }, this.#layers);
    /** @type {HTMLElement} */
    this.frame = element(
      "div.frame",
      { tabindex: 0, role: "application", "aria-label": HELP },
      this.svg,
    );
    /** @type {HTMLElement} */
    this.node = element("section.sheet", {}, this.frame);
    this.camera = new Camera(this.frame, { smallestWhole: 0, readable: 0 });
  }

  /** The camera's units to one of the board's, whose own may be of any size. */
  get #scale() {
    return SHEET_SIDE / Math.max(this.draft.sheet.width, this.draft.sheet.height);
  }

  /** Tiles are drawn smaller over a photo, so that the printed ones show around them. */
  get #unit() {
    return this.#spacing / (this.draft.photo ? 78 : 52);
  }

  /** The board's units to one pixel. */
  get pixel() {
    return 1 / (this.#layers.getScreenCTM()?.a ?? 1);
  }

  get middle() {
    const { x, y, width, height } = this.draft.sheet;
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** @param {{ clientX: number, clientY: number }} event @returns {Point} */
  pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.#layers.getScreenCTM()?.inverse(),
    );
    return { x, y };
  }

  /** @param {Point} exact @returns {Spot} */
  spotAt(exact) {
    const { board, sheet } = this.draft;
    const point = onSheet(sheet, exact);
    const reach = Math.max(21 * this.#unit, Math.min(FINGER * this.pixel, 0.45 * this.#spacing));
    const step = stepNear(board, point, reach);
    const tile = tileNear(board, point, reach);
    // Between close tiles the road is short, and must still be there to click.
    const ends = step ? [step.from, step.to].flatMap((id) => tileOf(board, id) ?? []) : [];
    const isBetween =
      tile && ends.includes(tile) && apart(tile, point) > 0.4 * apart(ends[0], ends[1]);
    return { point, step, tile: isBetween ? undefined : tile };
  }

  /** @param {Point} point */
  keepInView({ x, y }) {
    const { sheet } = this.draft;
    this.camera.keepInView([{ x: (x - sheet.x) * this.#scale, y: (y - sheet.y) * this.#scale }]);
  }

  /** @param {Mistake[]} mistakes @param {Tile | undefined} roadEnd */
  draw(mistakes, roadEnd) {
    const { board, sheet, photo } = this.draft;
    const groundKey = JSON.stringify([sheet, photo, board.backdrop]);
    const isNewGround = groundKey !== this.#groundKey;
    if (isNewGround) this.#drawGround((this.#groundKey = groundKey));
    if (isNewGround || board !== this.#drawn) {
      this.#drawn = board;
      this.#spacing = spacingOf(board, sheet);
      fill(this.#track, drawRoads(board, this.#unit), drawTiles(board, this.pieces, this.#unit));
    }
    // While a road is being laid, words would cover the part of the photo that comes next.
    this.#drawMarks(mistakes, !roadEnd);
    this.#roadEnd = roadEnd;
    this.aimAt(this.cursor);
  }

  /**
   * Move the crosshair, and the line that shows where the road would go.
   * @param {Point | null} cursor
   */
  aimAt(cursor) {
    this.cursor = cursor;
    const from = this.#roadEnd;
    fill(
      this.#aim,
      this.draft.roadEnd && drawRing("road-end", this.draft.roadEnd, this.#unit),
      from &&
        cursor &&
        shape("path", { class: "next", d: `M${from.x} ${from.y} ${cursor.x} ${cursor.y}` }),
      cursor &&
        shape("path", {
          class: "crosshair",
          d: "M-18 0h12m12 0h12M0-18v12m0 12v12",
          transform: placed(cursor, this.pixel),
        }),
    );
  }

  /** @param {Mistake[]} mistakes @param {boolean} withWords */
  #drawMarks(mistakes, withWords) {
    const { board, selected } = this.draft;
    const faults = mistakes.flatMap(({ tile: id, text }) => {
      const tile = tileOf(board, id);
      return tile ? [{ tile, text }] : [];
    });
    const rings = faults.map(({ tile }) => drawRing("faulty", tile, this.#unit));
    fill(this.#marks, selected && drawRing("selected", selected, this.#unit), rings);
    if (!withWords) return;
    const isSelected = (/** @type {{ tile: Tile }} */ { tile }) => Number(tile === selected);
    const words = faults
      .toSorted((one, other) => isSelected(other) - isSelected(one))
      .map(({ tile, text }) => drawWords(text, tile, this.middle, this.#unit, this.#scale));
    this.#marks.append(...words);
    removeOverlaps(words);
  }

  /** @param {string} key */
  async #drawGround(key) {
    const { board, sheet, photo } = this.draft;
    const scale = this.#scale;
    this.#layers.setAttribute("transform", `scale(${scale}) translate(${-sheet.x} ${-sheet.y})`);
    this.camera.attach(this.svg, { width: sheet.width * scale, height: sheet.height * scale });
    const image = photo && (await imageOf(photo));
    const paper = shape("rect", { class: "paper", ...sheet });
    if (key === this.#groundKey)
      fill(this.#ground, paper, image || (board.backdrop && this.pieces.coast()));
  }
}
