// The rooms that this browser has been in, each under its own key in localStorage.
//
// One is `{ game, id, token, seat, offeredToken, knowsLink, hasRematch, version, seen, read }`, and
// what the list of games shows: `{ savedAt, summary, setting, names, players, result }`.
// `offeredToken` was sent to claim a seat, `seen` counts the events that have been on screen, and
// `read` is the version of the last line of talk that has. Only `game` and `id` are always there.

import { readAll, readEntry, removeEntry, writeEntry } from "../storage/entries.js";
import { hashOf } from "./api.js";

const PREFIX = "byzantium:room:";

export const allRooms = () => readAll(PREFIX);
export const loadRoom = (id) => readEntry(PREFIX + id);
export const forgetRoom = (id) => removeEntry(PREFIX + id);

/** Add to what is stored. Says whether the browser stored it. */
export function noteRoom({ game, id }, facts) {
  return writeEntry(PREFIX + id, { ...loadRoom(id), ...facts, game, id, savedAt: Date.now() });
}

/**
 * Store a seat's token, and keep it out of the address, which people copy to invite others. If the
 * browser cannot store it, or holds another seat in this room, the address must carry it instead.
 */
export function keepSeat(ticket, seat) {
  const saved = loadRoom(ticket.id);
  const isSecond = Boolean(seat && saved?.token) && saved.seat !== seat;
  const isStored = !isSecond && noteRoom(ticket, { token: ticket.token, seat, offeredToken: null });
  history.replaceState(null, "", hashOf(ticket, isStored ? null : ticket.token));
}

/** Forget a token that opens no seat, or not this player's. */
export function dropSeat(ticket) {
  if (loadRoom(ticket.id)?.token === ticket.token) noteRoom(ticket, { token: null, seat: null });
  history.replaceState(null, "", hashOf(ticket));
}
