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
 * Call `look({ wait, signal, away })` until it gives false or `leaving` aborts. `away` says that
 * the player has not been seeing the game.
 */
export async function follow(look, leaving) {
  let away = false;
  let interruption;
  const interrupt = () => interruption.abort();
  addEventListener("online", interrupt, { signal: leaving });
  document.addEventListener("visibilitychange", interrupt, { signal: leaving });
  while (!leaving.aborted) {
    interruption = new AbortController();
    const signal = AbortSignal.any([leaving, interruption.signal]);
    away ||= document.hidden;
    try {
      const goesOn = await look({ wait: away ? 0 : WAIT_SECONDS, signal, away });
      dismiss("connection");
      if (!goesOn) return;
      away = document.hidden;
      if (away) await sleep(HIDDEN_MS, signal);
    } catch (error) {
      if (signal.aborted) continue;
      if (error instanceof Refused) return notify("connection", error.message);
      away = true;
      notify("connection", "The connection is lost. The page keeps trying, and will catch up.");
      await sleep(RETRY_MS, signal);
    }
  }
}
