// The wargame, as the shared screens need to know it.

import { useShades } from "../common/shades.js";
import { counted } from "../common/words.js";
import * as choices from "./choices.js";
import { COMBAT_TAB } from "./combat.js";
import { figures, guide } from "./guide.js";
import { powerOf } from "./names.js";
import { condense, isDeed, news } from "./news.js";
import { hand, holdings, latest, seatCards } from "./panels.js";
import { BOX, setUp } from "./set-up.js";
import { AREAS_TAB, MARKERS_TAB } from "./tabs.js";
import { underWay } from "./under-way.js";

const DRAMATIC = ["combat_rolled", "siege_rolled", "marker_played", "allied", "truce_answered"];
const isPlayed = ({ seat, power }) => seat === power;

export default {
  id: "wargame",
  title: "Byzantium, the wargame",
  blurb: "Raise armies, strike truces and lay sieges, with secret Stratagems in hand.",
  credit: "After Joseph Miranda, with William Sariego's variant · 2–4 players",
  hasSecrets: true,

  component: "edition",
  aComponent: "an edition",
  seatsHeading: "Powers",
  unplayed: "Neutral",
  setUp,
  underWay,
  box: BOX,
  guide,
  figures,
  guesses:
    "We have no copy of the printed game. The map, scenarios, pars, costs, combat tables and " +
    "marker counts are our guesses; the variant follows Sariego's text.",
  /** What `new` needs, beside the players and chance, to start a state's game again. */
  setUpOf: ({ scenario, rules, edition }) => ({ scenario, rules, edition }),
  seats(catalogue) {
    useShades(catalogue);
    return catalogue.power_info.map((power) => ({
      ...power,
      called: `The ${power.name}`,
      about: power.description,
      required: power.id === "byzantine",
    }));
  },
  seatsInPlay: (view) => view.powers.filter(isPlayed).map((each) => each.seat),
  seatsOn: () => ["byzantine", "frank", "khazar", "muslim"],

  progress: (view) => `Year ${view.year}`,
  length: (start, view) => counted(view.year - start.year + 1, "year"),
  scores: ({ powers }) =>
    Object.fromEntries(powers.filter(isPlayed).map(({ seat, score }) => [seat, score])),
  setting: ({ scenario }, { scenarios, edition }) =>
    `${scenarios[scenario - 1].name} · ${edition.name || edition.id}`,
  /** Colonies change the catalogue's Home Areas. */
  catalogueKey: ({ rules, colonies, control }) =>
    rules.home_areas ? colonies.map((area) => `${area} ${control[area]}`).join() : "",
  latest,
  seatCards,
  hand,
  holdings,
  tabs: [MARKERS_TAB, COMBAT_TAB, AREAS_TAB],
  isHeadline: (event) => event.type === "turn_started" || event.type === "year_started",
  sideOf: (event) => event.power ?? powerOf(event.force ?? event.attacker),
  condense,
  news,
  isDeed,

  ...choices,

  /** In table mode, the seat that rolls now, or that alone may see what comes out of the cup. */
  chanceFallsTo: (view) => view.powers.find(({ power }) => power === view.stack.at(-1).power).seat,
  /** Whether the pending choice is itself a secret, so that nobody else may watch it. */
  isPrivate: ({ decision }) => ["bid", "bid_hundreds", "draw"].includes(decision),
  /** Whether the power that decides has any marker. */
  holdsSecrets: ({ powers, stack }) =>
    powers.some(({ power, hand_size: size }) => size && power === stack.at(-1).power),

  scales: { smallestWhole: 0.45, readable: 0.52 },
  subject: ({ view }) => (view.active ? [`force:${view.active}`] : []),

  interest(events) {
    if (events.some(({ type }) => DRAMATIC.includes(type))) return 2;
    return events.length ? 0.5 : 0;
  },
  walks: (events) =>
    events
      .filter((event) => event.type === "moved")
      .map(({ force, origin, area }) => ({
        side: powerOf(force),
        piece: `force:${force}`,
        path: [`place:${origin}`, `place:${area}`],
      })),
};
