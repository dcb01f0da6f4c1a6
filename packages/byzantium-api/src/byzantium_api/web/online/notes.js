// The log's lines about people: who came, left or resigned, and who had a decision taken for them.

import { logTab } from "../play/log.js";
import { playerKind } from "../common/words.js";

/** @import { Note, Table } from "./room.js" */

/**
 * A note in words, or null if it has no place in the log.
 * @param {Note} note
 * @param {Table["seatOf"]} seatOf
 * @returns {string | null}
 */
export function sentence({ type, seat, name, text, target }, seatOf) {
  /** @param {string | null} id */
  const seatText = (id) => `the ${seatOf(id ?? seat).name} seat`;
  const who = name ? `${name} (${seatOf(seat).name})` : seatOf(seat).called;
  switch (type) {
    case "joined":
      return `${name} takes ${seatText(seat)}.`;
    case "left":
      return `${name} leaves ${seatText(seat)}.`;
    case "renamed":
      return `${text} is now called ${name}.`;
    case "freed":
      return `${name ?? "A bot"} is taken out of ${seatText(seat)}.`;
    case "filled":
      return `${playerKind(text)} ${name ? `replaces ${name} in` : "takes"} ${seatText(seat)}.`;
    case "asked":
      return `${who} asks to open ${seatText(target)}.`;
    case "opened":
      return `${who} may be replaced: the seat is open.`;
    case "returned":
      return `${who} is back, and keeps the seat.`;
    case "replaced":
      return `${name} replaces ${text} in ${seatText(seat)}.`;
    case "resigned":
      return `${who} resigns.`;
    case "timed_out":
      return `Time runs out for ${name ?? who}, and a bot decides.`;
    case "deputy_moved":
      return "Your deputy answers for you.";
    case "rematch":
      return `${who} starts a rematch.`;
    default:
      return null;
  }
}

/**
 * The notes so far, with those of an answer added. An undo moves them back with the log.
 * @param {Note[]} notes
 * @param {Table["room"] & { first_event: number }} room
 */
export function withNotesOf(notes, { notes: more, first_event: cut }) {
  const earlier = notes.filter(({ version }) => version < (more[0]?.version ?? Infinity));
  return [...earlier.map((note) => ({ ...note, event: Math.min(note.event, cut) })), ...more];
}

/**
 * The Log tab, with the lines about people among the game's events.
 * @param {Table} table
 */
export function roomLogTab(table) {
  const plain = logTab();
  /** @param {{ log: object[] }} scene */
  function draw(scene) {
    const log = [...scene.log];
    for (const note of table.notes.toReversed()) {
      const { seat, event } = note;
      const text = event <= scene.log.length && sentence(note, table.seatOf);
      if (text) log.splice(event, 0, { type: "note", text, seat, power: seat });
    }
    return plain.draw({ ...scene, log });
  }
  return { ...plain, draw };
}
