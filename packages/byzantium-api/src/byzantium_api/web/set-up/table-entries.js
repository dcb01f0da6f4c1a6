// What has been entered for a game under way, kept while its fields are built again.
//
// A field is known by its grid's title, that grid's place among those with the same title, and its
// own key. A field that was never changed is not kept, and so follows the set-up.

import { listed } from "../common/words.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */
/**
 * @typedef {object} Entry
 * @property {string} title Its grid's.
 * @property {number} row
 * @property {string | null} name Null if even that is a secret.
 * @property {string | boolean} value
 */

/** @param {Control} control @returns {control is HTMLInputElement} */
const isTick = (control) => control.type === "checkbox";

export class Entries {
  /** @type {Map<string, Entry>} */
  #kept = new Map();

  /**
   * Keep each change under `root`. One inside a `data-together` keeps all that is in there.
   * @param {HTMLElement} root
   */
  constructor(root) {
    this.root = root;
    /** @param {Event} event */
    const keep = ({ target }) => {
      if (!(target instanceof Element)) return;
      const changed = target.closest("[data-together]") ?? target;
      for (const { id, control, entry } of this.#fields()) {
        if (changed.contains(control)) this.#kept.set(id, entry);
      }
    };
    root.addEventListener("input", keep);
    root.addEventListener("change", keep);
  }

  /** How many grids with this title have entries. @param {string} title */
  rows(title) {
    const entries = [...this.#kept.values()].filter((entry) => entry.title === title);
    return Math.max(0, ...entries.map(({ row }) => row + 1));
  }

  /**
   * Run `build`, which replaces the fields, and put the entries back in them.
   * @param {() => void} build
   * @returns {string[]} Words for the entries that the new fields cannot take. These stay kept.
   */
  across(build) {
    const folds = () => [...this.root.querySelectorAll("details")];
    const titleOf = (/** @type {Element} */ fold) => fold.firstElementChild?.textContent;
    // A fold inside another holds a hand, which must not come open unasked.
    const outer = folds().filter((fold) => fold.parentElement === this.root);
    const open = new Set(outer.filter((fold) => fold.open).map(titleOf));
    build();
    for (const fold of folds()) fold.open = open.has(titleOf(fold));

    const left = new Map(this.#kept);
    for (const { id, control } of this.#fields()) {
      const entry = left.get(id);
      if (entry && put(control, entry.value)) left.delete(id);
    }
    const unused = [...left.values()].filter(({ value }) => value && value !== "0");
    const titles = [...new Set(unused.map(({ title }) => title))];
    return titles.map((title) => {
      const names = unused.flatMap((each) => (each.title === title && each.name) || []);
      return names.length ? `${title} (${listed([...new Set(names)])})` : title;
    });
  }

  *#fields() {
    /** @type {Map<string, number>} */
    const seen = new Map();
    for (const grid of this.root.querySelectorAll(".grid")) {
      const title = grid.getAttribute("aria-label") ?? "";
      const row = seen.get(title) ?? 0;
      seen.set(title, row + 1);
      for (const field of grid.querySelectorAll("[data-key]")) {
        const control = /** @type {Control} */ (field.querySelector("input, select"));
        const label = control.closest("label")?.firstChild?.textContent ?? "";
        const name = grid.closest("[data-secret]") ? null : label;
        const value = isTick(control) ? control.checked : control.value;
        const id = JSON.stringify([title, row, field.getAttribute("data-key")]);
        yield { id, control, entry: { title, row, name, value } };
      }
    }
  }
}

/**
 * Give a control a value, and say whether it could take it.
 * @param {Control} control
 * @param {string | boolean} value
 */
function put(control, value) {
  const isMenu = control instanceof HTMLSelectElement;
  if (isMenu && ![...control.options].some((option) => option.value === value)) return false;
  if (isTick(control)) control.checked = value === true;
  else control.value = String(value);
  return true;
}
