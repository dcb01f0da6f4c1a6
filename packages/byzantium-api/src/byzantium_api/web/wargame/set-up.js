// The wargame's own part of the set-up form: the scenario, the options, the variant and the cup.

import { optionFields } from "../set-up/options.js";
import { button, element, fill, select } from "../common/dom.js";
import { countFields, explained, fieldset } from "../common/fields.js";
import { counted, listed } from "../common/words.js";
import { powerName } from "./names.js";

const GUESS = "These markers go in the cup. With the real game, count yours and enter them.";

export const BOX = {
  title: "The cup",
  kinds: ({ markers }) => markers.filter(({ kind }) => kind !== "variant"),
  counts: (start, { edition }) => edition.markers,
  /** A first state with another mix of markers. Those outside the cup stay where they were. */
  withCounts(start, { edition }, markers) {
    const left = (id) => (start.cup[id] ?? 0) + markers[id] - (edition.markers[id] ?? 0);
    const cup = Object.fromEntries(Object.keys(markers).map((id) => [id, left(id)]));
    return { ...start, edition: { ...edition, markers }, cup: { ...start.cup, ...cup } };
  },
};

export function setUp(catalogue, seats) {
  const rules = optionFields(catalogue.rule_options);
  const switchOf = (name) => rules.nodes.get(name).querySelector("input");
  const variant = variantSwitches(catalogue.variant, switchOf, seats);
  const parts = catalogue.variant.map(({ name }) => name);
  const others = [...rules.nodes.keys()].filter((name) => !parts.includes(name));
  const nodes = (names) => names.map((name) => rules.nodes.get(name));
  const scenario = scenarioField();
  const cup = cupFields(catalogue);

  function useMap(chosen) {
    scenario.useMap(chosen);
    cup.useMap(chosen);
    variant.followPlayers();
  }
  useMap(catalogue);

  const turnAllOn = button("Turn on all that these players can use", variant.turnAllOn);
  return {
    nodes: [
      fieldset("Rules", scenario.node, nodes(others)),
      fieldset("Sariego's variant", nodes(parts), element("div.row", {}, turnAllOn)),
    ],
    box: cup.node,
    read: () => ({ scenario: scenario.read(), rules: rules.read(), ...cup.read() }),
    useMap,
  };
}

/** Keeps the variant's switches in step with each other and with the number of players. */
function variantSwitches(parts, switchOf, seats) {
  /** The switches that were on, or asked for, when the number of players ruled them out. */
  const wanted = new Set();

  for (const { name, needs } of parts) {
    for (const [part, needed] of needs.map((other) => [switchOf(name), switchOf(other)])) {
      part.addEventListener("change", () => (needed.checked ||= part.checked));
      needed.addEventListener("change", () => (part.checked &&= needed.checked));
    }
  }

  function followPlayers() {
    for (const { name, players } of parts) {
      const box = switchOf(name);
      if (box.checked) wanted.add(name);
      box.disabled = !players.includes(Object.keys(seats.read()).length);
      box.checked = !box.disabled && wanted.delete(name);
    }
  }
  seats.node.addEventListener("change", followPlayers);

  function turnAllOn({ target }) {
    for (const { name, needs } of parts) {
      for (const each of [name, ...needs]) switchOf(each).checked = true;
    }
    followPlayers();
    target.dispatchEvent(new Event("change", { bubbles: true }));
  }

  return { followPlayers, turnAllOn };
}

function scenarioField() {
  const node = element("div");
  let menu = null;

  function useMap(catalogue) {
    const { scenarios } = catalogue;
    const options = scenarios.map(({ name, year }, place) => [place + 1, `${year}: ${name}`]);
    menu = select(options, Number(menu?.value));
    const field = explained("Scenario", "", menu);
    const describe = () => {
      const { history, years, order } = scenarios[menu.value - 1];
      const names = listed(order.map((power) => powerName(power, catalogue)));
      const terms = `It lasts ${counted(years, "year")}. Order of play: ${names}.`;
      fill(field.querySelector("small"), `${history} ${terms}`);
    };
    menu.addEventListener("change", describe);
    describe();
    fill(node, field);
  }

  return { node, useMap, read: () => Number(menu.value) };
}

/** It reads as an `edition` if the counts are not the chosen edition's own. */
function cupFields({ markers }) {
  const holder = element("div");
  const names = markers.filter(({ kind }) => kind === "variant").map(({ name }) => name);
  const more = element("p.note", {}, `With New stratagems, add one each of ${listed(names)}.`);
  let edition, counts;

  function useMap(catalogue) {
    ({ edition } = catalogue);
    counts = countFields(BOX.title, BOX.kinds(catalogue), edition.markers);
    fill(holder, counts.node);
  }

  function read() {
    const mix = counts.read();
    const isOwn = Object.keys(mix).every((id) => mix[id] === (edition.markers[id] ?? 0));
    return isOwn ? {} : { edition: { ...edition, markers: mix } };
  }

  return { node: fieldset(BOX.title, element("p.note", {}, GUESS), holder, more), useMap, read };
}
