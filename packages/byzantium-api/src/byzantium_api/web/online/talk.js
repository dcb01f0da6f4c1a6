// Table talk: its tab, and the latest unread line, which shows on the map.

import { newId } from "../storage/saved-games.js";
import { UserError } from "../common/api.js";
import { button, element, fill } from "../common/dom.js";

/** @import { Note, Table } from "./room.js" */

const LONGEST_LINE = 500;

export class Talk {
  #badge = element("b.unread");
  #lines = element("ol.log");
  #problem = element("p.problem", { role: "alert" });
  /** @type {HTMLInputElement} */
  #input = element("input", {
    type: "text",
    maxlength: LONGEST_LINE,
    autocomplete: "off",
    enterkeyhint: "send",
    placeholder: "Everyone can read this",
    "aria-label": "Say something",
  });
  /** @type {HTMLFormElement} */
  #form = element("form.row", {}, this.#input, element("button", {}, "Send"));
  /** @type {HTMLElement} */
  #node = element("div.talk", {}, this.#form, this.#problem, this.#lines);
  /** @type {{ text: string, key: string } | null} Kept until it is through, for an exact retry. */
  #unsent = null;
  #isInSight = false;
  #drawn = "";
  #table;

  name = ["Talk", this.#badge];
  /** @type {HTMLElement} */
  bubble = element("div.bubble", { role: "status" });

  /**
   * @param {Table} table
   * @param {number} read The room's version when the player last read the talk.
   * @param {() => void} turnTo Opens this tab.
   * @param {() => void} onRead
   */
  constructor(table, read, turnTo, onRead) {
    this.#table = table;
    this.read = read;
    this.turnTo = turnTo;
    this.onRead = onRead;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send();
    });
    // On a phone the tab can be open and yet lie below the screen.
    new IntersectionObserver((entries) => {
      this.#isInSight = entries.at(-1)?.isIntersecting ?? false;
      if (this.#isInSight) this.draw();
    }).observe(this.#lines);
  }

  draw() {
    const { notes, room } = this.#table;
    const said = notes.filter(({ type }) => type === "said");
    if (this.#isInSight && !document.hidden) this.#markRead(said);
    const unread = said.filter(({ version, seat }) => version > this.read && seat !== room.seat);
    const occasion = `${said.length} ${said.at(-1)?.version} ${unread.length} ${room.seat}`;
    if (occasion === this.#drawn) return this.#node;
    this.#drawn = occasion;
    this.#form.hidden = !room.seat;
    const lines = said.toReversed().map((note) => this.#line("li", note));
    fill(this.#lines, lines.length ? lines : element("li.note", {}, "Nobody has said anything."));
    fill(this.#badge, unread.length > 0 && `${unread.length}`);
    const latest = unread.at(-1);
    const close = () => {
      this.#markRead(said);
      this.draw();
    };
    fill(
      this.bubble,
      latest && [
        button(this.#line("span", latest), () => this.#show(), { title: "Read and answer" }),
        button("×", close, { "aria-label": "Mark as read" }),
      ],
    );
    return this.#node;
  }

  /** @param {Note[]} said */
  #markRead(said) {
    const latest = said.at(-1)?.version ?? 0;
    if (latest === this.read) return;
    this.read = latest;
    this.onRead();
  }

  /**
   * @param {string} tag
   * @param {Note} note
   */
  #line(tag, { seat, name, text }) {
    const { colour, name: seatName } = this.#table.seatOf(seat);
    // The seat is named too, because anyone may call themselves anything.
    const who = element("b", {}, element("bdi", {}, name), ` (${seatName}): `);
    return element(tag, { "data-colour": colour }, who, element("bdi", {}, text));
  }

  #show() {
    this.turnTo();
    this.#node.scrollIntoView({ block: "nearest" });
    this.#input.focus();
  }

  async #send() {
    const text = this.#input.value.replaceAll(/\s+/g, " ").trim();
    if (!text) return;
    const line = text === this.#unsent?.text ? this.#unsent : { text, key: newId() };
    this.#unsent = line;
    this.#input.value = "";
    fill(this.#problem);
    try {
      await this.#table.send("say", line);
      if (this.#unsent === line) this.#unsent = null;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.#input.value = `${text} ${this.#input.value}`.trim();
      fill(this.#problem, `That was not sent. ${error.message}`);
    }
  }
}
