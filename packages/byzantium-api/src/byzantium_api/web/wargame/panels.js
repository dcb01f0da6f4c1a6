// The wargame's panels: the year and the last roll, and each power's treasury and markers.

import { element } from "../common/dom.js";
import { chip, die, partsText, seatCard } from "../common/pieces.js";
import { counted, signed, spoken, total } from "../common/words.js";
import { oddsOf, resultSign } from "./combat.js";
import { markerOf, titled } from "./names.js";

const ANNOUNCEMENTS = ["attack_announced", "siege_announced", "activated", "turn_started"];

export function latest({ view, log, catalogue, offers }) {
  // A die is put away once something else is announced, which has not been rolled for yet.
  const last = log.findLast((event) => event.die || ANNOUNCEMENTS.includes(event.type));
  const pending = offers.find(({ action }) => action.type === "die")?.preview;
  const { name } = catalogue.scenarios[view.scenario - 1];
  const phase = view.active ? `${spoken(view.phase)} · ${view.op} OP` : spoken(view.phase);
  return [
    element("div.roll", {}, die(pending ? 0 : (last?.die ?? 0))),
    element(
      "div.chronicle",
      {},
      element("h3", {}, `Year ${view.year} `, element("small", {}, phase)),
      element("p", {}, !pending && last?.result && resultSign(last.result), last?.text ?? name),
      pending?.faces.length > 0 && oddsOf(pending),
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

function role({ power, seat, limited }, playedBy) {
  if (seat === power) return playedBy(seat);
  return seat ? `${limited ? "Limited Ally" : "Ally"} of the ${titled(seat)}` : "Neutral";
}

export function seatCards(scene) {
  const { view, seats, playedBy, catalogue } = scene;
  return view.powers.map((each) => {
    const { power, seat, treasury } = each;
    const held = (things) => Object.values(things).filter((holder) => holder === power).length;
    const units = view.forces
      .filter((force) => force.power === power && !force.rebel)
      .flatMap((force) => force.units);
    const truces = view.truces
      .map(({ offerer, accepter }) => [offerer, accepter])
      .filter((pair) => pair.includes(seat))
      .map((pair) =>
        chip(`Truce: ${titled(pair.find((other) => other !== seat))}`, { faint: true }),
      );
    const standing = scene.standings[power];
    const earnings = standing && [
      element("b", {}, `${signed(total(standing.parts), "exceptZero")} this year: `),
      partsText(standing),
    ];
    const lands = `${counted(held(view.control), "area")} · ${counted(held(view.cities), "city", "cities")}`;
    const status = {
      active: (view.outcome?.winners ?? [view.turn]).includes(power),
      playedBy: role(each, playedBy),
    };
    return seatCard(
      seats.get(power),
      scene,
      status,
      element("p.note", {}, earnings ?? lands),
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
