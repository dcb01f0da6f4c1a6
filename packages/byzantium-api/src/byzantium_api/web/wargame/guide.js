// How to play the wargame, in short. Each step has a title, a text, and symbols of the map.

import { die } from "../common/pieces.js";
import { resultSign } from "./combat.js";

export function guide(view, { edition, cities }) {
  const { costs } = edition;
  const capital = cities.find(({ id }) => id === edition.capital).name;
  return [
    {
      title: "Score more than your par",
      pictures: ["value", "city"],
      text:
        "Each year, and once more at the end, you score the values of your areas, plus 1 for each " +
        "city and colony, less your par. Par is a handicap, higher for a stronger power, so a " +
        "score may well be below zero. Par can change from year to year, and each player's card " +
        `gives this year's. The highest score after the year ${view.last_year} wins.`,
    },
    {
      title: `Or take ${capital}`,
      pictures: ["basileus"],
      text: `Any player but the Byzantine wins at once by holding ${capital} at two year-ends in a row.`,
    },
    {
      title: "Collect and recruit",
      pictures: ["value", "force"],
      text:
        "Your turn begins with income from your areas and upkeep for your units; unpaid units turn " +
        "Rebel. Spend the rest of your treasury on units, or on secret Stratagem markers " +
        `(${costs.marker} each), which the Markers tab explains.`,
    },
    {
      title: "Move your Forces",
      pictures: [die(4), "active"],
      text:
        "Activate up to four Forces, one by one. Each rolls a die for Operations Points (OP), with 1 " +
        `more for your leader, the Basileus. A march costs ${costs.move} OP, and more into rough ` +
        `terrain or across the Danube. Sailing from your port costs ${costs.sail}, an attack ` +
        `${costs.attack} and a siege ${costs.siege}.`,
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
      pictures: [resultSign("marginal"), resultSign("decisive")],
      text:
        "The more units attack, the better the column that you roll on. Each attack's button shows " +
        "all six faces: M destroys as many units as you have, D all of them, and on C the defender " +
        "strikes back. A Force that enters an enemy's area may be intercepted.",
    },
    {
      title: "Truces and neutrals",
      pictures: ["rebels"],
      text:
        "With three or four players, each year opens with offers of truce. For that year neither side " +
        "may enter the other's areas, or attack, besiege, intercept or play a marker on it. A power " +
        "that nobody plays stands still, but joins your opponent if you attack it or take its land.",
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
