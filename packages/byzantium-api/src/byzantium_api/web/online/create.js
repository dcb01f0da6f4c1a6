// Making a room from the set-up form.

import { whoPlaysFields } from "../set-up/seats.js";
import { ask } from "../common/dialogs.js";
import { element, select } from "../common/dom.js";
import { explained, keysWhere } from "../common/fields.js";
import { HUMAN } from "../common/words.js";
import { createRoom, linkTo } from "./api.js";

const LIMITS = [
  ["", "No limit"],
  [60, "1 minute"],
  [300, "5 minutes"],
  [3600, "1 hour"],
  [86_400, "1 day"],
  [259_200, "3 days"],
];
const ABOUT =
  "Each person takes a seat from the room's link, and so do you. The server rolls the dice.";

/** `setUp` is the body of a `new` request, without chance. `tags` are the form's players. */
export async function playOnline(game, catalogue, setUp, tags) {
  const ids = Object.keys(tags);
  const people = keysWhere(tags, (who) => who === HUMAN);
  // Whoever plays online has a friend in mind, so there are two places for people to begin with.
  const invited = [...new Set([...people, ...ids])].slice(0, 2).map((id) => [id, HUMAN]);
  const seats = whoPlaysFields(game, catalogue, ids, { ...tags, ...Object.fromEntries(invited) });
  const limit = select(LIMITS, "");
  const limitField = explained("Time for a decision", "After that, a bot takes it.", limit);
  const content = [element("p", {}, ABOUT), seats.nodes, limitField];
  if (!(await ask("Play online", content, "Make the room"))) return;
  const bots = Object.fromEntries(Object.entries(seats.read()).filter(([, who]) => who !== HUMAN));
  const room = await createRoom(game, { ...setUp, bots, move_limit: Number(limit.value) || null });
  location.href = linkTo(room);
}
