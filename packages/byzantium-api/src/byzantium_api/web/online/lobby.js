// What the decision panel shows in a room: the lobby, and the wait for another player.

import { helpOffer } from "../help/dialog.js";
import { ask } from "../common/dialogs.js";
import { button, element, fill } from "../common/dom.js";
import { token } from "../common/pieces.js";
import { counted } from "../common/words.js";
import { invitation, privateLink } from "./links.js";
import { NameField, botButton } from "./people.js";
import { isFree } from "./room.js";
import { terms } from "./terms.js";

/** @import { Table } from "./room.js" */

export class Lobby {
  // These outlive each drawing, so that a name is not lost when a friend joins.
  #seats = element("ul");
  #private = element("div");
  /** @type {HTMLElement | null} */
  #node = null;
  /** @type {string | undefined} The token that the private link was made with. */
  #token;
  #name;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#name = new NameField(table);
  }

  draw() {
    const table = this.#table;
    const { game, ticket, room } = table;
    const rows = Object.keys(room.players).map((seat) => this.#row(seat));
    fill(this.#seats, rows);
    if (ticket.token !== this.#token) fill(this.#private, ticket.token && privateLink(ticket));
    this.#token = ticket.token;
    const name = this.#name.draw();
    const help = () => helpOffer(game, () => ({ ...table, view: table.room.view }));
    this.#node ??= element(
      "div.lobby",
      {},
      element("div", {}, name, this.#seats, terms(table)),
      element("div", {}, invitation(ticket), this.#private, help()),
    );
    const free = counted(Object.values(room.players).filter(isFree).length, "more player");
    const heading = room.seat ? `Waiting for ${free}.` : "Take a seat, or stay to watch.";
    return { mode: "lobby", heading, content: this.#node };
  }

  /** @param {string} id */
  #row(id) {
    const seat = this.#table.seatOf(id);
    const who = [element("b", {}, seat.name), element("span", {}, this.#table.playedBy(id))];
    return element("li.who", {}, token(seat), element("div", {}, who), this.#offer(id));
  }

  /**
   * What the player can do about a seat.
   * @param {string} seat
   */
  #offer(seat) {
    const table = this.#table;
    const { players, seat: mine } = table.room;
    if (isFree(players[seat])) return mine ? botButton(table, seat) : this.#name.joinButton(seat);
    if (seat === mine) return button("Leave this seat", () => table.leave());
    const label = `Free this seat: ${table.seatOf(seat).name}`;
    return mine && button("Free this seat", () => this.#free(seat), { "aria-label": label });
  }

  /** @param {string} seat */
  async #free(seat) {
    const { name } = this.#table.room.players[seat];
    const warning = element("p", {}, `${name} loses it, and may sit down again at any free seat.`);
    if (name && !(await ask("Free this seat?", warning, "Free it"))) return;
    await this.#table.request("open", { seat });
  }
}

/** @param {Table} table */
export function waiting({ room, seatOf }) {
  const actor = /** @type {string} */ (room.actor);
  const seat = seatOf(actor);
  const { name, bot } = room.players[actor];
  const who = name && !bot ? `${name} (${seat.name})` : seat.called;
  const heading = actor === room.seat && !bot ? "Your deputy is answering." : `${who} is playing.`;
  return { mode: "waiting", seat, heading, content: element("p.note", {}, waitingNote(room)) };
}

/** @param {Table["room"]} room */
function waitingNote({ seat, players, replace_after: wait }) {
  if (seat && players[seat].resigned) return "You have resigned, and a bot plays your seat.";
  if (seat) return "The tab's title will say when it is your turn.";
  const orElse = wait ? ", or have the others open it for you" : "";
  return `You are watching. If a seat is yours, open your private link${orElse}.`;
}
