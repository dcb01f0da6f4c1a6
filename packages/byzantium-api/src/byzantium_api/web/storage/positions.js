// A position is `{ count, turn, logs }`: the API's Turn after `count` actions, and the events so
// far as each viewer saw them. Positions never change, so going back is keeping an old one.

import { Refused, call } from "../common/api.js";

export const SPECTATOR = "";
const MOST_AT_ONCE = 2000;

export async function firstPosition(game, state, viewers) {
  const turn = await call(game, "inspect", { state, viewers });
  const logs = Object.fromEntries([SPECTATOR, ...viewers].map((viewer) => [viewer, []]));
  return { count: 0, turn, logs };
}

/** The `view` and the latest `events` of a Turn, for a seat or the spectator. */
export const seenBy = (turn, viewer) => (viewer === SPECTATOR ? turn : turn.seats[viewer]);

export const viewersOf = (position) => Object.keys(position.turn.seats);

/** The position that a Turn leads to. */
export function after(position, turn) {
  const logs = Object.entries(position.logs).map(([viewer, log]) => [
    viewer,
    log.concat(seenBy(turn, viewer).events),
  ]);
  return { count: position.count + turn.played.length, turn, logs: Object.fromEntries(logs) };
}

/** Play on from a position, in parts small enough for the server's budget. */
export async function playThrough(game, position, actions) {
  let size = MOST_AT_ONCE;
  for (let done = 0; done < actions.length;) {
    const part = actions.slice(done, done + size);
    const body = { state: position.turn.state, actions: part, viewers: viewersOf(position) };
    try {
      position = after(position, await call(game, "replay", body));
      done += part.length;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.code !== "work_limit" || part.length === 1) {
        throw error.renamed(/(?<=^actions\[)\d+/, (place) => position.count + Number(place));
      }
      size = Math.ceil(part.length / 2);
    }
  }
  return position;
}
