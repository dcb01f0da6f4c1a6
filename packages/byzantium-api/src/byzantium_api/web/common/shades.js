// The sides' colours, as the server's drawings have them.

const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
/** @type {Set<string>} */
const known = new Set();

/**
 * Give whatever has a `data-colour` its shade from a catalogue, as `--dye` and `--on-dye`.
 * @param {{ shades: Record<string, { fill: string, ink: string }> }} catalogue
 */
export function useShades({ shades }) {
  for (const [colour, { fill, ink }] of Object.entries(shades)) {
    if (known.has(colour)) continue;
    known.add(colour);
    sheet.insertRule(`[data-colour="${colour}"] { --dye: ${fill}; --on-dye: ${ink}; }`);
  }
}
