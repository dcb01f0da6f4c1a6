// Opening a room from its address.

import { showGame } from "../play/screen.js";
import { Refused } from "../common/api.js";
import { button } from "../common/dom.js";
import { notify } from "../common/notices.js";
import { fetchRoom } from "./api.js";
import { RoomController } from "./controller.js";
import { showDetails } from "./details.js";
import { keepSeat, loadRoom } from "./saved-rooms.js";
import { allowSound } from "./sound.js";

/** Without the punctuation that a link picks up at the end of a sentence, plain or escaped. */
const trimmed = (text) => text?.replace(/(?:%[\da-f]{2}|[^\w-])+$/i, "");

/** `linked` is the token in a private link, if the address is one. */
export async function showRoom(game, linkedId, linked, signal) {
  const id = trimmed(linkedId);
  const saved = loadRoom(id);
  const links = [linked, trimmed(linked)].filter(Boolean);
  const kept = [saved?.token, saved?.offeredToken];
  const { ticket, room } = await enter({ game: game.id, id }, [...links, ...kept]);
  if (signal.aborted) return;
  if (links.length && !links.includes(ticket.token)) {
    notify("tab", "That private link opens no seat here.");
  } else if (saved?.token && !ticket.token) {
    notify("tab", "You no longer have your seat, and are watching. The log says why.");
  }
  keepSeat(ticket, room.seat);
  addEventListener("click", allowSound, { once: true, signal });
  // A page that cannot store the seat has it in its own address, and was opened by a reload.
  const isStored = loadRoom(id)?.token === ticket.token;
  const isNewHere = Boolean(ticket.token) && isStored && !kept.includes(ticket.token);
  const controller = new RoomController(game, ticket, room, { ...saved, isNewHere }, signal);
  await showGame(
    controller,
    button("Room", () => showDetails(controller)),
  );
}

/** The room as the first of the `tokens` that opens a seat sees it, or else as a spectator does. */
async function enter(address, tokens) {
  for (const token of new Set(tokens.filter(Boolean))) {
    try {
      return { ticket: { ...address, token }, room: await fetchRoom({ ...address, token }) };
    } catch (error) {
      if (!(error instanceof Refused && error.code === "unauthorized")) throw error;
    }
  }
  return { ticket: address, room: await fetchRoom(address) };
}
