// The shapes of the editor's data. A board is exactly what its file holds.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { width: number, height: number }} Box */
/** @typedef {{ name: string | null, landmark: string | null, history: string | null }} Card */
/** @typedef {Point & Card & { id: string, kind: string }} Tile */
/** @typedef {{ path: string[], one_way: boolean }} Road */

/**
 * @typedef {object} Board
 * @property {string} id
 * @property {Tile[]} tiles
 * @property {Road[]} roads
 * @property {Record<string, string>} starts
 * @property {string | null} name
 * @property {string | null} backdrop
 */

/**
 * A stored photo. Its top left corner lies at (0, 0), and its size is in the board's coordinates.
 * @typedef {{ key: string, width: number, height: number }} Photo
 */

/**
 * A board as this browser keeps it. `sheet` is the area that can be drawn on.
 * @typedef {{ key: string, board: Board, sheet: Box, photo: Photo | null }} Kept
 */

/** @typedef {{ id: string, name: string, colour: string, initial: string }} Character */

/**
 * What the editor takes from the built-in board and its drawing.
 * @typedef {object} Pieces
 * @property {Character[]} characters
 * @property {Tile[]} cities
 * @property {(id: string) => Node} symbol A kind of tile, about 30 across, around the origin.
 * @property {() => SVGElement} coast The backdrop, in a board's own coordinates.
 */

/** @typedef {{ tile: string, text: string }} Mistake */

/** What players call each kind of tile. @type {Record<string, string>} */
export const KINDS = {
  mosaic: "Mosaic",
  porphyry: "Porphyry",
  city: "City",
  capital: "Capital",
  navy: "Navy",
  quarantine: "Ragusa",
};
