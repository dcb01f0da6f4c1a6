// How to play the wargame, in short. Each step has a title, a text, and symbols of the map.

import { element } from "../common/dom.js";
import { die } from "../common/pieces.js";
import { counted, listed, sentences } from "../common/words.js";
import { COMBAT_TAB, resultSign } from "./combat.js";

/** What each part of Sariego's variant changes. */
const VARIANT = {
  istria: "Istria, with the port of Venice, is an area of its own.",
  buda: "Buda stands on both banks of the Danube, and its holder crosses the river for free.",
  defense_points: "Two or three defenders take 1 off an attack's strength, and more take 2.",
  home_areas:
    "You recruit only in your Home Areas, which Militia cannot leave: those that you began " +
    "with, your home box, and those where you have a colony.",
  limited_alliance:
    "The game opens with sealed bids. The winner picks a neutral as its ally and the loser gets " +
    "the other, until that ally suffers a Decisive Defeat.",
  basileus_interception: "A Basileus intercepts on 1–4 instead of 1–3, except against another.",
  new_stratagems:
    "Five more markers are in the cup, among them Ambush, which turns an attack back.",
};

const more = (price, where) => price > 0 && `${price} more ${where}`;

export function guide(view, catalogue) {
  const { rules, powers } = view;
  const { edition, cities, units, areas, borders } = catalogue;
  const { costs } = edition;
  const capital = cities.find(({ id }) => id === edition.capital).name;
  const players = powers.filter(({ power, seat }) => power === seat).length;
  const prices = units.map(({ id, name }) => `${name} ${costs.recruit[id]}`);
  const extras = [
    areas.some(({ terrain }) => terrain !== "clear") && more(costs.rough, "into rough terrain"),
    borders.some(({ danube }) => danube) && more(costs.danube, "across the Danube"),
  ].filter(Boolean);
  const variant = Object.keys(VARIANT).filter((part) => rules[part]);
  return [
    {
      title: "Score more than your par",
      pictures: ["value", "city"],
      text:
        "Each year, and once more at the end, you score the values of your areas, plus 1 for each " +
        `city${rules.colonies ? " and colony" : ""}, less your par. Par is a handicap, higher for ` +
        "a stronger power, so a score may well be below zero. Your card gives your next par and " +
        `your final one. The highest score after the year ${view.last_year} wins.`,
    },
    view.last_year > catalogue.scenarios[view.scenario - 1].year && {
      title: `Or take ${capital}`,
      pictures: ["basileus"],
      text: `Any player but the Byzantine wins at once by holding ${capital} at two year-ends in a row.`,
    },
    {
      title: "Collect and recruit",
      pictures: ["value", "force"],
      text: sentences(
        "Your turn begins with income from your areas and upkeep for your units; unpaid units turn",
        `Rebel. Spend the rest of your treasury on units (${prices.join(", ")}), or on secret`,
        `Stratagem markers (${costs.marker} each), which the Markers tab explains.`,
        rules.colonies &&
          `A colony costs ${costs.colony} and ${costs.colony_upkeep} a year, and yields ` +
            `${costs.colony_income} a year.`,
      ),
    },
    {
      title: "Move your Forces",
      pictures: [die(4), "active"],
      text: sentences(
        "Activate up to four Forces, one by one. Each rolls a die for Operations Points (OP), with 1",
        `more for your leader, the Basileus. A march costs ${listed([`${costs.move} OP`, ...extras])}.`,
        `Sailing from your port costs ${costs.sail}, an attack ${costs.attack} and a siege`,
        `${costs.siege}.`,
      ),
    },
    {
      title: "Take land",
      pictures: ["force", "city"],
      text:
        "When your turn ends, you take each area where you have units, no other power has any, and " +
        "you hold every city. So drive the enemy out, besiege the city, and stay. A city falls if a " +
        "die plus half your strength (at most 4) reaches its number. Land needs no garrison.",
    },
    {
      title: "Fight",
      pictures: [resultSign("marginal", catalogue), resultSign("decisive", catalogue)],
      text:
        "The more units attack, the better the column that you roll on. Each attack's button shows " +
        "all six faces: M destroys as many units as you have, D all of them, and on C the defender " +
        "strikes back. A Force that enters an enemy's area may be intercepted.",
    },
    {
      title: players === 2 ? "Neutrals" : `Truces${players === 3 ? " and neutrals" : ""}`,
      pictures: ["rebels"],
      text: sentences(
        players > 2 &&
          "Each year opens with offers of truce. For that year neither side may enter the other's " +
            "areas, or attack, besiege, intercept or play a marker on it.",
        players < 4 &&
          "A neutral power stands still, but joins an opponent if you attack it or take its land.",
      ),
    },
    variant.length > 0 && {
      title: `Sariego's variant: ${counted(variant.length, "part")} in this game`,
      pictures: ["basileus", "force"],
      text: sentences(...variant.map((part) => VARIANT[part])),
    },
    {
      title: "A good start",
      pictures: ["port"],
      text:
        "Build one or two large Forces, and walk into rich areas that have no city or no defender. " +
        "Land taken early scores every year. If in doubt, press Hint.",
    },
  ];
}

/** The prices, the counters and the combat tables of this game's edition. */
export function figures(view, catalogue) {
  const { edition, units, power_info: powers } = catalogue;
  const { costs, counters } = edition;
  const goods = [
    ...units.map(({ id, name }) => [name, costs.recruit[id], costs.upkeep[id]]),
    view.rules.colonies && ["Colony", costs.colony, costs.colony_upkeep],
    ["Stratagem marker", costs.marker, 0],
  ];
  const mixes = units.map(({ id, name }) => [
    name,
    ...powers.map((power) => counters[power.id][id] ?? 0),
  ]);
  return [
    table("Prices", ["To buy", "Price", "Upkeep a year"], goods.filter(Boolean)),
    table("The most units of each power", ["Unit", ...powers.map(({ name }) => name)], mixes),
    COMBAT_TAB.draw({ view, catalogue, log: [] }),
  ];
}

function table(caption, columns, rows) {
  const head = (text, scope) => element("th", { scope }, text);
  const heads = columns.map((text) => head(text, "col"));
  const lines = rows.map(([name, ...amounts]) => {
    const cells = amounts.map((amount) => element("td", {}, amount));
    return element("tr", {}, head(name, "row"), cells);
  });
  return element(
    "table.chart.figures",
    {},
    element("caption", {}, caption),
    element("thead", {}, element("tr", {}, heads)),
    element("tbody", {}, lines),
  );
}
