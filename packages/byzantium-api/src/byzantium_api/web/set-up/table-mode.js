// The fields about chance: a seed, or real dice and cards, and then a game that is under way.

import { element, fill } from "../common/dom.js";
import { explained, fieldset } from "../common/fields.js";

const TABLE_MODE =
  "Use real dice and cards, and tell the page what comes up. Check the counts below.";
const SEED = "The same seed gives the same dice and draws. Leave it empty for a fair game.";
const UNDER_WAY = "Enter what is on your table, at the start of a turn. The picture follows.";

export function chanceFields(game, catalogue) {
  const manual = element("input", { type: "checkbox" });
  const seed = element("input", { type: "text", maxlength: catalogue.limits.seed });
  const underWay = element("input", { type: "checkbox" });
  const underWayField = explained("A game under way", UNDER_WAY, underWay);
  const facts = element("fieldset.under-way", { "aria-label": "What is on the table" });
  let fields = null;
  let builtFor = null;

  function draw() {
    seed.disabled = manual.checked;
    underWayField.hidden = !manual.checked;
    facts.hidden = facts.disabled = !(manual.checked && underWay.checked);
  }

  /** Build the table's fields afresh if the seats, the places or the scenario have changed. */
  function fit(view, dealtCatalogue) {
    const key = JSON.stringify([
      game.seatsInPlay(view).toSorted(),
      game.tableKey(view, dealtCatalogue),
    ]);
    if (key === builtFor) return;
    builtFor = key;
    fields = game.underWay(view, dealtCatalogue);
    fill(facts, fields.nodes);
  }

  const node = fieldset(
    "Chance",
    explained("Seed", SEED, seed),
    explained("Table mode", TABLE_MODE, manual),
    underWayField,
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
      return fields.read();
    },
  };
}
