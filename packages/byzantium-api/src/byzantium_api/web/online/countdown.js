// The time that is left for the pending decision.

import { fill } from "../common/dom.js";
import { counted } from "../common/words.js";

const URGENT_SECONDS = 10;
const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/**
 * Such as "2 minutes" or "1 day 3 hours".
 * @param {number} seconds
 */
export function duration(seconds) {
  const parts = /** @type {const} */ ([
    [Math.floor(seconds / DAY), "day"],
    [Math.floor((seconds % DAY) / HOUR), "hour"],
    [Math.floor((seconds % HOUR) / MINUTE), "minute"],
    [seconds % MINUTE, "second"],
  ]);
  const largest = parts.findIndex(([count]) => count);
  return parts
    .slice(largest, largest + 2)
    .filter(([count]) => count)
    .map(([count, unit]) => counted(count, unit))
    .join(" ");
}

/**
 * Under an hour as a clock shows it, such as "4:05".
 * @param {number} seconds
 */
export function timeLeft(seconds) {
  if (seconds >= HOUR) return duration(seconds);
  return `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
}

/**
 * @param {HTMLElement} node
 * @param {number | null} seconds Null if there is no limit.
 */
export function drawCountdown(node, seconds) {
  node.role = "timer";
  node.classList.toggle("urgent", seconds !== null && seconds <= URGENT_SECONDS);
  if (seconds === null) fill(node);
  else fill(node, seconds ? `${timeLeft(seconds)} left to decide` : "Time is up. A bot decides.");
}
