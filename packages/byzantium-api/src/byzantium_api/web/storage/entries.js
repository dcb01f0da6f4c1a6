// JSON in localStorage, which may be full, switched off, or hold what is not ours.

export function readEntry(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

/** The entries whose keys begin with `prefix`. */
export function readAll(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map(readEntry).filter(Boolean);
  } catch {
    return [];
  }
}

/** Says whether the browser stored it. */
export function writeEntry(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function removeEntry(key) {
  if (readEntry(key)) localStorage.removeItem(key);
}
