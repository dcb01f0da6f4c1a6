// The combat tables: in full, and one column at a time as the odds of an attack.

import { element } from "../common/dom.js";
import { counted } from "../common/words.js";
import { resultOf } from "./names.js";

const FACES = [1, 2, 3, 4, 5, 6];

/** The faces of a siege, an interception or a Conversion. */
const ROLLS = {
  success: { sign: "✓", name: "Success" },
  failure: { sign: "–", name: "Failure" },
};

const isVictory = (result) => result === "marginal" || result === "decisive";

function cell(tag, result, catalogue, rolled = false) {
  const { sign, name } = resultOf(result, catalogue) ?? ROLLS[result];
  return element(rolled ? `${tag}.rolled` : tag, { "data-result": result, title: name }, sign);
}

/** A result, as the tables show it. */
export const resultSign = (result, catalogue) =>
  element("span.odds.single", {}, cell("i", result, catalogue, true));

/** What each face of the die would bring, and for an attack how its column is reached. */
export function oddsOf({ faces, combat }, catalogue) {
  const cells = faces.map((result) => cell("i", result, catalogue));
  const wins = combat && element("b.wins", {}, `wins ${faces.filter(isVictory).length} in 6`);
  const strip = element("span.odds", { "aria-hidden": true }, cells, wins);
  if (!combat?.defense_points && !combat?.tactics) return strip;
  const steps = [
    `Strength ${combat.strength}`,
    combat.defense_points > 0 && `less ${counted(combat.defense_points, "defense point")}`,
    combat.tactics > 0 && `plus ${combat.tactics} for Tactics`,
  ];
  return [strip, element("small", {}, `${steps.filter(Boolean).join(", ")}. `)];
}

/** The combat that is about to be rolled, or else the last one. */
function currentCombat({ view, log }) {
  if (view.combat?.table) return { table: view.combat.table, column: view.column };
  return log.findLast((event) => event.type === "combat_rolled");
}

function chart(name, columns, current, catalogue) {
  const isCurrent = (place) => current?.table === name && current.column === place + 1;
  const row = (heading, cells) =>
    element("tr", {}, element("th", { scope: "row" }, heading), cells);
  const heads = columns.map((_, place) =>
    element("th", { scope: "col", "aria-current": isCurrent(place) }, place + 1),
  );
  const results = FACES.map((face) =>
    row(
      `Die ${face}`,
      columns.map((column, place) =>
        cell("td", column[face - 1], catalogue, isCurrent(place) && current.die === face),
      ),
    ),
  );
  const wins = columns.map((column) => {
    const count = column.filter(isVictory).length;
    return element("td", {}, `${count}/6`);
  });
  return element(
    "table.chart",
    {},
    element("caption", {}, catalogue.table_names[name]),
    element("thead", {}, row("Column", heads)),
    element("tbody", {}, results),
    element("tfoot", {}, row("Wins", wins)),
  );
}

export const COMBAT_TAB = {
  name: "Combat",
  draw(scene) {
    const { catalogue } = scene;
    const current = currentCombat(scene);
    const first = ([name]) => Number(name === (current?.table ?? "engagement"));
    const charts = Object.entries(catalogue.tables)
      .sort((one, other) => first(other) - first(one))
      .map(([name, columns]) => chart(name, columns, current, catalogue));
    const key = catalogue.results.map(({ id, name, effect }) =>
      element(
        "li",
        {},
        cell("i", id, catalogue),
        element("span", {}, element("b", {}, `${name}. `), effect),
      ),
    );
    const note = [
      "The attacker rolls one die on the column of its own strength",
      scene.view.rules.defense_points &&
        ", less the defense points: 1 for two or three defenders, and 2 for more",
      ". During a counterattack, C has no effect.",
    ];
    return [charts, element("p.note", {}, note), element("ul.key", {}, key)];
  },
};
