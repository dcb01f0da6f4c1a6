// Browsers end a line at any hyphen, which would cut a name in two.

import { element } from "./dom.js";

/**
 * Text whose hyphenated words, such as Jean-Pierre, each stay on one line if they fit on one.
 * @param {string} text
 */
export const unbroken = (text = "") =>
  text.split(/(\S+-\S+)/).map((part, at) => (at % 2 ? element("span.word", {}, part) : part));
