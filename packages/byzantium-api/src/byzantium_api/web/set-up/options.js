// Fields for the catalogue's rule options, each with its explanation.

import { element, select } from "../common/dom.js";
import { countFields, explained } from "../common/fields.js";
import { spoken } from "../common/words.js";

/** What players call the options whose ids do not say it, and their choices. */
const WORDS = {
  deck_end: {
    name: "Game length",
    choices: { reshuffle: "Full game", end: "Short game", vote: "Decide by a vote" },
  },
};

export const optionName = (id) => WORDS[id]?.name ?? spoken(id);
const choiceName = (option, id) => WORDS[option]?.choices[id] ?? spoken(id);

export function valueInWords(option, value) {
  if (typeof value === "string") return choiceName(option, value);
  if (typeof value === "boolean") return value ? "on" : "off";
  return value?.toLocaleString("en") ?? "not set";
}

function number({ low, high }, value, attributes = {}) {
  const range = { min: low, max: high, required: value !== null };
  return element("input", { type: "number", value, ...range, ...attributes });
}

/** For each kind of option: its node, and how to read its value. */
const KINDS = {
  switch(option, initial) {
    const box = element("input", { type: "checkbox", name: option.name, checked: initial });
    return [explained(optionName(option.name), option.description, box), () => box.checked];
  },
  integer(option, initial) {
    const input = number(option, initial, { name: option.name });
    const read = () => (input.value === "" ? null : input.valueAsNumber);
    return [explained(optionName(option.name), option.description, input), read];
  },
  choice(option, initial) {
    const menu = select(
      option.choices.map((id) => [id, choiceName(option.name, id)]),
      initial,
      { name: option.name },
    );
    return [explained(optionName(option.name), option.description, menu), () => menu.value];
  },
  counts(option, initial, nameOf) {
    const kinds = option.choices.map((id) => ({ id, name: nameOf(id) }));
    const { node, read } = countFields(optionName(option.name), kinds, initial, option.high);
    return [element("div", {}, element("small", {}, option.description), node), read];
  },
};

/** A node for each option, by name, and `read()`, which gives the `rules` of a request. */
export function optionFields(options, nameOf = spoken) {
  const built = options
    .filter((option) => option.kind in KINDS)
    .map((option) => [
      option.name,
      ...KINDS[option.kind](option, JSON.parse(option.default), nameOf),
    ]);
  return {
    nodes: new Map(built.map(([name, node]) => [name, node])),
    read: () => Object.fromEntries(built.map(([name, , read]) => [name, read()])),
  };
}
