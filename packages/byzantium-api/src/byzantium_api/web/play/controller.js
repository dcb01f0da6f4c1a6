// Runs a game on the page: people's moves, the bots' turns, undo, replay and who may look.

import { SPECTATOR, after, viewersOf } from "../storage/positions.js";
import { CHANCE } from "../storage/session.js";
import { fetchPicture } from "../map/picture.js";
import { call } from "../common/api.js";
import { element } from "../common/dom.js";
import { ask, attempt, dismiss } from "../common/notices.js";
import { pace } from "./pace.js";

export class Controller {
  /** The position on screen while a replay is being watched. */
  reviewed = null;
  /** Whether the bots, or the replay, are standing still. */
  paused = false;
  /** Another tab has taken the game over. */
  yielded = false;
  hinted = null;
  /** The seat that confirmed the hand-over, for as long as the decisions stay with it. */
  #holder = null;
  /** Actions that the bots have chosen, but that have not been shown yet. */
  #plan = [];
  #queue = Promise.resolve();
  #waiting = 0;
  #timer = null;

  constructor(session, screen, signal) {
    Object.assign(this, { session, screen, signal, game: session.game });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get shown() {
    return this.reviewed ?? this.session.now;
  }

  /** The person whose secrets bear on the pending decision. */
  get #keeper() {
    const { actor, view } = this.session.now.turn;
    const seat = actor === CHANCE ? this.game.chanceFallsTo?.(view) : actor;
    return this.game.hasSecrets && this.session.people.includes(seat) ? seat : null;
  }

  /** The seat that must take the device before anything of theirs is shown. */
  get handOver() {
    const shared = this.session.people.length > 1 && !this.reviewed && !this.yielded;
    return shared && this.#keeper !== this.#holder ? this.#keeper : null;
  }

  get viewer() {
    const { people } = this.session;
    if (!this.game.hasSecrets) return SPECTATOR;
    return people.length === 1 ? people[0] : (this.#holder ?? SPECTATOR);
  }

  get botsToPlay() {
    return !this.reviewed && !this.yielded && this.session.isBot(this.shown.turn.actor);
  }

  /** Whether a person is choosing among the legal actions. */
  get deciding() {
    const elsewhere = this.reviewed || this.yielded || this.handOver || this.botsToPlay;
    return !elsewhere && this.shown.turn.actor !== null;
  }

  async prepare() {
    this.picture = await fetchPicture(this.game, this.shown.turn.state);
  }

  start() {
    this.#run(() => {});
  }

  confirmHandOver() {
    this.#run(() => (this.#holder = this.#keeper), { once: true });
  }

  play(notation) {
    const { now } = this.session;
    this.#run(() => now === this.shown && this.#apply(notation), { once: true });
  }

  hint() {
    const { now } = this.session;
    this.#run(
      async () => {
        if (now !== this.shown || !this.deciding) return;
        this.hinted = await call(this.game, "hint", { state: now.turn.state, bot: "search" });
      },
      { once: true },
    );
  }

  undo() {
    this.#run(async () => {
      const last = await this.session.lastDecision();
      if (!last || (last.revealed && !(await confirmUndo()))) return;
      await this.#goTo(last.position, () => this.session.rewind(last.position));
      this.#plan = [];
    });
  }

  /** Show the replay at the count of actions that `where` makes of the one on screen. */
  review(where) {
    this.#run(async () => {
      await this.#seek(Math.min(Math.max(where(this.shown.count), 0), this.session.now.count));
      this.paused = true;
    });
  }

  leaveReview() {
    this.#run(async () => {
      await this.#seek(null);
      this.paused = false;
    });
  }

  pause(paused) {
    this.#run(async () => {
      if (!paused && this.reviewed?.count === this.session.now.count) await this.#seek(0);
      this.paused = paused;
    });
  }

  /** Show the end of the bots' play without the steps to it. */
  skip() {
    this.#run(() => this.botsToPlay && this.#botsPlay({ atOnce: true }));
  }

  yield() {
    this.#run(() => {
      this.yielded = true;
      this.#holder = null;
    });
  }

  /** Tasks take turns. One that is `once` is dropped if another is under way. */
  #run(task, { once = false } = {}) {
    if (once && this.#waiting) return;
    clearTimeout(this.#timer);
    this.#waiting++;
    this.screen.busy = true;
    this.#queue = this.#queue.then(async () => {
      if (this.signal.aborted) return;
      const done = await attempt(task, () => {
        this.paused = false;
        this.#run(task);
      });
      if (this.signal.aborted) return;
      if (done) dismiss("error");
      else this.paused ||= this.botsToPlay || Boolean(this.reviewed);
      if (--this.#waiting) return;
      this.screen.busy = false;
      this.#schedule();
      await attempt(() => this.screen.draw());
    });
  }

  #schedule() {
    if (this.reviewed?.count === this.session.now.count) this.paused = true;
    if (!this.reviewed && !this.botsToPlay) this.paused = false;
    if (this.paused || this.yielded || !(this.reviewed || this.botsToPlay)) return;
    const next = () =>
      this.reviewed
        ? this.#seek(this.reviewed.count + 1)
        : this.botsToPlay && this.#botsPlay({ atOnce: pace.instant });
    const wait = pace.pause * this.game.interest(this.shown.turn.events);
    this.#timer = setTimeout(() => this.#run(next), wait);
  }

  async #botsPlay({ atOnce }) {
    if (atOnce || !this.#plan.length) {
      const turn = await this.#request("autoplay", { bots: this.session.bots });
      this.#plan = atOnce ? [] : [...turn.played];
      if (atOnce) return this.#advance(turn);
    }
    await this.#apply(this.#plan[0]);
    return this.#plan.shift();
  }

  #request(route, body) {
    const { now } = this.session;
    return call(this.game, route, { state: now.turn.state, viewers: viewersOf(now), ...body });
  }

  async #apply(action) {
    await this.#advance(await this.#request("apply", { action }));
  }

  async #advance(turn) {
    const position = after(this.session.now, turn);
    await this.#goTo(position, () => this.session.advance(position));
  }

  async #seek(count) {
    const position = count === null ? this.session.now : await this.session.positionAt(count);
    await this.#goTo(position, () => {
      this.reviewed = count === null ? null : position;
      this.#holder = null;
    });
  }

  /** Nothing changes until the picture has come too, so a failure leaves the game as it was. */
  async #goTo(position, commit) {
    const picture = await fetchPicture(this.game, position.turn.state);
    if (this.signal.aborted) return;
    const before = this.shown;
    commit();
    this.hinted = null;
    if (this.#keeper !== this.#holder) this.#holder = null;
    this.picture = picture;
    if (position.count !== before.count + 1 || !pace.step) return;
    const events = position.logs[SPECTATOR].slice(before.logs[SPECTATOR].length);
    this.screen.board.offer([]);
    for (const walk of this.game.walks(events)) await this.screen.board.walk(walk, pace.step);
  }
}

function confirmUndo() {
  const warning =
    "A die was rolled or something was drawn since that decision. " +
    "Going back lets you choose again with knowledge that you did not have.";
  return ask("Undo what was revealed?", element("p", {}, warning), "Undo anyway", "Keep playing");
}
