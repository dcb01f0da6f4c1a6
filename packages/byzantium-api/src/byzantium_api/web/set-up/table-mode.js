// The fields about chance: a seed, or real dice and cards, and then a game that is under way.

import { refuse } from "../common/api.js";
import { element, fill } from "../common/dom.js";
import { explained, fieldset } from "../common/fields.js";
import { listed } from "../common/words.js";
import { Entries } from "./table-entries.js";

const TABLE_MODE =
  "Use real dice and cards, and tell the page what comes up. Check the counts below.";
const SEED = "The same seed gives the same dice and draws. Leave it empty for a fair game.";
const UNDER_WAY = "Enter what is on your table, at the start of a turn. The picture follows.";

/** `picture()` fetches the map as the form stands. */
export function chanceFields(game, catalogue, picture) {
  const manual = element("input", { type: "checkbox" });
  const seed = element("input", { type: "text", maxlength: catalogue.limits.seed });
  const underWay = element("input", { type: "checkbox" });
  const underWayField = explained("A game under way", UNDER_WAY, underWay);
  const facts = element("fieldset.under-way", { "aria-label": "What is on the table" });
  const unused = element("p.unused", { role: "status" });
  const entries = new Entries(facts);
  const tools = { picker: { scales: game.scales, picture }, rows: (title) => entries.rows(title) };
  let fields = null;
  let builtFor = null;

  function draw() {
    seed.disabled = manual.checked;
    underWayField.hidden = !manual.checked;
    unused.hidden = facts.hidden = facts.disabled = !(manual.checked && underWay.checked);
  }

  /** Build the table's fields afresh if the set-up has changed, and keep what was entered. */
  function fit(view, dealtCatalogue) {
    const key = JSON.stringify(view);
    if (key === builtFor) return;
    builtFor = key;
    fields = game.underWay(view, dealtCatalogue, tools);
    const left = entries.across(() => fill(facts, fields.nodes));
    const text = `Not used with this set-up, but kept in case you change it back: ${listed(left)}.`;
    fill(unused, left.length > 0 && text);
  }

  const node = fieldset(
    "Chance",
    explained("Seed", SEED, seed),
    explained("Table mode", TABLE_MODE, manual),
    underWayField,
    unused,
    facts,
  );
  node.addEventListener("change", draw);
  draw();
  return {
    node,
    isManual: () => manual.checked,
    isUnderWay: () => !facts.hidden,
    read: () => (manual.checked ? { manual_chance: true } : { seed: seed.value.trim() || null }),
    /** The table's facts, for a game that is set up as in `view`. */
    readFacts(view, dealtCatalogue) {
      fit(view, dealtCatalogue);
      const wrong = facts.querySelector("input:invalid");
      if (wrong) refuse(`${wrong.labels[0].textContent}: ${wrong.validationMessage}`);
      return fields.read();
    },
  };
}
