// How the wargame's actions are grouped, and what each concerns on the map.

import { oddsOf } from "./combat.js";
import { forceName, markersInPlay, placesOf, powerName } from "./names.js";

const GROUPS = {
  bid: "Your sealed bid, in Treasury Points",
  recruit: "Spend",
  buy: "Spend",
  colony: "Build a colony",
  play: "Play a marker",
  activate: "Activate a Force",
  take: "Regroup",
  leave: "Regroup",
  move: "March",
  sail: "Sail",
  attack: "Attack",
  besiege: "Besiege",
};

export function groupOf({ type, power }, { catalogue }) {
  if (type !== "offer") return GROUPS[type];
  return `Offer the ${powerName(power, catalogue)} a truce, with this tribute`;
}

export const endsPhase = ({ type }) => ["end", "halt", "pass"].includes(type);

/** Fighting is listed first, so that a long list of roads does not hide it. */
export const rankOf = ({ type }) => (type === "attack" || type === "besiege" ? 0 : 1);

/** What stands for a label where many differ only by a number or a name. */
export function shortLabel({ type, area, amount, tribute }, scene) {
  return type === "place" ? nameOf(`place:${area}`, scene) : (amount ?? tribute);
}

export function detailOf({ preview }, { catalogue }) {
  return preview.faces?.length > 0 && oddsOf(preview, catalogue);
}

/** Aiming a marker at a place or a Force is an attack too, so a click on the map does not do it. */
export function asksFirst({ type }, { view }) {
  return type === "target" || view.decision === "revolt";
}

/** The action that, with the same placing, raises one more of the unit that is being placed. */
export function repeatOf({ view }) {
  return view.decision === "place_recruit" ? `recruit ${view.stack.at(-1).unit}` : null;
}

/** Why a placing cannot be repeated, if so. The next unit would be paid for and have no place. */
export const whyOnce = ({ preview }) =>
  preview.notes.find(({ code }) => code === "one_recruit")?.text;

/** Notes that come or go with the hand. Whoever holds the one Ambush is not warned of it. */
const TELLING_NOTES = ["can_play_tactics", "can_play_treachery", "may_be_ambushed"];

/** The choices without all that depends on the hand. */
export function publicOffers(offers) {
  return offers
    .filter(({ action }) => action.type !== "play")
    .map((offer) => {
      const notes = offer.preview.notes.filter(({ code }) => !TELLING_NOTES.includes(code));
      return { ...offer, preview: { ...offer.preview, notes } };
    });
}

/** The thing itself comes first, and then the area that it stands in. */
export function keysOf({ area, force, city }, { view, catalogue }) {
  const where = (things, id) => `place:${things.find((each) => each.id === id).area}`;
  if (force) return [`force:${force}`, where(view.forces, force)];
  if (city) return [`city:${city}`, where(catalogue.cities, city)];
  return area ? [`place:${area}`] : [];
}

export function nameOf(key, { catalogue }) {
  const [kind, id] = key.split(":");
  if (kind === "force") return forceName(id, catalogue);
  return (kind === "city" ? catalogue.cities : placesOf(catalogue)).find((each) => each.id === id)
    .name;
}

/** The legal draws are what is left in the cup, which would betray the other hands. */
export function offers(scene) {
  if (scene.offers[0]?.action.type !== "draw") return scene.offers;
  return markersInPlay(scene).map(({ id, name }) => ({
    action: { type: "draw", marker: id },
    notation: `draw ${id}`,
    label: `The marker is ${name}`,
    preview: { notes: [] },
  }));
}
