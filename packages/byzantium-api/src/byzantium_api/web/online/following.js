// Keeping up with a room, through lost connections, hidden tabs and sleeping phones.

import { Refused } from "../common/api.js";
import { dismiss, notify } from "../common/notices.js";

const WAIT_SECONDS = 25;
const RETRY_MS = 2000;
/** A browser allows six open requests to a server, so a hidden tab looks now and then instead. */
const HIDDEN_MS = 5000;

function sleep(milliseconds, signal) {
  return new Promise((resolve) => {
    setTimeout(resolve, signal.aborted ? 0 : milliseconds);
    signal.addEventListener("abort", resolve);
  });
}

/**
 * Call `look({ wait, signal, away, failed })` until `leaving` aborts or the server refuses. `away`
 * says that the player has not been seeing the game, and `failed` that the last look failed.
 */
export async function follow(look, leaving) {
  let away = false;
  let failed = false;
  let interruption;
  const interrupt = () => interruption.abort();
  addEventListener("online", interrupt, { signal: leaving });
  document.addEventListener("visibilitychange", interrupt, { signal: leaving });
  while (!leaving.aborted) {
    interruption = new AbortController();
    const signal = AbortSignal.any([leaving, interruption.signal]);
    away ||= document.hidden;
    try {
      await look({ wait: away ? 0 : WAIT_SECONDS, signal, away, failed });
      dismiss("connection");
      failed = false;
      away = document.hidden;
      if (away) await sleep(HIDDEN_MS, signal);
    } catch (error) {
      if (signal.aborted) continue;
      if (error instanceof Refused) return notify("connection", error.message);
      away = failed = true;
      notify("connection", "The connection is lost. The page keeps trying, and will catch up.");
      await sleep(Math.max(RETRY_MS, error.retryAfterMs ?? 0), signal);
    }
  }
}
