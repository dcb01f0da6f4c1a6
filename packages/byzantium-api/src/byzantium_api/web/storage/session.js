// A game on this device: its record, who plays each seat, and the way back for an undo.

import { GAMES } from "../games.js";
import { call } from "../common/api.js";
import { button } from "../common/dom.js";
import { attempt, dismiss, notify } from "../common/notices.js";
import { HUMAN } from "../common/words.js";
import { History } from "./history.js";
import { playThrough } from "./positions.js";
import { downloadRecord } from "./records.js";
import {
  changeElsewhere,
  claimGame,
  loadGame,
  newId,
  storeGame,
  storeUnsaved,
} from "./saved-games.js";
import { namesOf, scoreOf, setTitle, titleOf } from "./summary.js";

const SEARCHED_AT_ONCE = 25;

/** Save a new game and open it. `tags` says who plays each seat; `turn` is where it stands. */
export function begin({ game, start, actions, tags, turn, catalogue }) {
  // `marks` are the counts of actions at which a person decided, known from `since` on.
  const undo = { marks: [], since: actions.length };
  const setting = game.setting(turn.view, catalogue);
  const names = namesOf(game, catalogue);
  const saved = { id: newId(), game: game.id, setting, names, start, actions, tags, undo };
  setTitle(saved.id, tags.title ?? "");
  save(saved, game, turn);
  location.hash = saved.id;
}

/** Call this when room may have been made in the browser's storage. */
export function saveAgain() {
  if (storeUnsaved()) dismiss("storage");
}

function save(saved, game, turn) {
  // The largest map fits in the browser's storage only once.
  saved.state = { ...turn.state };
  delete saved.state[game.component];
  saved.summary = turn.outcome ? "Finished" : game.progress(turn.view);
  saved.score = scoreOf(game, saved.start, turn);
  if (changeElsewhere(saved) === "moved") {
    const title = titleOf(saved.id);
    saved.id = newId();
    setTitle(saved.id, title ?? "");
    delete saved.revision;
    history.replaceState(null, "", `#${saved.id}`);
    notify("tab", "Another tab has played on in this game, so this one is now saved as a copy.");
  }
  if (storeGame(saved)) return saveAgain();
  return notify(
    "storage",
    "This browser's storage is full or switched off, so the game will not survive a reload. " +
      "Download its record, or delete some saved games.",
    button("Download it", () => attempt(() => downloadRecord(saved))),
  );
}

export class Session {
  static async resume(id) {
    const session = new Session(loadGame(id));
    const { game, saved } = session;
    claimGame(id);
    const ids = game.seatsInPlay((await call(game, "inspect", { state: saved.start })).view);
    session.people = ids.filter((seat) => saved.tags[seat] === HUMAN);
    session.bots = Object.fromEntries(
      ids.filter((seat) => saved.tags[seat] !== HUMAN).map((seat) => [seat, saved.tags[seat]]),
    );
    Object.assign(session, await session.playedFrom(saved.start));
    return session;
  }

  constructor(saved) {
    this.saved = saved;
    this.game = GAMES.get(saved.game);
  }

  isBot(seat) {
    return Object.hasOwn(this.bots, seat);
  }

  /** The `history` of this game's actions from a first state, and where they lead: `now`. */
  async playedFrom(start) {
    const { game, saved, people } = this;
    const record = {
      start,
      tags: saved.tags,
      get actions() {
        return saved.actions;
      },
    };
    // A bot's own view is never asked for, so its secrets cannot reach the screen.
    const history = await History.of(game, record, game.hasSecrets ? people : []);
    return { history, now: await history.positionAt(saved.actions.length) };
  }

  /** Take what `playedFrom` gave for another first state. */
  replace({ history, now }) {
    this.history = history;
    this.saved.start = history.first.turn.state;
    this.#settle(now);
  }

  /** Take the position that one more request led to. An undo returns to before a `chosen` one. */
  advance(position, chosen) {
    const { saved, now } = this;
    if (chosen) saved.undo.marks.push(now.count);
    saved.actions = saved.actions.concat(position.turn.played);
    this.#settle(this.history.remember(position), !chosen);
  }

  get canUndo() {
    const { marks, since } = this.saved.undo;
    return marks.length > 0 || (since > 0 && this.people.length > 0);
  }

  /** A person's last decision, and whether a die or card was seen since. Null if there is none. */
  async lastDecision() {
    const { undo, actions } = this.saved;
    while (!undo.marks.length && undo.since > 0) await this.#findMarks();
    if (!undo.marks.length) return null;
    const position = await this.history.positionAt(undo.marks.at(-1));
    const { turn } = await playThrough(this.game, position, actions.slice(position.count));
    return { position, revealed: turn.revealed };
  }

  /** A record does not say who took each action, so an opened one is stepped through to see. */
  async #findMarks() {
    const { undo } = this.saved;
    const from = Math.max(0, undo.since - SEARCHED_AT_ONCE);
    const marks = [];
    for (let count = from; count < undo.since; count++) {
      if (!this.isBot((await this.history.positionAt(count)).turn.actor)) marks.push(count);
    }
    Object.assign(undo, { marks, since: from });
  }

  /** As in the library, resignations that ended the game are taken back with the actions. */
  rewind(position) {
    const { tags } = this.saved;
    delete tags.winners;
    if (this.now.turn.outcome?.reason === "resignation") {
      delete tags.resigned;
      this.history.resigned = undefined;
    }
    this.saved.undo.marks.pop();
    this.saved.actions = this.saved.actions.slice(0, position.count);
    this.history.forgetAfter(position.count);
    this.#settle(position);
  }

  save() {
    save(this.saved, this.game, this.now.turn);
  }

  #settle(position, automatic = false) {
    this.saved.automatic = automatic;
    this.now = position;
    this.save();
  }
}
