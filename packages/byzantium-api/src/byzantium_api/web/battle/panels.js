// Battle's panels: the die and the card, the hands, the city cards and the deck.

import { element } from "../common/dom.js";
import { chip, die, seatCard } from "../common/pieces.js";
import { counted, total } from "../common/words.js";
import { cityCard, heldCards, takenCard } from "./city-cards.js";
import { emblem } from "./emblems.js";

export function latest(scene) {
  const { view, log, catalogue, seats } = scene;
  const last = log.findLast(({ type }) => type === "card_drawn" || type === "captured");
  const rolled = log.findLast((event) => event.type === "rolled");
  const roll = element(
    "div.roll",
    {},
    die(rolled?.die ?? view.die ?? 0),
    element("small", {}, `Round ${view.round}`),
  );
  if (!last) {
    return [roll, element("p.card.blank", {}, "Land on red porphyry to draw a card.")];
  }
  const isFresh = !log.slice(log.lastIndexOf(last)).some((event) => event.type === "rolled");
  if (last.type === "captured") return [roll, takenCard(last, scene, isFresh)];
  const card = catalogue.cards.find(({ id }) => id === last.card);
  const caption = `${seats.get(last.seat).name} ${isFresh ? "draws" : "drew"}`;
  return [roll, actionCard(card, caption, isFresh)];
}

function actionCard({ id, name, effect }, caption, isFresh = false) {
  const title = element("h3", {}, name, " ", element("small", {}, caption));
  const text = element("div", {}, title, element("p", {}, effect));
  return element(isFresh ? "article.card.fresh" : "article.card", {}, emblem(id), text);
}

/** The cards that a seat holds. With no seat, those of the one whose turn it is. */
export function hand(scene, seat) {
  const { character, armies, gold, quarantined } = scene.view.players.find(
    (player) => player.character === (seat ?? scene.view.turn),
  );
  return [
    chip(counted(armies, "Army", "Armies"), { faint: !armies }),
    chip(`${gold} Gold`, { faint: !gold }),
    quarantined && chip("In quarantine"),
    heldCards(scene, character),
  ];
}

/** How many cities a seat holds, the capital among them. */
export function holdings({ view, catalogue }, seat) {
  const held = catalogue.cities.filter(({ id }) => view.owners[id] === seat);
  const cities = counted(held.length, "city", "cities");
  if (!held.some(({ kind }) => kind === "capital")) return cities;
  return held.length > 1 ? `${cities}, with the capital` : `${cities}: the capital`;
}

export function seatCards(scene) {
  const { view, seats, playedBy } = scene;
  return view.players.map((player) => {
    const { character } = player;
    const seat = seats.get(character);
    const active = (view.outcome?.winners ?? [view.turn]).includes(character);
    const facts = element(
      "ul.chips",
      {},
      chip(holdings(scene, character), { faint: !Object.values(view.owners).includes(character) }),
      hand(scene, character),
    );
    const ability = player.ability_used
      ? element("p.ability.used", {}, element("b", {}, "Ability used."))
      : element(
          "p.ability",
          {},
          element("b", {}, "Ability ready. "),
          element("span", {}, seat.ability),
        );
    return seatCard(seat, scene, { active, playedBy: playedBy(character) }, facts, ability);
  });
}

export const CITIES_TAB = {
  name: "Cities",
  lists: (id, { catalogue }) => catalogue.cities.some((city) => city.id === id),
  draw: (scene) => [
    element("p.note", {}, "Take cities with Armies, cards and Navies. The most points win."),
    scene.catalogue.cities.map((city) => cityCard(city, scene)),
  ],
};

export const CARDS_TAB = {
  name: "Deck",
  draw: ({ catalogue, view }) => [
    element(
      "p.note",
      {},
      `${counted(total(view.deck), "card")} in the deck, and ${total(view.discard)} discarded. `,
      `${counted(view.navies.length, "Navy", "Navies")} unspent: land on one to capture a city.`,
    ),
    catalogue.cards.map((card) => actionCard(card, `${view.deck[card.id] ?? 0} left`)),
  ],
};
