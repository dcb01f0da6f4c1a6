// The fields for a wargame that is under way on a real table. They read as `position`'s keywords.

import { button, element } from "../common/dom.js";
import {
  countFields,
  fieldGrid,
  folded,
  keysWhere,
  mapValues,
  menuField,
  numberField,
  tickField,
  withoutNulls,
} from "../common/fields.js";
import { markersInPlay, placesOf, titled } from "./names.js";

const NOBODY = "nobody";
const PHASES = [
  ["income", "Before its income"],
  ["recruitment", "Recruitment"],
  ["operations", "Operations"],
];

/** The fields start as `view`, which is the scenario's set-up. */
export function underWay(view, catalogue) {
  const named = view.powers.map(({ power }) => [power, titled(power)]);
  const seats = named.filter((_, place) => view.powers[place].seat === view.powers[place].power);
  const { year } = catalogue.scenarios[view.scenario - 1];
  const markers = markersInPlay({ catalogue, view });
  const time = fieldGrid("The turn", [
    ["year", numberField("Year", view.year, year, view.last_year)],
    ["turn", menuField("Whose turn", named, view.turn)],
    ["phase", menuField("Phase", PHASES, "recruitment")],
    [
      "capital_holder",
      menuField("Held the capital at the last year's end", [["", "Nobody"], ...named]),
    ],
  ]);
  const powers = view.powers.map((each) => [each.power, powerFields(each, seats, view, catalogue)]);
  const holders = (things, held) =>
    things.map(({ id, name }) => {
      const usual = ["", `As at set-up: ${held[id] ? titled(held[id]) : "nobody"}`];
      return [id, menuField(name, [usual, ...named, [NOBODY, "Nobody"]])];
    });
  const control = fieldGrid("Areas", holders(catalogue.areas, view.control));
  const cities = fieldGrid("Cities", holders(catalogue.cities, view.cities));
  const colonies = fieldGrid(
    "Colonies",
    catalogue.areas.map(({ id, name }) => [id, tickField(name)]),
  );
  const pairs = seats.flatMap((one, place) => seats.slice(place + 1).map((other) => [one, other]));
  const truces = fieldGrid(
    "Truces",
    pairs.map(([one, other]) => [`${one[0]} ${other[0]}`, tickField(`${one[1]} and ${other[1]}`)]),
  );
  const used = countFields("Markers used", markers, {});
  const cityNote = "A city goes with its area. Change only those that someone else holds.";

  function read() {
    const entered = Object.fromEntries(powers.map(([power, fields]) => [power, fields.read()]));
    const each = (key) => withoutNulls(mapValues(entered, (facts) => facts[key] ?? null));
    const changes = (grid) =>
      mapValues(withoutNulls(grid.read()), (id) => (id === NOBODY ? null : id));
    return {
      ...time.read(),
      treasuries: each("treasury"),
      scores: each("score"),
      allies: each("ally"),
      limited_allies: keysWhere(each("limited")),
      withdrawn: keysWhere(each("withdrawn")),
      leadership: Object.values(each("leadership"))[0],
      vacillating: Object.values(each("vacillating"))[0],
      forces: each("forces"),
      hands: each("hand"),
      control: changes(control),
      cities: changes(cities),
      colonies: keysWhere(colonies.read()),
      truces: keysWhere(truces.read()).map((pair) => pair.split(" ")),
      used: used.read(),
    };
  }

  return {
    nodes: [
      time.node,
      powers.map(([, fields]) => fields.node),
      folded("Who controls each area", control.node),
      folded("Who holds each city", element("p.note", {}, cityNote), cities.node),
      view.rules.colonies && folded("Colonies", colonies.node),
      seats.length > 2 && folded("Truces", truces.node),
      folded("Markers used this year", used.node),
    ],
    read,
  };
}

function powerFields({ power, seat, treasury, score }, seats, view, catalogue) {
  const name = titled(power);
  const allegiance = [
    ["ally", menuField("Ally of", [["", "Nobody"], ...seats])],
    ["withdrawn", tickField("Went neutral this year")],
    ...(view.rules.limited_alliance ? [["limited", tickField("Limited Ally")]] : []),
  ];
  const figures = fieldGrid(name, [
    ["treasury", numberField("Treasury", treasury)],
    ...(seat === power ? [["score", numberField("Score", score, null)]] : allegiance),
  ]);
  const held = markersInPlay({ catalogue, view }).filter(({ kind }) => kind !== "event");
  const hand = countFields(`${name} hand`, held, {});
  const forces = forceRows(power, view, catalogue);
  const secret = folded("Hand: the others look away", hand.node);
  return {
    node: folded(name, figures.node, forces.node, secret),
    read: () => ({
      ...figures.read(),
      ...forces.read(),
      hand: Object.entries(hand.read()).flatMap(([id, count]) => Array(count).fill(id)),
    }),
  };
}

/** A row for each Force. One with no units is left out. */
function forceRows(power, view, catalogue) {
  const places = placesOf(catalogue)
    .filter((place) => (place.power ?? power) === power)
    .map(({ id, name }) => [id, name]);
  const kinds = Object.keys(catalogue.edition.costs.recruit);
  const marks = view.rules.new_stratagems ? ["leadership", "vacillating"] : [];
  const list = element("div.forces");
  const rows = [];

  function add({ area, units = [], basileus, rebel } = {}) {
    const count = (kind) => units.filter((unit) => unit === kind).length;
    const row = fieldGrid(`${titled(power)} Force`, [
      ["area", menuField("Force in", places, area)],
      ...kinds.map((kind) => [kind, numberField(titled(kind), count(kind))]),
      ["basileus", tickField("Basileus", basileus)],
      ["rebel", tickField("Rebels", rebel)],
      ...marks.map((id) => [id, tickField(titled(id))]),
    ]);
    rows.push(row);
    list.append(row.node);
  }
  view.forces.filter((force) => force.power === power).forEach(add);

  function read() {
    const entered = rows.map((row) => row.read()).filter((row) => kinds.some((kind) => row[kind]));
    const forces = entered.map(({ area, basileus, rebel, ...row }) => {
      const units = Object.fromEntries(kinds.map((kind) => [kind, row[kind]]));
      return { area, basileus, rebel, units };
    });
    // `position` numbers the Loyal Forces in the order given.
    const loyal = entered.filter(({ rebel }) => !rebel);
    const marked = (mark) => {
      const number = loyal.findIndex((row) => row[mark]) + 1;
      return number ? `${power}_${number}` : null;
    };
    return { forces, leadership: marked("leadership"), vacillating: marked("vacillating") };
  }

  const note = element("p.note", {}, "To remove a Force, set its units to 0.");
  return {
    node: [
      list,
      element(
        "div.row",
        {},
        button("Add a Force", () => add()),
        note,
      ),
    ],
    read,
  };
}
