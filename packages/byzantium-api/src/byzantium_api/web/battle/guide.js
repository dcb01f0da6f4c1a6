// How to play Battle, in short. Each step has a title, a text, and symbols of the map or pictures.

import { die } from "../common/pieces.js";
import { counted, sentences } from "../common/words.js";
import { emblem } from "./emblems.js";

const DECK_ENDS = {
  reshuffle: "",
  end: " It also ends when the deck runs out.",
  vote: " When the deck runs out, it also ends if everyone agrees.",
};

export function guide({ rules }, { cities, board }) {
  const { deck } = rules;
  const hasNavy = board.tiles.some(({ kind }) => kind === "navy");
  const price = rules.capture_needs_army
    ? "Land exactly on an open city and spend an Army to capture it. The capital takes two. " +
      "Without an Army, landing on a city does nothing."
    : "Land exactly on an open city to capture it. The capital takes two Armies.";
  return [
    {
      title: "Hold the most cities",
      pictures: ["city", "capital"],
      text:
        `A city scores 1, and the capital ${rules.capital_points}. The game ends when all ` +
        `${counted(cities.length, "city", "cities")} are owned.${DECK_ENDS[rules.deck_end]} ` +
        "The highest score wins.",
    },
    {
      title: "Roll and move",
      pictures: [die(4), "mosaic"],
      text:
        "On your turn, roll the die and move exactly that many steps, in any direction. " +
        "The page lights up the tiles that you can reach, and says what each would bring.",
    },
    {
      title: "Draw cards on red tiles",
      pictures: ["porphyry", emblem("gold")],
      text:
        "Landing on red porphyry draws a card. You keep Armies and Gold. " +
        "A Gold card buys an extra move of 4 steps, before or after your roll.",
    },
    { title: "Capture cities", pictures: [emblem("army"), "city"], text: price },
    (deck.besiege > 0 || deck.sack > 0 || hasNavy) && {
      title: "Strike from afar",
      pictures: [emblem("sack"), "navy"],
      text: sentences(
        deck.besiege && "Besiege takes the nearest open city.",
        deck.sack && "Sack takes a rival's city.",
        hasNavy &&
          "Landing on a Navy takes any city that is not shielded, but each Navy works only once.",
      ),
    },
    {
      title: "Bad luck, and your ability",
      pictures: [emblem("rebellion"), emblem("plague")],
      text: sentences(
        deck.rebellion && "Rebellion costs you a city, unless you hold the capital.",
        deck.plague && "Plague costs you a turn.",
        deck.greek_fire && "Greek Fire sends you back to your start.",
        rules.capital_shields_cities &&
          "The capital shields its owner's other cities from Sacks and Navies.",
        "Each character has an ability that works once.",
      ),
    },
    {
      title: "A good start",
      pictures: ["start"],
      text:
        `Go for ${rules.capture_needs_army ? "red tiles until you have an Army, and then " : ""}` +
        "the nearest open city. If in doubt, press Hint.",
    },
  ];
}
