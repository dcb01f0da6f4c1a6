// What the list of saved games says about a game, and the name that a player has given it.

import { call } from "../common/api.js";
import { listed, signed } from "../common/words.js";
import { readEntry, removeEntry, writeEntry } from "./entries.js";

/** A name has a key of its own, so that renaming cannot overwrite a move made in another tab. */
const TITLE = "byzantium:title:";

/** @param {string} id A saved game's or a room's. @returns {string | null} */
export const titleOf = (id) => readEntry(TITLE + id);

/**
 * Name a game, or with "" take its name away. Says whether the browser stored that.
 * @param {string} id
 * @param {string} title
 */
export function setTitle(id, title) {
  if (title) return writeEntry(TITLE + id, title);
  removeEntry(TITLE + id);
  return true;
}

/**
 * @typedef {object} Score
 * @property {Record<string, number>} scores By seat.
 * @property {string[]} winners Empty while the game goes on.
 * @property {string} length Such as "12 rounds".
 */

/**
 * How a game that began at `start` stands at a Turn.
 * @param {any} game
 * @param {object} start
 * @param {any} turn
 * @returns {Score}
 */
export function scoreOf(game, start, { view, outcome }) {
  const winners = outcome?.winners ?? [];
  return { scores: game.scores(view), winners, length: game.length(start, view) };
}

/**
 * The printed name of each seat.
 * @param {any} game
 * @param {object} catalogue
 * @returns {Record<string, string>}
 */
export function namesOf(game, catalogue) {
  /** @type {{ id: string, name: string }[]} */
  const seats = game.seats(catalogue);
  return Object.fromEntries(seats.map(({ id, name }) => [id, name]));
}

/**
 * Such as "Freydis won after 12 rounds: Freydis 9, Demetrios 7".
 * @param {Score} score
 * @param {Record<string, string>} names
 */
export function scoreText({ scores, winners, length }, names) {
  const points = Object.entries(scores)
    .toSorted(([, one], [, other]) => other - one)
    .map(([seat, score]) => `${names[seat]} ${signed(score)}`)
    .join(", ");
  if (!winners.length) return `Score: ${points}`;
  const verb = winners.length > 1 ? "shared the win" : "won";
  return `${listed(winners.map((seat) => names[seat]))} ${verb} after ${length}: ${points}`;
}

/**
 * The `names` and the `score` of a game that release 0.2.0 saved, which has neither.
 * @param {any} game
 * @param {any} saved
 */
export async function fetchSummary(game, { start, state, tags }) {
  const whole = { [game.component]: start[game.component], ...state };
  const [catalogue, turn] = await Promise.all([
    call(game, "catalogue"),
    call(game, "inspect", { state: whole, tags }),
  ]);
  return { names: namesOf(game, catalogue), score: scoreOf(game, start, turn) };
}
