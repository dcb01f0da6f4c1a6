// The time that is left for the pending decision.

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
function timeLeft(seconds) {
  if (seconds >= HOUR) return duration(seconds);
  return `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
}

/**
 * The whole seconds that remain of a time in a room's answer, or null if it gave none.
 * @param {number | null} seconds
 * @param {{ receivedAt: number }} room
 */
export function secondsTo(seconds, { receivedAt }) {
  if (seconds === null) return null;
  return Math.max(0, Math.ceil(seconds - (performance.now() - receivedAt) / 1000));
}

/**
 * @param {HTMLElement} node
 * @param {number | null} seconds Null if there is no limit.
 */
export function drawCountdown(node, seconds) {
  const left = seconds ? `${timeLeft(seconds)} left to decide` : "Time is up. A bot decides.";
  const text = seconds === null ? "" : left;
  if (text === node.textContent) return;
  node.role = "timer";
  node.classList.toggle("urgent", seconds !== null && seconds <= URGENT_SECONDS);
  node.textContent = text;
}
