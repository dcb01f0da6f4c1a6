// The controls that seat, rename and replace the people in a room.

import { playerName } from "../storage/preferences.js";
import { ask } from "../common/dialogs.js";
import { button, element, select } from "../common/dom.js";
import { explained } from "../common/fields.js";
import { playerKind } from "../common/words.js";

/** @import { Table } from "./room.js" */

/** The field for a person's name. It takes a seat, or changes the name of one who has a seat. */
export class NameField {
  /** @type {HTMLInputElement} */
  #input = element("input", { type: "text", maxlength: 40, required: true });
  #change = button("Change", () => this.#rename(), { "aria-label": "Change name" });
  /** @type {string | null | undefined} The name that the field was last filled with. */
  #shown;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    const label = element("label", {}, element("b", {}, "Your name"), this.#input);
    /** @type {HTMLElement} */
    this.node = element("div.name", {}, label, this.#change);
    this.#input.addEventListener("keydown", ({ key }) => key === "Enter" && this.#rename());
  }

  /** Follow the room, without losing what is being typed. */
  draw() {
    const { players, seat } = this.#table.room;
    const name = seat && players[seat].name;
    if (name !== this.#shown) this.#input.value = name ?? playerName.value;
    this.#shown = name;
    this.#change.hidden = !seat;
    return this.node;
  }

  /** @param {string} seat */
  joinButton(seat) {
    const join = () => this.#withName((name) => this.#table.join(seat, name));
    const label = `Take this seat: ${this.#table.seatOf(seat).name}`;
    return button("Take this seat", join, { class: "primary", "aria-label": label });
  }

  #rename() {
    if (this.#table.room.seat) this.#withName((name) => this.#table.request("rename", { name }));
  }

  /** @param {(name: string) => void} use */
  #withName(use) {
    this.#input.value = this.#input.value.trim();
    if (!this.#input.reportValidity()) return;
    playerName.value = this.#input.value;
    use(this.#input.value);
  }
}

/**
 * The button that gives a free or opened seat to a bot.
 * @param {Table} table
 * @param {string} seat
 */
export function botButton(table, seat) {
  const { name } = table.seatOf(seat);
  /** @type {{ name: string }[]} */
  const bots = table.catalogue.bots;
  async function choose() {
    const options = bots.map((bot) => [bot.name, playerKind(bot.name)]);
    const menu = select(options, "greedy");
    const field = explained(name, "The bot plays this seat for the whole game.", menu);
    if (await ask("Give this seat to a bot?", field, "Give it")) {
      await table.request("fill", { seat, bot: menu.value });
    }
  }
  return button("Give to a bot", choose, { "aria-label": `Give to a bot: ${name}` });
}

/**
 * The button that asks to open someone else's seat during play.
 * @param {Table} table
 * @param {string} seat
 */
export function replaceButton(table, seat) {
  const text = `Ask to replace ${table.room.players[seat].name}`;
  return button(text, () => table.request("open", { seat }));
}
