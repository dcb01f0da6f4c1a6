// Correcting, in table mode, how many cards or markers of each kind the real box has.

import { Refused } from "../common/api.js";
import { ask } from "../common/dialogs.js";
import { element, fill } from "../common/dom.js";
import { countFields } from "../common/fields.js";

/** Ask until the counts fit the game so far. Gives what `session.playedFrom` does, or null. */
export async function correctBox(session, catalogue) {
  const { box } = session.game;
  const { start } = session.saved;
  const fields = countFields(box.title, box.kinds(catalogue), box.counts(start, catalogue), 1000);
  const problem = element("p.problem", { role: "alert" });
  const note = element("p", {}, "Our counts are a guess. Enter how many your box has in all.");
  while (await ask(box.title, [note, fields.node, problem], "Use these counts")) {
    try {
      return await session.playedFrom(box.withCounts(start, catalogue, fields.read()));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      fill(problem, `These counts do not fit the game so far: ${error.reason}`);
    }
  }
  return null;
}
