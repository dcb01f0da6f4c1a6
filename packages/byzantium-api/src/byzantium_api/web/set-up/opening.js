// Opening a record or a saved state from a file.

import { filePicker } from "../storage/files.js";
import { readRecord } from "../storage/records.js";
import { HUMAN, begin } from "../storage/session.js";
import { call } from "../common/api.js";
import { element, select } from "../common/dom.js";
import { ask, attempt } from "../common/notices.js";
import { token } from "../common/pieces.js";
import { whoCanPlay } from "./seats.js";

export function openButton() {
  return filePicker("Open a record", attempt, async (checked) => {
    const record = await readRecord(checked);
    const players = await whoPlays(record);
    if (players) begin({ ...record, tags: { ...record.tags, ...players } });
  });
}

/** Who plays each seat: as the file's tags say, or else as the player does. Null to give up. */
async function whoPlays({ game, tags, turn }) {
  const catalogue = await call(game, "catalogue");
  // With real dice and markers, somebody would have to look at a bot's secrets.
  const peopleOnly = game.hasSecrets && turn.state.seed === null && !turn.outcome;
  const options = whoCanPlay(peopleOnly ? { bots: [] } : catalogue);
  const isKnown = (who) => options.some(([value]) => value === who);
  const ids = game.seatsInPlay(turn.view);
  const seats = game.seats(catalogue).filter(({ id }) => ids.includes(id));
  const menus = seats.map(({ id }) => select(options, isKnown(tags[id]) ? tags[id] : HUMAN));
  if (!turn.outcome && !ids.every((id) => isKnown(tags[id]))) {
    const rows = seats.map((seat, place) =>
      element("label.who", {}, token(seat), element("b", {}, seat.name), menus[place]),
    );
    if (!(await ask("Who plays each side?", rows, "Open"))) return null;
  }
  return Object.fromEntries(seats.map(({ id }, place) => [id, menus[place].value]));
}
