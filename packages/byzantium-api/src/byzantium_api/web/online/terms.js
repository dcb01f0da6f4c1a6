// What a person agrees to by sitting down: the rules, the move limit and the replacing of players.

import { element } from "../common/dom.js";
import { folded } from "../common/fields.js";
import { spoken } from "../common/words.js";
import { optionName, valueInWords } from "../set-up/options.js";
import { duration } from "./countdown.js";

/** @import { Table } from "./room.js" */

/**
 * A rule option's value in words, with a mix of cards or markers as a list.
 * @param {string} option
 * @param {boolean | number | string | Record<string, number> | null} value
 * @returns {string}
 */
function valueText(option, value) {
  if (value === null || typeof value !== "object") return valueInWords(option, value);
  const counts = Object.entries(value).filter(([, count]) => count);
  const words = counts.map(([kind, count]) => `${spoken(kind).toLowerCase()} ${count}`);
  return words.toSorted().join(", ");
}

/** @param {Table} table */
export function terms({ game, catalogue, room }) {
  /** @type {{ name: string, default: string, description: string }[]} */
  const options = catalogue.rule_options;
  const rules = options.map(({ name, description, default: json }) => {
    const usual = JSON.parse(json);
    const value = valueText(name, name in room.view.rules ? room.view.rules[name] : usual);
    const isUsual = value === valueText(name, usual);
    return { text: `${optionName(name)}: ${value}`, description, isUsual };
  });
  const changed = rules.filter(({ isUsual }) => !isUsual).map(({ text }) => `${text}.`);
  const all = rules.map(({ text, description }) =>
    element("li", {}, element("b", {}, `${text}. `), description.replaceAll("`", "")),
  );
  const { move_limit: limit, replace_after: wait } = room;
  const rows = {
    Map: game.setting(room.view, catalogue),
    Rules: [
      changed.length ? changed.join(" ") : "The usual ones.",
      folded("Every option", element("ul.note", {}, all)),
    ],
    Time: limit ? `${duration(limit)} for each decision. Then a bot takes it.` : "No limit.",
    Replacing: wait
      ? `If the game waits ${duration(wait)} for you and all the others ask, ` +
        `someone else may take your seat${game.hasSecrets ? ", and see its secrets" : ""}.`
      : "Nobody can take your seat once play has started.",
  };
  const pairs = Object.entries(rows).map(([name, text]) => [
    element("dt", {}, name),
    element("dd", {}, text),
  ]);
  return element("dl.terms", {}, pairs);
}
