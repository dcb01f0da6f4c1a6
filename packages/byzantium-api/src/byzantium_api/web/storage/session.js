// A game in progress: its record, who plays each seat, and the way back for an undo.

import { GAMES } from "../games.js";
import { call } from "../common/api.js";
import { button } from "../common/dom.js";
import { attempt, dismiss, notify } from "../common/notices.js";
import { firstPosition, playThrough } from "./positions.js";
import { downloadRecord } from "./records.js";
import { isStale, newId, storeGame, loadGame } from "./saved-games.js";

export const HUMAN = "human";
export const CHANCE = "chance";
const SEARCHED_AT_ONCE = 25;
const REMEMBERED_POSITIONS = 100;

/** Save a new game and open it. `tags` says who plays each seat; `turn` is where it stands. */
export function begin({ game, start, actions, tags, turn }) {
  // `marks` are the counts of actions at which a person decided, known from `since` on.
  const undo = { marks: [], since: actions.length };
  const saved = { id: newId(), game: game.id, start, actions, tags, undo };
  save(saved, game, turn);
  location.hash = saved.id;
}

function save(saved, game, turn) {
  saved.state = turn.state;
  saved.summary = turn.outcome ? "Finished" : game.progress(turn.view);
  if (isStale(saved)) {
    saved.id = newId();
    history.replaceState(null, "", `#${saved.id}`);
    notify("tab", "Another tab has played on in this game, so this one is now saved as a copy.");
  }
  if (storeGame(saved)) return dismiss("storage");
  return notify(
    "storage",
    "This browser's storage is full or switched off, so the game will not survive a reload. " +
      "Download its record, or delete some saved games.",
    button("Download it", () => attempt(() => downloadRecord(saved))),
  );
}

export class Session {
  #remembered = [];

  static async resume(id) {
    const session = new Session(loadGame(id));
    const { game, saved } = session;
    session.catalogue = await call(game, "catalogue", { state: saved.start });
    const ids = game.seatsInPlay((await call(game, "inspect", { state: saved.start })).view);
    session.people = ids.filter((seat) => saved.tags[seat] === HUMAN);
    session.bots = Object.fromEntries(
      ids.filter((seat) => saved.tags[seat] !== HUMAN).map((seat) => [seat, saved.tags[seat]]),
    );
    // A bot's own view is never asked for, so its secrets cannot reach the screen.
    session.first = await firstPosition(game, saved.start, game.hasSecrets ? session.people : []);
    session.now = await session.positionAt(saved.actions.length);
    return session;
  }

  constructor(saved) {
    this.saved = saved;
    this.game = GAMES.get(saved.game);
  }

  isBot(seat) {
    return Object.hasOwn(this.bots, seat);
  }

  /** The position after `count` actions, played from the nearest one that is remembered. */
  async positionAt(count) {
    const nearest = this.#remembered.reduce(
      (best, each) => (each.count <= count && each.count > best.count ? each : best),
      this.first,
    );
    const actions = this.saved.actions.slice(nearest.count, count);
    return this.#remember(await playThrough(this.game, nearest, actions));
  }

  #remember(position) {
    const others = this.#remembered.filter((each) => each !== position);
    this.#remembered = [...others.slice(-REMEMBERED_POSITIONS), position];
    return position;
  }

  /** Take the position that one more request led to. */
  advance(position) {
    const { saved, now } = this;
    if (!this.isBot(now.turn.actor)) saved.undo.marks.push(now.count);
    saved.actions = saved.actions.concat(position.turn.played);
    this.#settle(this.#remember(position));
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
    const position = await this.positionAt(undo.marks.at(-1));
    const { turn } = await playThrough(this.game, position, actions.slice(position.count));
    return { position, revealed: turn.revealed };
  }

  /** A record does not say who took each action, so an opened one is stepped through to see. */
  async #findMarks() {
    const { undo } = this.saved;
    const from = Math.max(0, undo.since - SEARCHED_AT_ONCE);
    const marks = [];
    for (let count = from; count < undo.since; count++) {
      if (!this.isBot((await this.positionAt(count)).turn.actor)) marks.push(count);
    }
    Object.assign(undo, { marks, since: from });
  }

  rewind(position) {
    this.saved.undo.marks.pop();
    this.saved.actions = this.saved.actions.slice(0, position.count);
    this.#remembered = this.#remembered.filter((each) => each.count <= position.count);
    this.#settle(position);
  }

  #settle(position) {
    this.now = position;
    save(this.saved, this.game, position.turn);
  }
}
