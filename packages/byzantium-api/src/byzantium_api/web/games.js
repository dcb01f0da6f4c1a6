// The games on offer. Each folder's `game.js` says what the shared screens need to know:
//
// - For the set-up: `title`, `blurb`, `credit`, `guesses`, the `seats`, the `component` that can be
//   uploaded, and its own parts of the form: `setUp`, `underWay` and the real `box`. Asking for a
//   catalogue's `seats` also puts their colours to use.
// - For the list of saved games: its `progress`, `length`, `scores` and `setting`.
// - For the help: its `guide`, and optionally the `figures` in force.
// - For the panels: `latest`, `seatCards`, `hand`, `holdings` and `tabs`, from the viewer's scene.
// - For the log: how to `condense` events, which of them are `news`, which `isDeed`, a thing that a
//   player chose to begin, and whether a turn `endsUnasked`.
// - For the map: its `scales`, `keysOf` an action, the `subject` to keep in view, and the `walks`
//   among events.
// - Optionally, for long lists of choices: `groupOf`, `rankOf`, `endsPhase`, `shortLabel`,
//   `detailOf`, `nameOf`, `asksFirst`, `repeatOf`, `whyOnce` and `offers`.
// - For table mode: the seat that `chanceFallsTo`.
// - If it `hasSecrets`: `isPrivate`, `holdsSecrets` and `publicOffers`.

import battle from "./battle/game.js";
import wargame from "./wargame/game.js";

export const GAMES = new Map([battle, wargame].map((game) => [game.id, game]));
