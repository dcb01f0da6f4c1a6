// Records as files, in the form that the library and the command line read and write.

import { GAMES } from "../games.js";
import { Unreachable, call, refuse } from "../common/api.js";
import { download } from "./files.js";
import { firstPosition, playThrough } from "./positions.js";
import { titleOf } from "./summary.js";

const isObject = (value) => value !== null && typeof value === "object" && !Array.isArray(value);

/** Download a saved game. Its name goes with it, as the tag `title`. */
export async function downloadRecord({ id, game, start, actions, tags: stored, state }) {
  const tags = { ...stored, title: titleOf(id) ?? undefined };
  const { component } = GAMES.get(game);
  const digest = await digestOf(GAMES.get(game), { [component]: start[component], ...state });
  download(`${game}-${actions.length}.json`, { format: 1, game, start, actions, digest, tags });
}

/** The server's digest. While it is unreachable, one made here still lets the player save the game. */
async function digestOf(game, state) {
  try {
    return (await call(game, "inspect", { state })).digest;
  } catch (error) {
    if (!(error instanceof Unreachable) || !crypto.subtle) throw error;
    const sorted = (_, value) =>
      isObject(value)
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
        : value;
    const bytes = new TextEncoder().encode(JSON.stringify(state, sorted));
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    return [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  }
}

/** Verify a checked file's record or bare state. Gives its parts, and the Turn that it ends on. */
export async function readRecord({ kind, game: id, content }) {
  const isRecord = kind === "record";
  if (!isRecord && kind !== "state") {
    refuse("this is a map, not a record or saved state. It goes under Map, below");
  }
  const game = GAMES.get(id) ?? refuse(`this page cannot show the game ${id}`);
  const { start, actions, tags } = isRecord ? content : { start: content, actions: [], tags: {} };
  const { turn } = await playThrough(game, await firstPosition(game, start, []), actions);
  if (isRecord && turn.digest !== content.digest) {
    refuse("digest: the actions lead to another position");
  }
  return { game, start, actions, tags, turn };
}
