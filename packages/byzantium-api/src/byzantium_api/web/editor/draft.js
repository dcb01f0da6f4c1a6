// The board that is being edited, and its history. Every change is stored at once.

import { sheetFor } from "./geometry.js";
import { storeBoard } from "./library.js";
import { deletePhoto } from "./photos.js";
import { reportStorage } from "./storage-warning.js";
import { amend, tileOf } from "./tiles.js";

/** @import { Board, Kept, Photo, Tile } from "./types.js" */

/**
 * What Undo goes back to. `selected` is the tile that the panel shows, and `roadEnd` the one that
 * the next tile will be joined to.
 * @typedef {{ board: Board, selected: string | null, roadEnd: string | null }} Moment
 */

/** It fires `change` whenever there is something new to draw. */
export class Draft extends EventTarget {
  /** @type {Moment[]} */
  #past = [];
  /** @type {Moment[]} */
  #future = [];
  /** @type {Moment} */
  #now;
  /** @type {unknown} */
  #run = null;

  /** @param {Kept} kept */
  constructor({ key, board, sheet, photo }) {
    super();
    this.key = key;
    this.sheet = sheet;
    this.photo = photo;
    this.#now = { board, selected: null, roadEnd: null };
  }

  get board() {
    return this.#now.board;
  }

  get selected() {
    return tileOf(this.board, this.#now.selected);
  }

  get roadEnd() {
    return tileOf(this.board, this.#now.roadEnd);
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * Changes in a row that give the same `run`, such as the letters of a name, are undone together.
   * @param {Partial<Moment>} changes @param {unknown} run
   */
  change(changes, run = null) {
    if (changes.board && changes.board !== this.board) {
      if (!run || run !== this.#run) this.#past.push(this.#now);
      this.#future = [];
    }
    this.#go({ ...this.#now, ...changes }, run);
  }

  /**
   * Change a tile's fields, and select it.
   * @param {Tile} tile @param {Partial<Tile>} fields @param {unknown} run
   */
  amend(tile, fields, run = null) {
    this.replace(tile, amend(this.board, tile, fields), run);
  }

  /**
   * Take a board on which a tile has changed, perhaps in its id, and select it.
   * @param {Tile} tile @param {Board} board @param {unknown} run
   */
  replace(tile, board, run = null) {
    const { id } = board.tiles[this.board.tiles.indexOf(tile)];
    this.change({ board, selected: id, ...(tile === this.roadEnd && { roadEnd: id }) }, run);
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /**
   * The old photo is deleted, so this cannot be undone.
   * @param {Photo | null} photo
   */
  async setPhoto(photo) {
    const old = this.photo;
    this.photo = photo;
    if (photo) this.sheet = sheetFor(this.board, photo);
    this.#store();
    this.dispatchEvent(new Event("change"));
    await deletePhoto(old).finally(reportStorage);
  }

  /**
   * Take over what another tab has stored.
   * @param {Kept} kept
   */
  follow({ board, sheet, photo }) {
    Object.assign(this, { sheet, photo });
    this.#past.push(this.#now);
    this.#future = [];
    this.#now = { ...this.#now, board };
    this.#go(this.#now, null);
  }

  /** @param {Moment[]} from @param {Moment[]} to */
  #travel(from, to) {
    const moment = from.pop();
    if (!moment) return;
    to.push(this.#now);
    this.#go(moment, null);
  }

  /** @param {Moment} moment @param {unknown} run */
  #go(moment, run) {
    const isEdited = moment.board !== this.board;
    this.#now = moment;
    this.#run = run;
    if (isEdited) this.#store();
    this.dispatchEvent(new Event("change"));
  }

  #store() {
    const { key, board, sheet, photo } = this;
    storeBoard({ key, board, sheet, photo });
    reportStorage();
  }
}
