// What players call the wargame's things.

import { counted, listed, spoken } from "../common/words.js";

export const POWERS = [
  {
    id: "byzantine",
    colour: "purple",
    about: "Holds Constantinople. Always played.",
    required: true,
  },
  { id: "frank", colour: "blue", about: "The Latin West." },
  { id: "khazar", colour: "orange", about: "The riders of the steppe." },
  { id: "muslim", colour: "green", about: "The caliphate and its heirs." },
].map((power) => {
  const name = spoken(power.id);
  return { ...power, name, initial: name[0], called: `The ${name}` };
});

export const RESULTS = {
  no_effect: { sign: "–", name: "No effect", effect: "Nothing happens." },
  counterattack: { sign: "C", name: "Counterattack", effect: "The defender attacks back." },
  marginal: {
    sign: "M",
    name: "Marginal Victory",
    effect: "A defender is lost for each attacker.",
  },
  decisive: {
    sign: "D",
    name: "Decisive Victory",
    effect: "All defenders are lost; draw a marker.",
  },
};

/** The faces of a siege, an interception or a Conversion. */
export const ROLLS = {
  success: { sign: "✓", name: "Success" },
  failure: { sign: "–", name: "Failure" },
};

const PLURALS = { field_army: "Field Armies", militia: "Militia" };

export const titled = (id) => id.split("_").map(spoken).join(" ");

/** `frank_2` is "Frank Force 2", and `frank_rebels_1` "Frank Rebels 1". */
export const forceName = (id) => titled(id.includes("_rebels_") ? id : id.replace("_", "_force_"));

/** The power that a Force belongs to. */
export const powerOf = (force) => force?.split("_")[0];

export function unitsText(units) {
  const count = (kind) => units.filter((unit) => unit === kind).length;
  return listed(
    [...new Set(units)].map((kind) => counted(count(kind), titled(kind), PLURALS[kind])),
  );
}

/** The areas and the home boxes. */
export const placesOf = (catalogue) => [...catalogue.areas, ...catalogue.edition.home_boxes];

export const markerOf = (id, catalogue) => catalogue.markers.find((marker) => marker.id === id);

/** The kinds of marker that this game's cup began with. */
export function markersInPlay({ catalogue, view }) {
  return catalogue.markers.filter(({ id, kind }) =>
    kind === "variant" ? view.rules.new_stratagems : catalogue.edition.markers[id],
  );
}
