// Opening a room from its address, and the dialog about it.

import { showGame } from "../play/screen.js";
import { Refused } from "../common/api.js";
import { ask, closeDialogs, tell } from "../common/dialogs.js";
import { button, element } from "../common/dom.js";
import { checkbox, explained } from "../common/fields.js";
import { notify } from "../common/notices.js";
import { fetchRoom } from "./api.js";
import { notificationsField } from "./attention.js";
import { RoomController } from "./controller.js";
import { invitation, privateLink } from "./links.js";
import { keepSeat, loadRoom } from "./saved-rooms.js";

const DEPUTY =
  "A bot answers for you in the others' turns, such as whether to intercept or take a truce. " +
  "Nobody waits for you, and a quick answer says nothing about your hand.";

/** `linked` is the token in a private link, if the address is one. */
export async function showRoom(game, id, linked, signal) {
  const saved = loadRoom(id);
  const { ticket, room } = await enter({ game: game.id, id }, [
    linked,
    saved?.token,
    saved?.offeredToken,
  ]);
  if (signal.aborted) return;
  if (linked && ticket.token !== linked) notify("tab", "That private link opens no seat here.");
  keepSeat(ticket, room.seat);
  const controller = new RoomController(game, ticket, room, saved?.seen, signal);
  await showGame(
    controller,
    button("Room", () => showDetails(controller)),
  );
}

/** The room as the first of the `tokens` that opens a seat sees it, or else as a spectator does. */
async function enter(address, tokens) {
  for (const token of tokens.filter(Boolean)) {
    try {
      return { ticket: { ...address, token }, room: await fetchRoom({ ...address, token }) };
    } catch (error) {
      if (!(error instanceof Refused && error.code === "unauthorized")) throw error;
    }
  }
  return { ticket: address, room: await fetchRoom(address) };
}

function showDetails(controller) {
  const { game, ticket, room } = controller;
  const isSeated = Boolean(room.seat) && !room.players[room.seat].resigned;
  const deputy = checkbox(room.deputy, (on) => controller.setDeputy(on));
  tell("This room", [
    invitation(ticket),
    isSeated && [
      privateLink(ticket),
      notificationsField(),
      game.hasSecrets && explained("Deputy", DEPUTY, deputy),
      room.status === "playing" && button("Resign", () => resign(controller)),
    ],
  ]);
}

async function resign(controller) {
  closeDialogs();
  const warning = element("p", {}, "A bot plays your seat on, and it cannot win. This is final.");
  if (await ask("Resign this game?", warning, "Yes, resign", "Keep playing")) controller.resign();
}
