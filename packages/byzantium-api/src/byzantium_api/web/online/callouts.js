// What a room has to say above the decision: the clock, absent players, and the private link.

import { button, element, fill } from "../common/dom.js";
import { listed } from "../common/words.js";
import { drawCountdown, duration, secondsTo } from "./countdown.js";
import { showDetails } from "./details.js";
import { NameField, botButton, replaceButton } from "./people.js";
import { isPlaying } from "./room.js";
import { loadRoom, noteRoom } from "./saved-rooms.js";

/** @import { Table } from "./room.js" */
/** @typedef {{ text: string, controls?: () => (Node | false)[] }} Callout */

const KEEP_LINK = "Keep your private link. Without it, clearing this browser loses your seat.";

export class Callouts {
  /** @type {HTMLElement} */
  node = element("div.callouts", { role: "status" });
  #drawn = "";
  #name;
  #table;
  #remindsOfLink;
  #asksWho;

  /**
   * @param {Table} table
   * @param {boolean} isNewHere Whether a private link has just brought the seat to this browser.
   */
  constructor(table, isNewHere) {
    this.#table = table;
    this.#name = new NameField(table);
    this.#asksWho = isNewHere;
    this.#remindsOfLink = !isNewHere && !loadRoom(table.ticket.id)?.knowsLink;
  }

  /**
   * Cheap enough to call several times a second.
   * @param {HTMLElement} clock
   */
  draw(clock) {
    const { room } = this.#table;
    drawCountdown(clock, room.paused ? null : secondsTo(room.seconds_left, room));
    const all = [this.#link(), ...(room.status === "playing" ? this.#absences() : [])];
    const callouts = all.filter((each) => each !== null);
    const occasion = JSON.stringify([room.seat, callouts]);
    if (occasion === this.#drawn) return;
    this.#drawn = occasion;
    const nodes = callouts.map(({ text, controls }) =>
      element("div", {}, element("p", {}, text), controls && element("div.row", {}, controls())),
    );
    fill(this.node, nodes);
  }

  /** @returns {Callout | null} */
  #link() {
    const table = this.#table;
    const { seat, players, status } = table.room;
    if (!seat) return null;
    const settle = () => {
      this.#asksWho = this.#remindsOfLink = false;
      noteRoom(table.ticket, { knowsLink: true });
    };
    if (this.#asksWho) {
      const { name } = players[seat];
      const disown = () => {
        this.#asksWho = false;
        table.watch();
      };
      const controls = () => [button("That is me", settle), button("That is not me", disown)];
      return { text: `This was ${name}'s private link, so you are playing as ${name}.`, controls };
    }
    if (!this.#remindsOfLink || status !== "playing" || !isPlaying(table.room, seat)) return null;
    const show = () => {
      settle();
      showDetails(table);
    };
    return { text: KEEP_LINK, controls: () => [button("Show it", show), button("Got it", settle)] };
  }

  /** @returns {(Callout | null)[]} */
  #absences() {
    const { room } = this.#table;
    const seats = Object.keys(room.players).filter((seat) => isPlaying(room, seat));
    const paused = { text: "Every player has left, so the game is paused until one comes back." };
    return [room.paused ? paused : null, ...seats.map((seat) => this.#absence(seat))];
  }

  /**
   * @param {string} seat
   * @returns {Callout | null}
   */
  #absence(seat) {
    const table = this.#table;
    const { room } = table;
    const { name } = room.players[seat];
    const { asked_by: askers = [], open = false } = room.openings[seat] ?? {};
    const names = askers.map((id) => room.players[id].name);
    const asking = `${listed(names)} ${names.length > 1 ? "have" : "has"} asked to replace`;
    const mayAct = isPlaying(room, room.seat);
    if (seat === room.seat) {
      if (open) return { text: "Your seat is open to others. Make your move to keep it." };
      if (!askers.length) return null;
      return { text: `${asking} you. Move to keep your seat.` };
    }
    if (open && !room.seat) {
      const controls = () => [this.#name.draw(), this.#name.joinButton(seat)];
      return { text: `${name}'s seat (${table.seatOf(seat).name}) is open.`, controls };
    }
    if (open) {
      const text = `${name}'s seat is open. Anyone with the invitation may take it.`;
      return { text, controls: () => [mayAct && botButton(table, seat)] };
    }
    const mayAsk = mayAct && !askers.includes(room.seat ?? "");
    const controls = () => [mayAsk && replaceButton(table, seat)];
    const wait = duration(room.replace_after ?? 0);
    if (askers.length) {
      const terms = `The seat opens once all have asked and the game has waited ${wait}.`;
      return { text: `${asking} ${name}. ${terms}`, controls };
    }
    const isOverdue = seat === room.actor && secondsTo(room.replace_in, room) === 0;
    return mayAsk && isOverdue
      ? { text: `The game has waited ${wait} for ${name}.`, controls }
      : null;
  }
}
