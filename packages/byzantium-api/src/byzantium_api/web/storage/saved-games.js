// Saved games. Each has its own key in localStorage, so that no game ever takes another's place.
//
// A saved game is `{ id, revision, savedAt, summary, setting, names, score, game, start, actions,
// tags, state, undo, automatic }`. `state` may lack the map, which `start` has. `automatic` says
// that no person chose the last change. Older ones lack that, `setting`, `names` and `score`.

import { readAll, readEntry, removeEntry, writeEntry } from "./entries.js";

const PREFIX = "byzantium:game:";
/** Under this and a game's id: the tab that opened it last. */
const OWNER = "byzantium:tab:";
const THIS_TAB = newId();

/** Games that the browser would not store. They last as long as the page. */
const unsaved = new Map();

export const unsavedGames = () => unsaved.size;
export const isSaved = (id) => Boolean(loadGame(id));

export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

const isGame = (saved) => Array.isArray(saved?.actions);

function stored(id) {
  const saved = readEntry(PREFIX + id);
  return isGame(saved) ? saved : null;
}

export function loadGame(id) {
  return unsaved.get(id) ?? stored(id);
}

export function allGames() {
  const others = readAll(PREFIX).filter((saved) => isGame(saved) && !unsaved.has(saved.id));
  return [...unsaved.values(), ...others];
}

/** What another tab has done since `saved` was read or written here: "moved", "deleted" or null. */
export function changeElsewhere({ id, revision }) {
  const latest = stored(id);
  if (!latest) return revision ? "deleted" : null;
  const owner = readEntry(OWNER + id);
  if (owner && owner !== THIS_TAB) return "moved";
  // The tab that played before this one may get a bot's move in before it hears of the change.
  return latest.revision === revision || (owner && latest.automatic) ? null : "moved";
}

/** Make any other tab that plays this game stop. */
export function claimGame(id) {
  if (!writeEntry(OWNER + id, THIS_TAB)) removeEntry(OWNER + id);
}

/** Save a game, and give it a new revision. Says whether the browser stored it. */
export function storeGame(saved) {
  const revision = newId();
  saved.savedAt = Date.now();
  if (!writeEntry(PREFIX + saved.id, { ...saved, revision })) {
    unsaved.set(saved.id, saved);
    return false;
  }
  saved.revision = revision;
  unsaved.delete(saved.id);
  return true;
}

/** Try again to store the games that there was no room for. Says whether all are stored. */
export function storeUnsaved() {
  for (const saved of [...unsaved.values()]) if (!changeElsewhere(saved)) storeGame(saved);
  return !unsaved.size;
}

export function deleteGame(id) {
  unsaved.delete(id);
  removeEntry(PREFIX + id);
  removeEntry(OWNER + id);
}
