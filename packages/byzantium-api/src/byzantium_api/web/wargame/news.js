// Which of the wargame's events matter to someone who was not watching.

import { listed } from "../common/words.js";
import { markerOf, placesOf, powerName, powerOf, unitsText } from "./names.js";

/** For the kinds of event that come in runs, what one power did in a run. */
const RUNS = {
  recruited(run, nameOf, catalogue) {
    const places = [...Map.groupBy(run, ({ area }) => area)].map(([area, recruits]) => {
      const units = recruits.map(({ unit }) => unit);
      return `${unitsText(units, catalogue)} in ${nameOf(area)}`;
    });
    return `recruits ${places.join("; ")}`;
  },
  colony_built: (run, nameOf) =>
    `builds colonies in ${listed(run.map(({ area }) => nameOf(area)))}`,
};

/** The events, with each run of one power's recruits or colonies as one. */
export function condense(events, { catalogue }) {
  const nameOf = (area) => placesOf(catalogue).find(({ id }) => id === area).name;
  const sideOf = ({ power, force }) => power ?? powerOf(force);
  const runs = [];
  for (const event of events) {
    const [first] = runs.at(-1) ?? [];
    const joins =
      event.type in RUNS && event.type === first?.type && sideOf(event) === sideOf(first);
    if (joins) runs.at(-1).push(event);
    else runs.push([event]);
  }
  return runs.map((run) => {
    const [first] = run;
    if (run.length === 1) return first;
    const deeds = RUNS[first.type](run, nameOf, catalogue);
    return { ...first, text: `The ${powerName(sideOf(first), catalogue)} ${deeds}.` };
  });
}

const loyalPowerOf = (force) => (force.includes("_rebels_") ? null : powerOf(force));

/** The events that begin something that a power has chosen to do. */
const DEEDS = ["recruited", "colony_built", "activated", "moved", "siege_announced"];

export const isDeed = ({ type, kind, paid }) =>
  DEEDS.includes(type) ||
  (type === "attack_announced" && kind === "attack") ||
  (type === "marker_drawn" && paid > 0);

/** For each kind of news, the power that lost by it. It gives false if the event is no news. */
const LOSERS = {
  recruited: () => null,
  colony_built: () => null,
  marker_played: () => null,
  allied: () => null,
  went_neutral: () => null,
  truce_answered: ({ accepted, offerer }, me) => (accepted || offerer === me) && null,
  siege_rolled: ({ taken, holder = null }) => taken && holder,
  units_lost: ({ force }) => loyalPowerOf(force),
  rebelled: ({ force }) => powerOf(force),
  rebels_rose: ({ power }) => power,
  basileus_lost: ({ power }) => power,
  colony_lost: ({ power }) => power,
  looted: ({ victim }) => victim,
  treasury_rolled: ({ power, change }) => (change < 0 ? power : null),
  conversion_rolled: ({ target, units }) => units.length > 0 && loyalPowerOf(target),
  control_changed: ({ previous }) => previous,
};

/** Whether an event befalls a player in its own turn, unasked. */
function isSurprise({ type, marker }, catalogue) {
  if (type === "marker_played") return markerOf(marker, catalogue).kind === "event";
  return ["allied", "went_neutral", "treasury_rolled"].includes(type);
}

/**
 * Null, or whether the event is a `loss` or a `surprise` for the seat `me`, and the `key` of where
 * it happened.
 */
export function news(event, me, { view, catalogue }) {
  if (!(event.type in LOSERS)) return null;
  const loser = LOSERS[event.type](event, me);
  if (loser === false) return null;
  const loss = view.powers.some(({ power, seat }) => power === loser && me && seat === me);
  const key = event.city ? `city:${event.city}` : event.area && `place:${event.area}`;
  return { loss, surprise: isSurprise(event, catalogue), key: event.type in RUNS ? null : key };
}
