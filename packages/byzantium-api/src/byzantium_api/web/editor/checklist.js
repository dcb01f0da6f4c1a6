// What the server finds wrong with the draft, and what it still lacks.

import battle from "../battle/game.js";
import { UserError, checkFile } from "../common/api.js";
import { button, element, fill } from "../common/dom.js";
import { listed } from "../common/words.js";
import { isUnnamed, lay, tileOf, titleOf } from "./tiles.js";

/** @import { Draft } from "./draft.js" */
/** @import { Board, Character, Mistake, Tile } from "./types.js" */
/** @typedef {{ mistakes: Mistake[], missing: string[] }} Verdict */

/** After a change, so that a drag or a word is checked once. */
const PAUSE_MS = 200;

/** @param {string} text */
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {Board} board @returns {Promise<Verdict>} */
async function judge(board) {
  // With no tile at all, the server would say only that.
  const [sent] = board.tiles.length ? [board] : lay(board, { x: 0, y: 0 });
  /** @type {Verdict} */
  const verdict = { mistakes: [], missing: [] };
  for (const { field, message } of (await checkFile(JSON.stringify(sent))).mistakes) {
    const [, place, part] = field?.match(/^tiles\[(\d+)\](?:\.(name|landmark|history))?/) ?? [];
    const words = message.replace(/ \(in '\w+'\)$/, "");
    if (field === "roads" && !board.roads.length) verdict.missing.unshift("A road");
    else if (words.startsWith("needs ")) verdict.missing.push(capitalised(words.slice(6)));
    else {
      const subject = place ? part : field;
      const text = `${capitalised(subject ? `${subject}: ${words}` : words)}.`;
      verdict.mistakes.push({ tile: board.tiles[place]?.id ?? "", text });
    }
  }
  return verdict;
}

/** @param {string} name A class. @param {string} title @param {unknown[]} items */
function list(name, title, items) {
  const rows = items.map((item) => element("li", {}, item));
  return rows.length > 0 && [element("h2", {}, title), element(`ul.${name}`, {}, rows)];
}

/** It fires `change` when a verdict comes. */
export class Checklist extends EventTarget {
  node = element("section.checklist", { "aria-label": "Checks" });
  /** @type {Verdict} */
  verdict = { mistakes: [], missing: [] };
  /** @type {Board | null} */
  #board = null;
  #timer = 0;

  /** @param {Draft} draft @param {Character[]} characters @param {(tile: Tile) => void} show */
  constructor(draft, characters, show) {
    super();
    this.draft = draft;
    this.characters = characters;
    this.show = show;
  }

  /** Have the draft checked, if its board has changed. */
  update() {
    if (this.#board === this.draft.board) return;
    this.#board = this.draft.board;
    this.node.setAttribute("aria-busy", true);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(this.draft.board), PAUSE_MS);
  }

  /** @param {Board} board */
  async #check(board) {
    const answer = await judge(board).catch((error) => {
      if (error instanceof UserError) return error;
      throw error;
    });
    if (board !== this.#board) return;
    const hasFailed = answer instanceof UserError;
    this.verdict = hasFailed ? { mistakes: [], missing: [] } : answer;
    fill(this.node, hasFailed ? this.#failure(answer) : this.#lists(board));
    this.node.setAttribute("aria-busy", false);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Error} error */
  #failure({ message }) {
    const again = button("Check again", () => this.#check(this.draft.board));
    return [
      element("h2", {}, "Not checked"),
      element("p", {}, `${message} You can go on working.`),
      again,
    ];
  }

  /** @param {Board} board */
  #lists(board) {
    const isValid = !this.verdict.mistakes.length && !this.verdict.missing.length;
    const isReady = isValid && battle.seatsOn(board).every((seat) => board.starts[seat]);
    const unplaced = this.characters.filter(({ id }) => !board.starts[id]);
    const unnamed = board.tiles.filter(isUnnamed).map((tile) => titleOf(board, tile));
    const missing = [
      ...this.verdict.missing,
      ...unplaced.map(({ name }) => `A start for ${name}`),
      ...(unnamed.length ? [`A name for ${listed(unnamed)}`] : []),
    ];
    const play = element("a.button.primary", { href: `#board/${this.draft.key}` }, "Play on it");
    const mistakes = this.verdict.mistakes.map(({ tile: id, text }) => {
      const tile = tileOf(board, id);
      return [tile && button(titleOf(board, tile), () => this.show(tile)), text];
    });
    return [
      isReady && element("div.row", {}, element("h2.ready", {}, "Ready to play"), play),
      list("mistakes", "To mend", mistakes),
      list("missing", isReady ? "You may still add" : "Still missing", missing),
    ];
  }
}
