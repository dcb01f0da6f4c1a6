// The games on offer. Each folder's `game.js` says what the shared screens need to know:
//
// - For the set-up: `title`, `blurb`, `credit`, `guesses`, the `seats`, the `component` that can be
//   uploaded, and its own parts of the form: `setUp`, `underWay` and the real `box`. The fields
//   of `underWay` are kept for as long as the `tableKey` is the same.
// - For the list of saved games: its `progress`, `length`, `scores` and `setting`.
// - For the help: its `guide`.
// - For the panels: `latest`, `seatCards`, `hand` and `tabs`, each drawn from the viewer's scene.
// - For the log: how to `condense` events, and which of them are `news`.
// - For the map: its `scales`, `keysOf` an action, the `subject` to keep in view, and the `walks`
//   among events.
// - Optionally, for long lists of choices: `groupOf`, `rankOf`, `endsPhase`, `shortLabel`,
//   `detailOf`, `nameOf`, `asksFirst`, `repeatOf`, `whyOnce` and `offers`.
// - If it `hasSecrets`: `chanceFallsTo`, `isPrivate`, `holdsSecrets` and `publicOffers`.

import battle from "./battle/game.js";
import wargame from "./wargame/game.js";

export const GAMES = new Map([battle, wargame].map((game) => [game.id, game]));
