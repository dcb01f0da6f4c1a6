// A legal action as a button, drawn from the action and its preview. `label` is never read.

import type { LegalAction } from "./games.js";

type Preview = NonNullable<LegalAction["preview"]>;

const RESOURCES: Record<string, string> = { op: "OP", treasury: "TP", armies: "Army", gold: "Gold" };

export function choiceButton({ action, preview }: LegalAction): HTMLButtonElement {
  const button = element("button", "choice");
  const { type, ...details } = action;
  const title = [type, ...Object.values(details)].flatMap((part) => (part === null ? [] : words(`${part}`)));
  button.append(element("b", "", title.join(" · ")));
  if (!preview) return button;
  for (const [resource, amount] of Object.entries(preview.cost)) {
    button.append(element("span", "cost", `−${amount} ${RESOURCES[resource] ?? resource}`));
  }
  button.append(...facts(preview).map((fact) => element("span", "fact", fact)));
  if (Object.keys(preview.odds).length) button.append(oddsBar(preview.odds));
  button.append(...preview.notes.map((note) => element("small", "note", note.text)));
  return button;
}

/** What only one game's previews have. */
function facts(preview: Preview): string[] {
  if ("points" in preview) return preview.points ? [`score ${signed(preview.points)}`] : [];
  const { combat, siege, upkeep, pledged } = preview;
  return [
    combat && `column ${combat.column}`,
    siege && `die ${signed(siege.bonus + siege.treachery)} against ${siege.rating}`,
    upkeep && `upkeep ${upkeep}`,
    pledged && `pledges ${pledged} TP`,
  ].filter((fact) => typeof fact === "string");
}

/** One segment for each result, as wide as its share of the die's faces. */
function oddsBar(odds: Preview["odds"]): HTMLElement {
  const bar = element("span", "odds");
  for (const [result, faces] of Object.entries(odds)) {
    const segment = element("span", result, `${words(result)} ${faces}/6`);
    segment.style.flexGrow = `${faces}`;
    bar.append(segment);
  }
  return bar;
}

export function element<K extends keyof HTMLElementTagNameMap>(tag: K, className: string, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** An id such as `field_army` as text for people. */
export function words(id: string): string {
  return id.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
}

function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}
