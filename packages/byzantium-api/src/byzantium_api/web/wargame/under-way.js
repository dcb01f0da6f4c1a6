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
import { placeField } from "../set-up/place-field.js";
import { markerOf, markersInPlay, placesOf, powerName } from "./names.js";

const NOBODY = "nobody";
const PHASES = [
  ["income", "Start of turn: score and income to come"],
  ["recruitment", "Recruitment: score and income taken"],
  ["operations", "Operations"],
];

/** The fields start as `view`, which is the scenario's set-up. */
export function underWay(view, catalogue, tools) {
  const nameOf = (power) => powerName(power, catalogue);
  const named = view.powers.map(({ power }) => [power, nameOf(power)]);
  const seats = named.filter((_, place) => view.powers[place].seat === view.powers[place].power);
  const { year } = catalogue.scenarios[view.scenario - 1];
  const markers = markersInPlay({ catalogue, view });
  const time = fieldGrid("The turn", [
    ["year", numberField("Year", view.year, year, view.last_year)],
    ["turn", menuField("Whose turn", named, view.turn)],
    ["phase", menuField("Phase", PHASES, "income")],
    [
      "capital_holder",
      menuField("Held the capital at the last year's end", [["", "Nobody"], ...named]),
    ],
  ]);
  const powers = view.powers.map((each) => [
    each.power,
    powerFields(each, seats, view, catalogue, tools),
  ]);
  const holders = (things, held) =>
    things.map(({ id, name }) => {
      const usual = ["", `As at set-up: ${held[id] ? nameOf(held[id]) : "nobody"}`];
      return [id, menuField(name, [usual, ...named, [NOBODY, "Nobody"]])];
    });
  const control = fieldGrid("Areas", holders(catalogue.areas, view.control));
  const cities = fieldGrid("Cities", holders(catalogue.cities, view.cities));
  const colonies = fieldGrid(
    "Colonies",
    catalogue.areas.map(({ id, name }) => [id, tickField(name)]),
  );
  const sorted = seats.toSorted();
  const pairs = sorted.flatMap((one, at) => sorted.slice(at + 1).map((other) => [one, other]));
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

function powerFields({ power, seat }, seats, view, catalogue, tools) {
  const name = powerName(power, catalogue);
  // Not the view's, in which the first to play has scored and collected already.
  const { treasury } = catalogue.scenarios[view.scenario - 1].powers[power];
  const allegiance = [
    ["ally", menuField("Ally of", [["", "Nobody"], ...seats])],
    ["withdrawn", tickField("Went neutral this year")],
    ...(view.rules.limited_alliance ? [["limited", tickField("Limited Ally")]] : []),
  ];
  const figures = fieldGrid(name, [
    ["treasury", numberField("Treasury", treasury)],
    ...(seat === power ? [["score", numberField("Score", 0, null)]] : allegiance),
  ]);
  const held = markersInPlay({ catalogue, view }).filter(({ kind }) => kind !== "event");
  const hand = countFields(`${name} hand`, held, {});
  const forces = forceRows(power, view, catalogue, tools);
  const secret = folded("Hand: the others look away", hand.node);
  secret.dataset.secret = "";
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
function forceRows(power, view, catalogue, { picker, rows: rowsEntered }) {
  const title = `${powerName(power, catalogue)} Force`;
  const places = placesOf(catalogue)
    .filter((place) => (place.power ?? power) === power)
    .map(({ id, name }) => [id, name]);
  const kinds = catalogue.units.map(({ id }) => id);
  const marks = view.rules.new_stratagems ? ["leadership", "vacillating_force"] : [];
  const list = element("div.forces", { "data-together": true });
  const rows = [];

  function add({ area, units = [], basileus, rebel } = {}) {
    const count = (kind) => units.filter((unit) => unit === kind).length;
    const row = fieldGrid(title, [
      ["area", placeField("Force in", places, area, `Where is this ${title}?`, picker)],
      ...catalogue.units.map(({ id, name }) => [id, numberField(name, count(id))]),
      ["basileus", tickField("Basileus", basileus)],
      ["rebel", tickField("Rebels", rebel)],
      ...marks.map((id) => [id, tickField(markerOf(id, catalogue).name)]),
    ]);
    rows.push(row);
    list.append(row.node);
  }
  // Rows that were entered start blank, and are filled in again by the form.
  const blanks = Array.from({ length: rowsEntered(title) });
  const usual = view.forces.filter((force) => force.power === power);
  for (const force of blanks.length ? blanks : usual) add(force);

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
    return { forces, leadership: marked("leadership"), vacillating: marked("vacillating_force") };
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
