// What every game on the page does: people's moves, hints, forced choices and the replay.
//
// `local.js` and `online/controller.js` say where the game is kept. Each adds:
//
// - `now`, the latest position, and `history`, or null while there is no record to replay.
// - `viewer`, whose view and log are shown; `me`, the seat to address; and `playedBy(seat)`.
// - `isOurs`, whether the pending decision is for a person at this device.
// - `panel(scene)`, what the decision panel shows in place of the choices, if anything.
// - `apply(notation, chosen)`, `canUndo`, `takeBack()` and `download()`.
// - Optionally `hurried`, to leave the pauses out, and `missed`, a span of the log to sum up.
// - Optionally `drawn(scene)`, which is called after each drawing of the screen.

import { SPECTATOR } from "../storage/positions.js";
import { skipsForced } from "../storage/preferences.js";
import { fetchPicture } from "../map/picture.js";
import { call } from "../common/api.js";
import { attempt, dismiss, notify } from "../common/notices.js";
import { CHANCE } from "../common/words.js";
import { logTab } from "./log.js";
import { pace } from "./pace.js";

/** What a request about a position sends. A player in a room holds no state. */
const subjectOf = ({ turn: { state, view } }) => (state ? { state } : { view });

export class Controller {
  /** The position on screen while a replay is being watched. */
  reviewed = null;
  /** Whether the bots, or the replay, are standing still. */
  paused = false;
  hinted = null;
  /** After an undo or a failure a forced choice is asked, or it would be played again at once. */
  #asksForced = false;
  #queue = Promise.resolve();
  #waiting = 0;
  #timer = null;

  constructor(game, signal) {
    Object.assign(this, { game, signal });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get shown() {
    return this.reviewed ?? this.now;
  }

  /** New tabs for the screen's reference panel. */
  get tabs() {
    return [logTab(), ...this.game.tabs];
  }

  /** Whether a person is choosing among the legal actions. */
  get deciding() {
    return !this.reviewed && this.isOurs && !this.forced;
  }

  /** The action that is about to be played unasked, if any. */
  get forced() {
    const { actor, legal_actions: offers } = this.now.turn;
    const skips = skipsForced.value && !this.#asksForced && !this.reviewed && actor !== CHANCE;
    return skips && this.isOurs && offers[0].preview.forced ? offers[0].notation : null;
  }

  /** Fetch what the first drawing needs. */
  async prepare() {
    Object.assign(this, await this.#sceneryOf(this.now));
  }

  start(screen) {
    this.screen = screen;
    this.redraw();
  }

  redraw() {
    this.run(() => {});
  }

  /** Play an action, then each of the `rest` for as long as it is legal, and give the `remark`. */
  play(notation, rest = [], remark = null) {
    const { now } = this;
    const isLegal = (next) => this.now.turn.legal_actions.some((each) => each.notation === next);
    const task = async () => {
      if (now !== this.shown) return;
      dismiss("repeat");
      this.#asksForced = false;
      await this.apply(notation, true);
      if (remark) notify("repeat", remark);
      for (const next of rest) {
        if (!isLegal(next)) return notify("repeat", "That is as many as the rules allow there.");
        await this.apply(next, false);
      }
    };
    this.run(task, { once: true });
  }

  hint() {
    const { now } = this;
    const task = async () => {
      if (now !== this.shown || !this.deciding) return;
      const body = { ...subjectOf(now), bot: "search", include: ["explanation"] };
      this.hinted = await call(this.game, "hint", body);
    };
    this.run(task, { once: true });
  }

  undo() {
    this.run(() => {
      this.#asksForced = true;
      return this.takeBack();
    });
  }

  /** Show the replay at the count of actions that `where` makes of the one on screen. */
  review(where) {
    this.run(async () => {
      await this.seek(Math.min(Math.max(where(this.shown.count), 0), this.now.count));
      this.paused = true;
    });
  }

  leaveReview() {
    this.run(async () => {
      await this.seek(null);
      this.paused = false;
    });
  }

  pause(paused) {
    this.run(async () => {
      if (!paused && this.reviewed?.count === this.now.count) await this.seek(0);
      this.paused = paused;
    });
  }

  /**
   * Tasks take turns, and the screen is drawn after the last. One that is `once` is dropped if
   * another is under way. Resolves to whether the task succeeded.
   */
  run(task, { once = false } = {}) {
    if (once && this.#waiting) return Promise.resolve(false);
    clearTimeout(this.#timer);
    this.#waiting++;
    this.screen.busy = true;
    this.#queue = this.#queue.then(async () => {
      if (this.signal.aborted) return false;
      const done = await attempt(task, () => {
        this.paused = false;
        this.run(task);
      });
      if (this.signal.aborted) return false;
      if (done) dismiss("error");
      else this.paused = this.#asksForced = true;
      if (--this.#waiting) return done;
      this.screen.busy = false;
      this.#schedule();
      await attempt(() => this.screen.draw());
      return done;
    });
    return this.#queue;
  }

  /** The task that follows by itself after a pause, if any. */
  get automatic() {
    const { reviewed, forced } = this;
    if (reviewed) return () => this.seek(reviewed.count + 1);
    return forced && (() => this.forced && this.apply(this.forced, false));
  }

  #schedule() {
    const task = this.automatic;
    if (this.reviewed?.count === this.now.count) this.paused = true;
    if (!task) this.paused = false;
    if (!task || this.paused) return;
    const wait = this.hurried ? 0 : pace.pause * this.game.interest(this.shown.turn.events);
    this.#timer = setTimeout(() => this.run(task), wait);
  }

  /** Show the position after `count` actions, or for null the game as it stands. */
  async seek(count) {
    const position = count === null ? this.now : await this.history.positionAt(count);
    await this.goTo(position, () => (this.reviewed = count === null ? null : position));
  }

  /** Nothing changes until the picture has come too, so a failure leaves the game as it was. */
  async goTo(position, commit) {
    const scenery = await this.#sceneryOf(position);
    if (this.signal.aborted) return;
    const before = this.shown;
    commit();
    if (this.shown !== position) return;
    Object.assign(this, scenery, { hinted: null });
    if (position.count !== before.count + 1 || !pace.step) return;
    const events = position.logs[SPECTATOR].slice(before.logs[SPECTATOR].length);
    this.screen.board.offer([]);
    for (const walk of this.game.walks(events)) await this.screen.board.walk(walk, pace.step);
  }

  /** A position's `picture`, and its `catalogue` if that is not the one in hand. */
  async #sceneryOf(position) {
    const { game, catalogue } = this;
    const key = game.catalogueKey?.(position.turn.view);
    const isKnown = catalogue && key === this.catalogueKey;
    const [picture, fresh] = await Promise.all([
      fetchPicture(game, { ...subjectOf(position), resigned: position.resigned }),
      isKnown
        ? catalogue
        : call(game, "catalogue", { ...subjectOf(position), ...game.catalogueOptions }),
    ]);
    return { picture, catalogue: fresh, catalogueKey: key };
  }
}
