// A Room's types, which the rooms' contract describes field by field, and who plays its seats.

import { playerKind } from "../common/words.js";

/**
 * @typedef {object} Ticket What opens a room. A spectator's has no token.
 * @property {string} game
 * @property {string} id
 * @property {string} [token]
 */

/**
 * @typedef {object} Note Something that a person said or did, other than a move.
 * @property {string} type
 * @property {number} version
 * @property {number} event The place in the game's log before which it stands.
 * @property {string} seat
 * @property {string | null} name
 * @property {string | null} text
 * @property {string | null} target
 */

/**
 * @typedef {object} Player
 * @property {string | null} name
 * @property {string | null} bot
 * @property {boolean} resigned
 */

/**
 * @typedef {object} Room
 * @property {string} id
 * @property {number} version
 * @property {"waiting" | "playing" | "over"} status
 * @property {Record<string, Player>} players
 * @property {string | null} seat
 * @property {string | null} actor
 * @property {any} view
 * @property {Note[]} notes
 * @property {Record<string, { asked_by: string[], open: boolean }>} openings
 * @property {number | null} move_limit
 * @property {number | null} seconds_left
 * @property {number | null} replace_after
 * @property {number | null} replace_in
 * @property {boolean} paused
 * @property {boolean} deputy
 * @property {boolean} notify
 * @property {string[]} notify_hosts
 * @property {string | null} rematch
 * @property {number} receivedAt When the answer came, by `performance.now()`.
 */

/**
 * @typedef {object} Seat
 * @property {string} id
 * @property {string} name
 * @property {string} called Its name at the start of a sentence.
 * @property {string} colour
 * @property {string} initial
 */

/**
 * @typedef {object} Table What the panels use of the `RoomController`.
 * @property {any} game
 * @property {any} catalogue
 * @property {Ticket} ticket
 * @property {Room} room
 * @property {Note[]} notes All of the room's so far.
 * @property {(id: string) => Seat} seatOf
 * @property {(seat: string) => string} playedBy
 * @property {(seat: string, name: string) => Promise<boolean>} join
 * @property {() => Promise<boolean>} leave
 * @property {() => void} watch
 * @property {(route: string, body?: object) => Promise<void>} send Rejects if it fails.
 * @property {(route: string, body?: object) => Promise<boolean>} request Reports its own failure.
 */

/** @param {Player} player */
export const isFree = ({ name, bot }) => !name && !bot;

/**
 * Whether a person plays a seat, and has not resigned.
 * @param {Room} room
 * @param {string | null} seat
 */
export const isPlaying = ({ players }, seat) => seat !== null && !players[seat].bot;

/**
 * Who has a seat, for a list: "Ann (you)", "Hard bot" or "Free seat".
 * @param {Room} room
 * @param {string} seat
 * @param {string | null} mine
 */
export function playedBy({ players }, seat, mine) {
  const { name, bot, resigned } = players[seat];
  if (!name) return bot ? playerKind(bot) : "Free seat";
  return name + (seat === mine ? " (you)" : "") + (resigned ? ", resigned" : "");
}
