// Battle's own part of the set-up form: who starts, the rule options, and the deck.

import { optionFields } from "../set-up/options.js";
import { element, select } from "../common/dom.js";
import { explained, fieldset } from "../common/fields.js";

const GUESS =
  "Only the total of 50 is published. With the real box, count your cards and enter them.";

export const BOX = {
  title: "The deck",
  kinds: ({ cards }) => cards,
  counts: ({ rules }) => rules.deck,
  /** A first state with another deck. What was not in the pile stays where it was. */
  withCounts(start, catalogue, counts) {
    const left = (id) => (start.deck[id] ?? 0) + counts[id] - (start.rules.deck[id] ?? 0);
    const deck = Object.fromEntries(Object.keys(counts).map((id) => [id, left(id)]));
    return { ...start, rules: { ...start.rules, deck: counts }, deck };
  },
};

export function setUp({ characters, cards, rule_options }) {
  const first = select(characters.map(({ id, name }) => [id, name]));
  const rules = optionFields(rule_options, (id) => cards.find((card) => card.id === id).name);
  const node = fieldset(
    "Rules",
    explained("First to play", "The others follow in the order above.", first),
    [...rules.nodes].filter(([name]) => name !== "deck").map(([, each]) => each),
  );

  function read(players) {
    const ids = characters.map(({ id }) => id);
    const from = ids.indexOf(first.value);
    const order = [...ids.slice(from), ...ids.slice(0, from)];
    return { players: order.filter((id) => players.includes(id)), rules: rules.read() };
  }

  const box = fieldset(BOX.title, element("p.note", {}, GUESS), rules.nodes.get("deck"));
  return { nodes: [node], box, read };
}
