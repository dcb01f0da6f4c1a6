// Saved games. Each has its own key in localStorage, so that no game ever takes another's place.
//
// A saved game is `{ id, revision, savedAt, summary, game, start, actions, tags, state, undo }`.

const PREFIX = "byzantium:game:";

/** Games that the browser would not store. They last as long as the page. */
const unsaved = new Map();

export const unsavedGames = () => unsaved.size;
export const isSaved = (id) => Boolean(loadGame(id));

export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

function stored(id) {
  try {
    const saved = JSON.parse(localStorage.getItem(PREFIX + id));
    return Array.isArray(saved?.actions) ? saved : null;
  } catch {
    return null; // Storage is switched off, or the entry is not ours.
  }
}

export function loadGame(id) {
  return unsaved.get(id) ?? stored(id);
}

/** Every saved game, the latest first. */
export function allGames() {
  const ids = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) ids.add(key.slice(PREFIX.length));
    }
  } catch {
    // Storage is switched off.
  }
  const games = [...ids].map(loadGame).filter(Boolean);
  return games.sort((one, other) => other.savedAt - one.savedAt);
}

/** Whether another tab has saved this game since `saved` was read or written here. */
export function isStale({ id, revision }) {
  const latest = stored(id);
  return Boolean(latest) && latest.revision !== revision;
}

/** Save a game, and give it a new revision. Says whether the browser stored it. */
export function storeGame(saved) {
  const stamp = { revision: newId(), savedAt: Date.now() };
  try {
    localStorage.setItem(PREFIX + saved.id, JSON.stringify({ ...saved, ...stamp }));
  } catch {
    unsaved.set(saved.id, Object.assign(saved, { savedAt: stamp.savedAt }));
    return false;
  }
  Object.assign(saved, stamp);
  unsaved.delete(saved.id);
  return true;
}

export function deleteGame(id) {
  unsaved.delete(id);
  if (stored(id)) localStorage.removeItem(PREFIX + id);
}
