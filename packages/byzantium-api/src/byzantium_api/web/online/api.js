// The routes of `byzantium-rooms`. A `ticket` is `{ game, id, token }`; a spectator's has no token.

import { INCLUDE, addressOf, post, send } from "../common/api.js";

const pathOf = ({ game, id }) => `v1/rooms/${game}/${encodeURIComponent(id)}`;
/** `Authorization` is left to a proxy's password. */
const headersOf = ({ token }) => (token ? { "byzantium-token": token } : {});
/** Only the server's own page can send this, which it cannot otherwise tell behind some proxies. */
const OWN_PAGE = { "byzantium-same-origin": "true" };
/** A room's clocks count from its answer, because this device's time of day may be wrong. */
const stamped = (room) => ({ ...room, receivedAt: performance.now() });

/** Whether this server has rooms. */
export async function hasRooms() {
  const response = await fetch(addressOf("health"), { cache: "no-store" }).catch(() => null);
  await response?.text();
  return Boolean(response?.headers.has("byzantium-rooms"));
}

export function createRoom(game, setUp) {
  return post(`v1/rooms/${game.id}`, setUp, OWN_PAGE);
}

/** The room, once its version is past `after` or `wait` seconds are over. */
export async function fetchRoom(ticket, { after = 0, wait = 0, signal, ...more } = {}) {
  const query = new URLSearchParams({ after, wait, include: INCLUDE, ...more });
  const options = { headers: headersOf(ticket), waitMs: 1000 * wait, signal };
  return stamped(await send(`${pathOf(ticket)}?${query}`, options));
}

/** POST to one of a room's routes, such as `move`. Gives the room, without any custom map. */
export async function changeRoom(ticket, route, body = {}) {
  const headers = { ...OWN_PAGE, ...headersOf(ticket) };
  const whole = { ...body, include: INCLUDE, omit_map: true };
  return stamped(await post(`${pathOf(ticket)}/${route}`, whole, headers));
}

export function fetchRecord(ticket) {
  return send(`${pathOf(ticket)}/record`, {});
}

/** The end of the address that invites to a room. With a token, it carries that seat instead. */
export const hashOf = ({ game, id }, token = "") =>
  token ? `#private-seat/${game}/${id}/${token}` : `#room/${game}/${id}`;

export const linkTo = (ticket, token = "") => addressOf(location.search + hashOf(ticket, token));
