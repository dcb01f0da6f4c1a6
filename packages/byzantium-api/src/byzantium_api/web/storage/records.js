// Records as files, in the form that the library and the command line read and write.

import { GAMES } from "../games.js";
import { Unreachable, call, refuse } from "../common/api.js";
import { notify } from "../common/notices.js";
import { download } from "./files.js";
import { History } from "./history.js";
import { titleOf } from "./summary.js";

const POSITION_ONLY =
  "The server cannot be reached, so the file has the position but not the moves that led to it. " +
  "It opens under Open a record. Download again later for the whole game.";

const isObject = (value) => value !== null && typeof value === "object" && !Array.isArray(value);

/** Download a saved game. Its name goes with it, as the tag `title`. */
export async function downloadRecord({ id, game, start, actions, tags: stored, state }) {
  const tags = { ...stored, title: titleOf(id) ?? undefined };
  const { component } = GAMES.get(game);
  const whole = { [component]: start[component], ...state };
  const digest = await digestOf(GAMES.get(game), whole);
  const name = `${game}-${actions.length}.json`;
  if (digest) return download(name, { format: 1, game, start, actions, digest, tags });
  download(name, whole);
  return notify("tab", POSITION_ONLY);
}

/** The server's digest, or while it is away one made here. Null on plain HTTP, which bars that. */
async function digestOf(game, state) {
  try {
    return (await call(game, "inspect", { state })).digest;
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
    if (!crypto.subtle) return null;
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
  const history = await History.of(game, { start, actions, tags }, []);
  const { turn } = await history.positionAt(actions.length);
  if (isRecord && turn.digest !== content.digest) {
    refuse("digest: the actions lead to another position");
  }
  return { game, start, actions, tags, turn };
}
