// Battle for Byzantium, as the shared screens need to know it.

import { useShades } from "../common/shades.js";
import { counted } from "../common/words.js";
import { guide } from "./guide.js";
import { CARDS_TAB, CITIES_TAB, hand, holdings, latest, seatCards } from "./panels.js";
import { BOX, setUp } from "./set-up.js";
import { underWay } from "./under-way.js";

const CHARACTERS = ["demetrios", "al_sadin", "jean_pierre", "freydis"];
const NEWS = [
  "card_drawn",
  "captured",
  "abandoned",
  "pawn_put",
  "ability_used",
  "turn_skipped",
  "reshuffled",
];
const CARDS_SHOWN = ["card_drawn", "captured"];
const place = (id) => `place:${id}`;

export default {
  id: "battle",
  title: "Battle for Byzantium",
  blurb: "Roll, march and draw cards in a race for the cities of the empire in 1025.",
  credit: "By Powee Celdran · 2–4 players · quick to learn",
  hasSecrets: false,

  component: "board",
  aComponent: "a board",
  seatsHeading: "Characters",
  unplayed: "Not playing",
  setUp,
  underWay,
  box: BOX,
  guide,
  guesses:
    "The track, the starts, eleven of the cities and the number of each card are our guesses.",
  seats(catalogue) {
    useShades(catalogue);
    return catalogue.characters.map((each) => ({
      ...each,
      called: each.name,
      about: `${each.title}. Once a game: ${each.ability}`,
    }));
  },
  seatsInPlay: (view) => view.players.map((player) => player.character),

  /** The seats that a board has a start for. If under two, all, so that `new` says why. */
  seatsOn(board) {
    const started = CHARACTERS.filter((id) => board.starts[id]);
    return started.length > 1 ? started : CHARACTERS;
  },

  progress: (view) => `Round ${view.round}`,
  length: (start, view) => counted(view.round - start.round + 1, "round"),
  scores: ({ players }) => Object.fromEntries(players.map((each) => [each.character, each.score])),
  setting: (view, { board }) => board.name || board.id,
  catalogueOptions: { drawings: true },
  latest,
  seatCards,
  hand,
  holdings,
  tabs: [CITIES_TAB, CARDS_TAB],
  sideOf: (event) => event.seat,
  isHeadline: (event) => event.type === "turn_started",
  condense: (events) => events,
  news({ type, seat, city, card, previous_owner: loser }, me) {
    if (!NEWS.includes(type) || (type === "pawn_put" && card === "besiege")) return null;
    const loss = Boolean(me) && (type === "abandoned" ? seat : loser) === me;
    return { loss, surprise: type === "pawn_put", key: city && place(city) };
  },
  isDeed: (event) => event.type === "moved",
  /** A turn usually ends with its landing, before the player has seen what that brought. */
  endsUnasked: true,

  chanceFallsTo: (view) => view.turn,

  scales: { smallestWhole: 0.35, readable: 0.5 },
  /** Most tiles have no name to tell them by, so a choice's number is drawn on its tile. */
  badges: true,
  keysOf: ({ tile, city }) => (tile || city ? [place(tile ?? city)] : []),
  nameOf: (key, { catalogue }) => catalogue.tile_names[key.split(":")[1]],
  subject: ({ view }) => [`pawn:${view.turn}`],

  /** How long these events deserve to stay on screen, in pauses. */
  interest: (events) => (events.some(({ type }) => CARDS_SHOWN.includes(type)) ? 2.5 : 1),
  walks: (events) =>
    events
      .filter((event) => event.type === "moved")
      .map(({ seat, path }) => ({ side: seat, piece: `pawn:${seat}`, path: path.map(place) })),
};
