// Playing again with the same people.

import { button } from "../common/dom.js";
import { hashOf } from "./api.js";
import { loadRoom, noteRoom } from "./saved-rooms.js";

/** @import { Table } from "./room.js" */

/**
 * Put a room's rematch in this browser's list of games, with the seat that the room has there.
 * @param {string} id
 * @param {string} rematch
 */
export function keepRematch(id, rematch) {
  const { game, token, seat, setting, knowsLink, hasRematch } = loadRoom(id) ?? {};
  if (!token || hasRematch) return;
  noteRoom({ game, id }, { hasRematch: true });
  noteRoom({ game, id: rematch }, { token, seat, setting, knowsLink });
}

/**
 * The button at the end of a game, if there is anything to offer.
 * @param {Table} table
 */
export function playAgain(table) {
  const { game, token } = table.ticket;
  const go = () => (location.hash = hashOf({ game, id: table.room.rematch }, token));
  if (table.room.rematch) {
    return button(token ? "Go to the rematch" : "Watch the rematch", go, { class: "primary" });
  }
  const start = async () => (await table.request("rematch")) && go();
  return token ? button("Play again", start, { class: "primary" }) : null;
}
