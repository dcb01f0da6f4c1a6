// A position is `{ count, turn, logs }`: the API's Turn after `count` actions, and the events so
// far as each viewer saw them. Positions never change, so going back is keeping an old one. The
// last of a game also has the seats that have `resigned`, if any, and its Turn counts them.

import { INCLUDE, Refused, call } from "../common/api.js";

export const SPECTATOR = "";
const MOST_AT_ONCE = 2000;

export async function firstPosition(game, state, viewers) {
  const turn = await call(game, "inspect", { state, viewers, include: INCLUDE });
  const opening = await openingOf(game, turn, viewers);
  const logOf = (viewer) => [viewer, opening ? seenBy(opening, viewer).events : []];
  return { count: 0, turn, logs: Object.fromEntries([SPECTATOR, ...viewers].map(logOf)) };
}

/** A record holds no events, so the game is started again to see those before its first action. */
async function openingOf(game, { state, view }, viewers) {
  if (!game.setUpOf || state.step) return null;
  const chance = state.seed === null ? { manual_chance: true } : { seed: state.seed };
  const players = game.seatsInPlay(view);
  const turn = await call(game, "new", { players, ...game.setUpOf(state), ...chance, viewers });
  return JSON.stringify(turn.state) === JSON.stringify(state) ? turn : null;
}

/** The `view` and the latest `events` of a Turn, for a seat or the spectator. */
export const seenBy = (turn, viewer) => (viewer === SPECTATOR ? turn : turn.seats[viewer]);

/** The position that a request to `apply`, `autoplay` or `replay` leads to. */
export async function playOn(game, position, route, body) {
  const { state, seats } = position.turn;
  const viewers = Object.keys(seats);
  const turn = await call(game, route, { state, viewers, include: INCLUDE, ...body });
  const logs = Object.entries(position.logs).map(([viewer, log]) => [
    viewer,
    log.concat(seenBy(turn, viewer).events),
  ]);
  const count = position.count + turn.played.length;
  return { count, turn, logs: Object.fromEntries(logs), resigned: body.resigned };
}

/** Play on from a position, in parts small enough for the server's budget. */
export async function playThrough(game, position, actions, resigned = undefined) {
  if (resigned && !actions.length) return playOn(game, position, "inspect", { resigned });
  let size = MOST_AT_ONCE;
  for (let done = 0; done < actions.length;) {
    const part = actions.slice(done, done + size);
    try {
      const last = done + part.length === actions.length ? { resigned } : {};
      position = await playOn(game, position, "replay", { actions: part, ...last });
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
