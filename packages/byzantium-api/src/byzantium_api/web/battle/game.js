// Battle for Byzantium, as the shared screens need to know it.

import { counted } from "../common/words.js";
import { guide } from "./guide.js";
import { CARDS_TAB, CITIES_TAB, hand, latest, seatCards } from "./panels.js";
import { BOX, setUp } from "./set-up.js";
import { underWay } from "./under-way.js";

const CHARACTERS = ["demetrios", "al_sadin", "jean_pierre", "freydis"];
const NEWS = ["card_drawn", "captured", "abandoned", "ability_used", "turn_skipped", "reshuffled"];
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
  tableKey: (view, { tile_names: names }) => names,
  box: BOX,
  guide,
  guesses:
    "The track, the starts, eleven of the cities and the number of each card are our guesses.",
  seats: ({ characters }) =>
    characters.map((each) => ({
      ...each,
      called: each.name,
      about: `${each.title}. Once a game: ${each.ability}`,
    })),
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
  latest,
  seatCards,
  hand,
  tabs: [CITIES_TAB, CARDS_TAB],
  sideOf: (event) => event.seat,
  isHeadline: (event) => event.type === "turn_started",
  condense: (events) => events,
  news({ type, seat, city, previous_owner: loser }, me) {
    if (!NEWS.includes(type)) return null;
    const loss = Boolean(me) && (type === "abandoned" ? seat : loser) === me;
    return { loss, key: city && place(city) };
  },

  scales: { smallestWhole: 0.35, readable: 0.5 },
  /** Most tiles have no name to tell them by, so a choice's number is drawn on its tile. */
  badges: true,
  keysOf: ({ tile, city }) => (tile || city ? [place(tile ?? city)] : []),
  nameOf: (key, { catalogue }) => catalogue.tile_names[key.split(":")[1]],
  subject: ({ view }) => [`pawn:${view.turn}`],

  /** How long these events deserve to stay on screen, in pauses. */
  interest: (events) => (events.some((event) => event.type === "card_drawn") ? 2.5 : 1),
  walks: (events) =>
    events
      .filter((event) => event.type === "moved")
      .map(({ seat, path }) => ({ side: seat, piece: `pawn:${seat}`, path: path.map(place) })),
};
