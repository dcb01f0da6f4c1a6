// The routes of `byzantium-rooms`. A `ticket` is `{ game, id, token }`; a spectator's has no token.

import { INCLUDE, addressOf, post, send } from "../common/api.js";

const pathOf = ({ game, id }) => `v1/rooms/${game}/${encodeURIComponent(id)}`;
const headersOf = ({ token }) => (token ? { authorization: `Bearer ${token}` } : {});

/** Whether this server has rooms. */
export async function hasRooms() {
  const response = await fetch(addressOf("health"), { cache: "no-store" }).catch(() => null);
  await response?.text();
  return Boolean(response?.headers.has("byzantium-rooms"));
}

export function createRoom(game, setUp) {
  return post(`v1/rooms/${game.id}`, setUp);
}

/** The room, once its version is past `after` or `wait` seconds are over. */
export function fetchRoom(ticket, { after = 0, wait = 0, signal } = {}) {
  const query = new URLSearchParams({ after, wait, include: INCLUDE });
  const options = { headers: headersOf(ticket), waitMs: 1000 * wait, signal };
  return send(`${pathOf(ticket)}?${query}`, options);
}

/** `route` is `join`, `move`, `undo`, `deputy` or `resign`. Gives the room. */
export function changeRoom(ticket, route, body = {}) {
  return post(`${pathOf(ticket)}/${route}`, { ...body, include: INCLUDE }, headersOf(ticket));
}

export function fetchRecord(ticket) {
  return send(`${pathOf(ticket)}/record`, {});
}

/** The address that invites to a room. With a token, it carries that seat to another device. */
export function linkTo({ game, id }, token = null) {
  return addressOf(`${location.search}#${["room", game, id, token].filter(Boolean).join("/")}`);
}
