// What players call the wargame's things.

import { counted, listed } from "../common/words.js";

const named = (things, id) => things.find((each) => each.id === id);

export const powerName = (id, catalogue) => named(catalogue.power_info, id).name;

/** A combat result's `name`, `sign` and `effect`. */
export const resultOf = (id, catalogue) => named(catalogue.results, id);

/** The power that a Force belongs to. */
export const powerOf = (force) => force?.split("_")[0];

/** `frank_2` is "Frank Force 2", and `frank_rebels_1` "Frank Rebels 1". */
export function forceName(id, catalogue) {
  const kind = id.includes("_rebels_") ? "Rebels" : "Force";
  return `${powerName(powerOf(id), catalogue)} ${kind} ${id.split("_").at(-1)}`;
}

export function unitsText(units, catalogue) {
  const kinds = [...Map.groupBy(units, (id) => named(catalogue.units, id))];
  return listed(kinds.map(([{ name, plural }, all]) => counted(all.length, name, plural)));
}

/** The areas and the home boxes. */
export const placesOf = (catalogue) => [...catalogue.areas, ...catalogue.edition.home_boxes];

export const markerOf = (id, catalogue) => named(catalogue.markers, id);

/** The kinds of marker that this game's cup began with. */
export function markersInPlay({ catalogue, view }) {
  return catalogue.markers.filter(({ id, kind }) =>
    kind === "variant" ? view.rules.new_stratagems : catalogue.edition.markers[id],
  );
}
