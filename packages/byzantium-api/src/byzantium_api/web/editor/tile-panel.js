// The selected tile: its kind, name and card, the starts on it, and its roads.

import { button, element, fill, select } from "../common/dom.js";
import { folded } from "../common/fields.js";
import { compass } from "./geometry.js";
import { cut, direct, neighbours } from "./roads.js";
import { cardOf, isCity, mark, setStart, tileOf, titleOf } from "./tiles.js";
import { erase } from "./tools.js";
import { KINDS } from "./types.js";

/** @import { Draft } from "./draft.js" */
/** @import { Way } from "./roads.js" */
/** @import { Pieces, Tile } from "./types.js" */

const WAYS = [
  ["both", "Both ways"],
  ["out", "One way, out"],
  ["in", "One way, in"],
];

/**
 * Typed or pasted text as a board holds it: on one line, or null.
 * @param {string} text
 */
export const oneLine = (text) => text.replace(/\s+/g, " ").trim() || null;

/** @param {string} name @param {HTMLElement} control */
export const labelled = (name, control) =>
  element("label.named", {}, element("span", {}, name), control);

/**
 * @param {string} name @param {string[][]} options @param {string} chosen
 * @param {(value: any) => void} choose
 */
function menu(name, options, chosen, choose) {
  const node = select(options, chosen, { "aria-label": name, onchange: () => choose(node.value) });
  return node;
}

export class TilePanel {
  /** @type {HTMLElement} */
  node = element("section.tile-panel", { "aria-label": "Selected tile" });
  #title = element("h2");
  #isTyping = false;
  /** @type {unknown[]} */
  #drawn = [];

  /** @param {Draft} draft @param {Pieces} pieces */
  constructor(draft, pieces) {
    this.draft = draft;
    this.pieces = pieces;
  }

  draw() {
    const { board, selected: tile } = this.draft;
    const isSame = this.#drawn[0] === board && this.#drawn[1] === tile;
    this.#drawn = [board, tile];
    this.node.hidden = !tile;
    if (!tile || isSame) return;
    fill(this.#title, titleOf(board, tile));
    if (this.#isTyping) return;
    const focused = this.#controls().findIndex((node) => node === document.activeElement);
    const remove = button("Delete", () =>
      this.#with((now) => erase(this.draft, { point: now, tile: now })),
    );
    fill(
      this.node,
      element("header", {}, this.#title, remove),
      this.#card(tile),
      this.#kind(tile),
      this.#starts(tile),
      this.#roads(tile),
    );
    if (focused >= 0) this.#controls().at(focused)?.focus();
  }

  #controls() {
    return /** @type {HTMLElement[]} */ ([
      ...this.node.querySelectorAll("button, input, select, textarea"),
    ]);
  }

  /**
   * Typing a name changes the tile and its id, so each control asks for it afresh.
   * @param {(tile: Tile) => void} change
   */
  #with(change) {
    if (this.draft.selected) change(this.draft.selected);
  }

  /** @param {string} name @param {"name" | "landmark" | "history"} key @param {Tile} tile */
  #text(name, key, tile) {
    const oninput = () => {
      this.#isTyping = true;
      this.#with((now) => this.draft.amend(now, { [key]: oneLine(input.value) }, input));
      this.#isTyping = false;
    };
    const input =
      key === "history"
        ? element("textarea", { rows: 4, oninput })
        : element("input", { type: "text", oninput, onfocus: () => input.select() });
    input.value = tile[key] ?? "";
    return labelled(name, input);
  }

  /** @param {Tile} tile */
  #card(tile) {
    if (!isCity(tile))
      return (
        (tile.name || !["mosaic", "porphyry"].includes(tile.kind)) &&
        this.#text("Name", "name", tile)
      );
    const taken = this.draft.board.tiles.map(({ name }) => name);
    const ours = this.pieces.cities.filter(
      ({ name }) => name === tile.name || !taken.includes(name),
    );
    const options = ours.map(({ id, name }) => [id, name ?? id]).toSorted();
    const chosen = ours.find(({ name, history }) => name === tile.name && history === tile.history);
    const pick = (/** @type {string} */ id) => {
      const city = ours.find((each) => each.id === id);
      if (city) this.#with((now) => this.draft.amend(now, cardOf(city)));
    };
    return [
      this.#text("Name", "name", tile),
      labelled(
        "Or pick",
        menu(
          "One of our cities",
          [["", "Ours, with its card…"], ...options],
          chosen?.id ?? "",
          pick,
        ),
      ),
      folded(
        `Its card${tile.landmark ? `: ${tile.landmark}` : ""}`,
        this.#text("Landmark", "landmark", tile),
        this.#text("History", "history", tile),
      ),
    ];
  }

  /** @param {Tile} tile */
  #kind(tile) {
    const { draft, pieces } = this;
    const choose = (/** @type {string} */ kind) =>
      this.#with((now) => draft.replace(now, mark(draft.board, now, kind, pieces.cities)));
    return labelled("Kind", menu("Kind", Object.entries(KINDS), tile.kind, choose));
  }

  /** @param {Tile} tile */
  #starts(tile) {
    const { draft, pieces } = this;
    return pieces.characters
      .filter(({ id }) => draft.board.starts[id] === tile.id)
      .map(({ id, name }) => {
        const clear = () => draft.change({ board: setStart(draft.board, id, null) });
        return element(
          "p.line",
          {},
          element("span", {}, `${name} starts here`),
          button("×", clear, { "aria-label": `Remove the start of ${name}` }),
        );
      });
  }

  /** @param {Tile} tile */
  #roads(tile) {
    const { draft } = this;
    const rows = [...neighbours(draft.board, tile.id)].map(([id, way]) => {
      const there = tileOf(draft.board, id) ?? tile;
      const name = `${compass(tile, there)}${there.name ? `, to ${there.name}` : ""}`;
      const turn = (/** @type {Way} */ chosen) =>
        this.#with((now) => draft.change({ board: direct(draft.board, now.id, id, chosen) }));
      const remove = () =>
        this.#with((now) => draft.change({ board: cut(draft.board, now.id, id) }));
      return element(
        "p.line",
        {},
        element("span", {}, name),
        menu(`Road: ${name}`, WAYS, way, turn),
        button("×", remove, { "aria-label": `Remove the road: ${name}` }),
      );
    });
    return (
      rows.length > 0 && [
        element("h3", {}, "Roads ", element("small", {}, "A direction holds from fork to fork.")),
        rows,
      ]
    );
  }
}
