// The wargame's panels: the year and the last roll, and each power's treasury and markers.

import { element } from "../common/dom.js";
import { chip, die, seatCard } from "../common/pieces.js";
import { counted, signed, spoken, total } from "../common/words.js";
import { oddsOf, resultSign } from "./combat.js";
import { markerOf } from "./names.js";

const ANNOUNCEMENTS = ["attack_announced", "siege_announced", "activated", "turn_started"];

export function latest({ view, log, catalogue, offers }) {
  // A die is put away once something else is announced, which has not been rolled for yet.
  const last = log.findLast((event) => event.die || ANNOUNCEMENTS.includes(event.type));
  const pending = offers.find(({ action }) => action.type === "die")?.preview;
  const { name } = catalogue.scenarios[view.scenario - 1];
  const phase = view.active ? `${spoken(view.phase)} · ${view.op} OP` : spoken(view.phase);
  const sign = !pending && last?.result && resultSign(last.result, catalogue);
  return [
    element("div.roll", {}, die(pending ? 0 : (last?.die ?? 0))),
    element(
      "div.chronicle",
      {},
      element("h3", {}, `Year ${view.year} `, element("small", {}, phase)),
      element("p", {}, sign, last?.text ?? name),
      pending?.faces.length > 0 && oddsOf(pending, catalogue),
    ),
  ];
}

/** The treasury and markers of the power that `seat` is deciding for, or else of its own. */
export function hand({ view, catalogue }, seat) {
  const acting = view.powers.find(({ power }) => power === view.stack.at(-1)?.power);
  const own = view.powers.find(({ power }) => power === seat);
  const shown = !own || acting?.seat === seat ? acting : own;
  return shown && [chip(`Treasury ${shown.treasury}`), markerChips(shown, catalogue)];
}

function markerChips({ markers, hand_size: size }, catalogue) {
  if (!size) return chip("No markers", { faint: true });
  if (!markers) return element("li.chip.face-down", {}, counted(size, "hidden marker"));
  return markers.map((id) => {
    const { name, text } = markerOf(id, catalogue);
    return element("li.chip.marker", { title: text }, name);
  });
}

function role({ power, seat, limited }, { seats, playedBy }) {
  if (seat === power) return playedBy(seat);
  return seat ? `${limited ? "Limited Ally" : "Ally"} of the ${seats.get(seat).name}` : "Neutral";
}

/** How many areas and cities a power holds. */
export function holdings({ view }, power) {
  const held = (things) => Object.values(things).filter((holder) => holder === power).length;
  return `${counted(held(view.control), "area")}, ${counted(held(view.cities), "city", "cities")}`;
}

/** What the power's lands would bring at its next scoring and at the final one, each with its par. */
function forecast({ parts: { par: _, ...lands }, scorings }) {
  const title = Object.entries(lands)
    .map(([kind, points]) => `${spoken(kind)}: ${points}`)
    .join(", ");
  return scorings.map(({ year, par, points }, place) =>
    element(
      "span.line",
      { title },
      element("b", {}, `${signed(points, "exceptZero")} ${year ? `in ${year}` : "at the end"}: `),
      `${place ? "" : `lands\u00a0${total(lands)}, `}par\u00a0${par} `,
    ),
  );
}

export function seatCards(scene) {
  const { view, seats, catalogue } = scene;
  return view.powers.map((each) => {
    const { power, seat, treasury } = each;
    const units = view.forces
      .filter((force) => force.power === power && !force.rebel)
      .flatMap((force) => force.units);
    const truces = view.truces
      .map(({ offerer, accepter }) => [offerer, accepter])
      .filter((pair) => pair.includes(seat))
      .map((pair) => seats.get(pair.find((other) => other !== seat)))
      .map(({ name }) => chip(`Truce: ${name}`, { faint: true }));
    const standing = scene.standings[power];
    const status = {
      active: (view.outcome?.winners ?? [view.turn]).includes(power),
      playedBy: role(each, scene),
    };
    return seatCard(
      seats.get(power),
      scene,
      status,
      element(
        "p.note",
        {},
        standing?.scorings?.length ? forecast(standing) : holdings(scene, power),
      ),
      element(
        "ul.chips",
        {},
        chip(`Treasury ${treasury}`),
        chip(counted(units.length, "unit"), { faint: true }),
        power in view.bids && element("li.chip.marker", {}, `Bid ${view.bids[power]}`),
        each.hand_size > 0 && markerChips(each, catalogue),
        truces,
      ),
    );
  });
}
