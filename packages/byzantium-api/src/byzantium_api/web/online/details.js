// The dialog about a room: its links and terms, and the settings of the player's seat.

import { UserError } from "../common/api.js";
import { ask, closeDialogs, tell } from "../common/dialogs.js";
import { button, element, fill } from "../common/dom.js";
import { checkbox, explained, folded } from "../common/fields.js";
import { notificationsField, soundField } from "./attention.js";
import { invitation, privateLink } from "./links.js";
import { NameField, replaceButton } from "./people.js";
import { isPlaying } from "./room.js";
import { terms } from "./terms.js";

/** @import { Table } from "./room.js" */
/** @typedef {{ node: HTMLElement, draw(): void }} Setting */

const DEPUTY =
  "A bot answers for you in the others' turns, such as whether to intercept or take a truce. " +
  "Nobody waits for you, and a quick answer says nothing about your hand.";

/** @type {Setting[]} Those of the dialog, while it is open. */
let settings = [];

/** Bring an open dialog up to date, as when another device has changed the seat. */
export function drawDetails() {
  for (const setting of settings) setting.draw();
}

/** @param {Table} table */
export async function showDetails(table) {
  const { game, ticket, room } = table;
  const isSeated = isPlaying(room, room.seat);
  const name = new NameField(table);
  const own = [
    name,
    ...(game.hasSecrets ? [deputySetting(table)] : []),
    ...(room.notify_hosts.length ? [webhookSetting(table)] : []),
  ];
  const shown = isSeated ? own : [];
  settings = shown;
  drawDetails();
  const others = Object.keys(room.players).filter((seat) => seat !== room.seat);
  const absent = room.replace_after ? others.filter((seat) => isPlaying(room, seat)) : [];
  const steps = [
    ...absent.map((seat) => replaceButton(table, seat)),
    button("Resign", () => resign(table)),
  ];
  // What follows from these shows on the page behind.
  for (const step of steps) step.addEventListener("click", closeDialogs, { capture: true });
  await tell("This room", [
    invitation(ticket),
    ticket.token && privateLink(ticket),
    shown.map(({ node }) => node),
    isSeated && [soundField(), notificationsField()],
    folded("Rules and time", terms(table)),
    isSeated && room.status === "playing" && element("div.row.last-steps", {}, steps),
  ]);
  if (settings === shown) settings = [];
}

/**
 * Send a change of setting. If it fails, say why in the dialog, which covers the page's banners.
 * @param {Table} table
 * @param {HTMLElement} problem
 * @param {string} route
 * @param {object} body
 */
async function change(table, problem, route, body) {
  fill(problem);
  try {
    await table.send(route, body);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    fill(problem, `That may not have been saved. ${error.message}`);
  }
}

/**
 * @param {Table} table
 * @returns {Setting}
 */
function deputySetting(table) {
  const problem = element("p.problem", { role: "alert" });
  /** @type {HTMLInputElement} */
  const box = checkbox(false, async (/** @type {boolean} */ on) => {
    pending++;
    await change(table, problem, "deputy", { on });
    pending--;
    draw();
  });
  let pending = 0;
  function draw() {
    if (!pending) box.checked = table.room.deputy;
  }
  return { node: element("div", {}, explained("Deputy", DEPUTY, box), problem), draw };
}

/**
 * @param {Table} table
 * @returns {Setting}
 */
function webhookSetting(table) {
  const problem = element("p.problem", { role: "alert" });
  const status = element("span", { role: "status" });
  const input = element("input", { type: "text", inputmode: "url", autocomplete: "off" });
  const about =
    "The server posts a line there when it is your turn, even with this page closed. " +
    `It allows ${table.room.notify_hosts.join(", ")}.`;
  const save = () => {
    const url = input.value.trim();
    if (url) change(table, problem, "notify", { url });
    else input.focus();
  };
  const stop = button("Turn off", () => change(table, problem, "notify", { url: null }));
  const row = element("div.row", {}, status, stop, button("Save webhook", save));
  function draw() {
    fill(status, table.room.notify ? "A webhook is set." : "No webhook is set.");
    stop.hidden = !table.room.notify;
  }
  return { node: element("div", {}, explained("Webhook", about, input), row, problem), draw };
}

/** @param {Table} table */
async function resign(table) {
  const warning = element("p", {}, "A bot plays your seat on, and it cannot win. This is final.");
  if (await ask("Resign this game?", warning, "Yes, resign", "Keep playing")) {
    await table.request("resign");
  }
}
