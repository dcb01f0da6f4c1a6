// What the list of games says about a room, and keeping that true while the list is on screen.

import { GAMES } from "../games.js";
import { Refused } from "../common/api.js";
import { fetchRoom } from "./api.js";
import { keepRematch } from "./rematch.js";
import { playedBy } from "./room.js";
import { allRooms } from "./saved-rooms.js";

/** @import { Room } from "./room.js" */

const REFRESH_MS = 10_000;
const LATEST = 2 ** 31 - 1;
/** How long a finished room is still asked about a rematch. */
const REMATCH_MS = 24 * 60 * 60 * 1000;
const UNSEATING = ["left", "freed", "filled", "replaced"];
const FINISHED = "Finished";

/**
 * Whose turn it is, and who plays.
 * @param {any} game
 * @param {Room} room
 * @param {string | null} seat This browser's.
 * @param {Record<string, string>} [names] Of the seats.
 */
export function summaryOf(game, room, seat, names) {
  const { status, actor, players } = room;
  const seats = names && Object.keys(players);
  const list = seats && { players: seats.map((id) => `${names[id]}: ${playedBy(room, id, seat)}`) };
  if (!actor) return { ...list, summary: status === "over" ? FINISHED : "Waiting for players" };
  const { name, bot } = players[actor];
  const whose = actor === seat && !bot ? "Your" : `${bot ? "A bot" : name}'s`;
  return { ...list, summary: `${whose} turn · ${game.progress(room.view)}` };
}

/**
 * What the server says of a saved room now.
 * @param {any} saved
 */
async function lookUp({ game, id, seat, version = LATEST, names, summary }) {
  try {
    // As a spectator, because a seat's token would set a paused clock going.
    const query = { after: version, omit_map: true };
    /** @type {Room} */
    const room = await fetchRoom({ game, id }, query);
    const isLost = room.notes.some((note) => note.seat === seat && UNSEATING.includes(note.type));
    if (room.rematch && !isLost) keepRematch(id, room.rematch);
    const facts = summaryOf(GAMES.get(game), room, isLost ? null : seat, names);
    return isLost ? { ...facts, token: null } : facts;
  } catch (error) {
    if (summary === FINISHED) return {};
    return { summary: error instanceof Refused ? "No longer on the server" : "Server not reached" };
  }
}

/**
 * Gives a function that lists the saved rooms as they stand now.
 * @param {() => void} onChange
 * @param {AbortSignal} signal
 */
export function watchRooms(onChange, signal) {
  /** @type {Map<string, object>} */
  const fresh = new Map();
  /** @returns {any[]} */
  const known = () => allRooms().filter(({ game }) => GAMES.has(game));
  let isRefreshing = false;

  async function refresh() {
    if (document.hidden || isRefreshing) return;
    isRefreshing = true;
    const mayChange = known().filter(
      ({ summary, savedAt }) => summary !== FINISHED || Date.now() - savedAt < REMATCH_MS,
    );
    const before = JSON.stringify([...fresh]);
    await Promise.all(mayChange.map(async (saved) => fresh.set(saved.id, await lookUp(saved))));
    isRefreshing = false;
    if (!signal.aborted && JSON.stringify([...fresh]) !== before) onChange();
  }

  const timer = setInterval(refresh, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", refresh, { signal });
  refresh();
  return () =>
    known().map((saved) => {
      const summary = saved.summary === FINISHED ? FINISHED : "Checking…";
      return Object.assign(saved, { summary }, fresh.get(saved.id));
    });
}
