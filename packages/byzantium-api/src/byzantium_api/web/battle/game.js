// Battle for Byzantium, as the shared screens need to know it.

import { CARDS_TAB, CITIES_TAB, latest, standings } from "./panels.js";
import { setUp } from "./set-up.js";

const CHARACTERS = ["demetrios", "al_sadin", "jean_pierre", "freydis"];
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
  latest,
  standings,
  tabs: [CITIES_TAB, CARDS_TAB],
  sideOf: (event) => event.seat,
  isHeadline: (event) => event.type === "turn_started",

  /** Most tiles have no name to tell them by, so a choice's number is drawn on its tile. */
  badges: true,
  keysOf: ({ tile, city }) => (tile || city ? [place(tile ?? city)] : []),
  subject: ({ view }) => [`pawn:${view.turn}`],

  /** How long these events deserve to stay on screen, in pauses. */
  interest: (events) => (events.some((event) => event.type === "card_drawn") ? 2.5 : 1),
  walks: (events) =>
    events
      .filter((event) => event.type === "moved")
      .map(({ seat, path }) => ({ piece: `pawn:${seat}`, path: path.map(place) })),
};
