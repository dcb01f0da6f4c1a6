// How fast bots and replays move.

import { preference } from "../storage/preferences.js";
import { select } from "../common/dom.js";
import { spoken } from "../common/words.js";

/** In milliseconds: the pause after an action, and one step of a walk. */
const PACES = { slow: [1300, 220], normal: [600, 130], fast: [150, 50], instant: [0, 0] };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const saved = preference("pace", "normal");
const chosen = () => (Object.hasOwn(PACES, saved.value) ? saved.value : "normal");

export const pace = {
  get instant() {
    return chosen() === "instant";
  },
  get pause() {
    return PACES[chosen()][0];
  },
  get step() {
    return stillness.matches ? 0 : PACES[chosen()][1];
  },
};

export function paceMenu() {
  const options = Object.keys(PACES).map((name) => [name, spoken(name)]);
  return select(options, chosen(), { onchange: ({ target }) => (saved.value = target.value) });
}
