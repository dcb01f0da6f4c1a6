// Opening a record or a saved state from a file.

import { filePicker } from "../storage/files.js";
import { readRecord } from "../storage/records.js";
import { begin } from "../storage/session.js";
import { call } from "../common/api.js";
import { ask } from "../common/dialogs.js";
import { attempt } from "../common/notices.js";
import { whoPlaysFields } from "./seats.js";

export function openButton() {
  const run = (task) => attempt(task);
  return filePicker("Open a record", run, async (checked) => {
    const record = await readRecord(checked);
    const catalogue = await call(record.game, "catalogue", { state: record.start });
    const players = await whoPlays(record, catalogue);
    if (players) begin({ ...record, catalogue, tags: { ...record.tags, ...players } });
  });
}

/** Who plays each seat: as the file's tags say, or else as the player does. Null to give up. */
async function whoPlays({ game, tags, turn }, catalogue) {
  // With real dice and markers, somebody would have to look at a bot's secrets.
  const peopleOnly = game.hasSecrets && turn.state.seed === null && !turn.outcome;
  const offered = peopleOnly ? { ...catalogue, bots: [] } : catalogue;
  const fields = whoPlaysFields(game, offered, game.seatsInPlay(turn.view), tags);
  const isKnown = Object.entries(fields.read()).every(([seat, who]) => tags[seat] === who);
  const goesOn =
    turn.outcome || isKnown || (await ask("Who plays each side?", fields.nodes, "Open"));
  return goesOn ? fields.read() : null;
}
