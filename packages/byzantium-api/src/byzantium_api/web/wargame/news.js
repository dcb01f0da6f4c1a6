// Which of the wargame's events matter to someone who was not watching.

import { listed } from "../common/words.js";
import { placesOf, powerOf, titled, unitsText } from "./names.js";

/** For the kinds of event that come in runs, what one power did in a run. */
const RUNS = {
  recruited(run, nameOf) {
    const places = [...Map.groupBy(run, ({ area }) => area)].map(
      ([area, recruits]) => `${unitsText(recruits.map(({ unit }) => unit))} in ${nameOf(area)}`,
    );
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
    return { ...first, text: `The ${titled(sideOf(first))} ${RUNS[first.type](run, nameOf)}.` };
  });
}

const loyalPowerOf = (force) => (force.includes("_rebels_") ? null : powerOf(force));

/** For each kind of news, the power that lost by it. It gives false if the event is no news. */
const LOSERS = {
  recruited: () => null,
  colony_built: () => null,
  marker_played: () => null,
  allied: () => null,
  went_neutral: () => null,
  truce_answered: ({ accepted }) => accepted && null,
  siege_rolled: ({ taken }) => taken && null,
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

/** Null, or whether the event is a `loss` for the seat `me`, and the `key` of where it happened. */
export function news(event, me, { view }) {
  if (!(event.type in LOSERS)) return null;
  const loser = LOSERS[event.type](event);
  if (loser === false) return null;
  const loss = view.powers.some(({ power, seat }) => power === loser && me && seat === me);
  const key = event.city ? `city:${event.city}` : event.area && `place:${event.area}`;
  return { loss, key: event.type in RUNS ? null : key };
}
