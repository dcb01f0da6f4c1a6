// The player's choices about the page. They are remembered in this browser, if it allows.

/** An object whose `value` is text, or a boolean if `fallback` is one. */
export function preference(name, fallback) {
  const key = `byzantium:${name}`;
  let value = fallback;
  try {
    const text = localStorage.getItem(key);
    if (text !== null) value = typeof fallback === "boolean" ? text === "true" : text;
  } catch {
    // Storage is switched off.
  }
  return {
    get value() {
      return value;
    },
    set value(chosen) {
      value = chosen;
      try {
        localStorage.setItem(key, chosen);
      } catch {
        // The choice still holds until the page is closed.
      }
    },
  };
}

export const skipsForced = preference("skips-forced", false);
export const showsChances = preference("shows-chances", true);
export const playerName = preference("name", "");
