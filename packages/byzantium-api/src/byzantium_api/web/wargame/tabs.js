// The wargame's reference: what each marker does, and the map in words.

import { element } from "../common/dom.js";
import { token } from "../common/pieces.js";
import { counted } from "../common/words.js";
import { forceName, markerOf, markersInPlay, placesOf, powerName, unitsText } from "./names.js";

export const MARKERS_TAB = {
  name: "Markers",
  draw(scene) {
    const { view, catalogue, seats } = scene;
    const held = view.powers.flatMap(({ power, markers }) =>
      (markers ?? []).map((id) => {
        const { name, text } = markerOf(id, catalogue);
        const header = element("header", {}, element("h3", {}, name), token(seats.get(power)));
        const holder = element("small", {}, `In the ${seats.get(power).name} hand`);
        return element("article.entry.found", {}, header, holder, element("p", {}, text));
      }),
    );
    const kinds = markersInPlay(scene).map(({ id, name, kind, text }) =>
      element(
        "li",
        {},
        element("b", {}, `${name}. `),
        kind === "event" && element("i", {}, "Strikes whoever draws it. "),
        text,
        id in view.used && element("small", {}, ` ${view.used[id]} used this year.`),
      ),
    );
    const cup = element("p.note", {}, `${counted(view.cup_size, "marker")} in the cup.`);
    return [held, cup, element("ul.glossary", {}, kinds)];
  },
};

function cityLine({ id, name, rating, port }, view, catalogue) {
  const power = view.cities[id];
  const holder = power ? `held by the ${powerName(power, catalogue)}` : "held by nobody";
  const facts = [port.length ? "port" : "city", `rating ${rating}`, holder];
  return element("li", {}, element("b", {}, `${name}: `), facts.join(", "));
}

function forceLine({ id, units, basileus }, view, catalogue) {
  const facts = [
    unitsText(units, catalogue),
    basileus && "with the Basileus",
    view.leadership === id && "under Leadership",
    view.vacillating === id && "vacillating",
  ];
  return element(
    "li",
    {},
    element("b", {}, `${forceName(id, catalogue)}: `),
    facts.filter(Boolean).join(", "),
  );
}

function areaEntry({ id, name, value, income, terrain, power }, { catalogue, view, seats }) {
  const owner = seats.get(power ?? view.control[id]);
  const facts = [
    owner?.name ?? "Uncontrolled",
    terrain ?? "home box",
    `worth ${value ?? income}`,
    view.colonies.includes(id) && "colony",
    ...(catalogue.home_areas?.[id] ?? []).map((each) => `${seats.get(each).name} Home Area`),
  ];
  const cities = catalogue.cities.filter((city) => catalogue.city_areas[city.id].includes(id));
  const forces = view.forces.filter(({ area }) => area === id);
  return element(
    "article.entry",
    { "data-entry": id, "data-colour": owner?.colour },
    element("header", {}, element("h3", {}, name), owner && token(owner)),
    element("small", {}, facts.filter(Boolean).join(" · ")),
    element(
      "ul",
      {},
      cities.map((city) => cityLine(city, view, catalogue)),
      forces.map((force) => forceLine(force, view, catalogue)),
    ),
  );
}

export const AREAS_TAB = {
  name: "Areas",
  lists: (id, { catalogue }) => placesOf(catalogue).some((place) => place.id === id),
  draw: (scene) => placesOf(scene.catalogue).map((place) => areaEntry(place, scene)),
};
