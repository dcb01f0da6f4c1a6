// A link as a QR code, for friends in the same room.

import { shape } from "../common/dom.js";

/** The blank margin that the standard asks for, in squares. */
const QUIET_ZONE = 4;

/**
 * @param {string} link
 * @param {string} label
 * @returns {Promise<SVGElement>}
 */
export async function qrCode(link, label) {
  const { encode } = await import("./vendor/uqr.js");
  /** @type {{ size: number, data: boolean[][] }} */
  const { size, data } = encode(link, { border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const attributes = { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label };
  return shape("svg", attributes, shape("path", { d: squares.join("") }));
}
