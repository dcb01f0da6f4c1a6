// A game that this browser keeps: the bots' turns, undo, other tabs, and who may look.

import { SPECTATOR, playOn } from "../storage/positions.js";
import { downloadRecord } from "../storage/records.js";
import { changeElsewhere, loadGame } from "../storage/saved-games.js";
import { Session } from "../storage/session.js";
import { ask } from "../common/dialogs.js";
import { button, element } from "../common/dom.js";
import { CHANCE, playerKind } from "../common/words.js";
import { correctBox } from "./box.js";
import { Controller } from "./controller.js";
import { pace } from "./pace.js";
import { handOver, yielded } from "./panels.js";

export class LocalController extends Controller {
  /** What another tab has done to the game, if anything: "moved" or "deleted". */
  yielded = null;
  /** The seat that confirmed the hand-over, for as long as the decisions stay with it. */
  #holder = null;
  /** Whether the players have chosen to keep their hands covered until they ask to look. */
  #covers = false;
  /** Actions that the bots have chosen, but that have not been shown yet. */
  #plan = [];
  #skipping = false;
  // These outlive each drawing, so that focus and clicks survive while bots play.
  #pause = button("Pause", () => this.pause(!this.paused));
  #botControls = element(
    "div.row",
    {},
    this.#pause,
    button("Skip ahead", () => this.#skip()),
  );

  static async open(id, signal) {
    return new LocalController(await Session.resume(id), signal);
  }

  constructor(session, signal) {
    super(session.game, signal);
    this.session = session;
  }

  start(screen) {
    super.start(screen);
    const check = () => {
      if (changeElsewhere(this.session.saved) !== this.yielded) this.run(() => this.#yield());
    };
    addEventListener("storage", check, { signal: this.signal });
  }

  get now() {
    return this.session.now;
  }

  get history() {
    return this.session.history;
  }

  get canUndo() {
    return this.session.canUndo && !this.yielded;
  }

  get isOurs() {
    return !this.yielded && this.now.turn.actor !== null && !this.#botsToPlay;
  }

  get deciding() {
    return super.deciding && !this.#handOver;
  }

  get me() {
    const { people } = this.session;
    return people.length === 1 ? people[0] : people.find((seat) => seat === this.#asked);
  }

  /** The seat that decides now, or that rolls or draws in table mode. */
  get #asked() {
    const { actor, view } = this.now.turn;
    return actor === CHANCE ? this.game.chanceFallsTo(view) : actor;
  }

  get viewer() {
    const { people } = this.session;
    if (!this.game.hasSecrets) return SPECTATOR;
    return people.length === 1 ? people[0] : (this.#holder ?? SPECTATOR);
  }

  /** The name that a room's record gives the person in a seat. */
  personAt(seat) {
    return this.session.saved.tags[`${seat}_name`];
  }

  playedBy(seat) {
    const who = this.personAt(seat) ?? playerKind(this.session.saved.tags[seat]);
    return this.shown.resigned?.includes(seat) ? `${who}, resigned` : who;
  }

  get #botsToPlay() {
    return !this.reviewed && !this.yielded && this.session.isBot(this.now.turn.actor);
  }

  /** The person whose secrets bear on the pending decision, if several share this device. */
  get #keeper() {
    return (this.game.hasSecrets && this.session.people.length > 1 && this.me) || null;
  }

  /** Whether the pending decision may be taken with the hand covered. */
  get canCover() {
    return Boolean(this.#keeper) && !this.game.isPrivate(this.now.turn.view);
  }

  /** Whether a person is deciding while the screen shows only what everyone may see. */
  get covered() {
    return this.canCover && this.#covers && !this.#holder;
  }

  /** The seat that must take the device before anything of theirs is shown. */
  get #handOver() {
    return this.#keeper !== this.#holder && !this.covered ? this.#keeper : null;
  }

  uncover() {
    this.run(() => (this.#holder = this.#keeper), { once: true });
  }

  cover() {
    this.run(() => {
      this.#covers = true;
      this.#holder = this.hinted = null;
    });
  }

  panel({ seats }) {
    if (this.yielded) return yielded(this);
    if (this.reviewed || this.forced) return null;
    if (this.#handOver) return handOver(seats.get(this.#handOver), this);
    if (!this.#botsToPlay) return null;
    const seat = seats.get(this.now.turn.actor);
    const doing = `${seat.called} is ${this.paused ? "waiting" : "playing"}.`;
    this.#pause.textContent = this.paused ? "Play on" : "Pause";
    const heading = this.#skipping ? "Skipping ahead…" : doing;
    return { mode: "bots", seat, heading, content: this.#botControls };
  }

  /** A tab that has yielded holds an older position than the stored one. */
  download() {
    const { saved } = this.session;
    return downloadRecord((this.yielded && loadGame(saved.id)) || saved);
  }

  /** Store the game again after another tab has deleted it. */
  restore() {
    this.run(() => {
      this.session.save();
      this.yielded = null;
    });
  }

  #yield() {
    this.yielded = changeElsewhere(this.session.saved);
    this.#holder = null;
  }

  /** In table mode: ask for the real box's counts, and play the game so far again with them. */
  correctBox() {
    this.run(async () => {
      const played = await correctBox(this.session, this.catalogue);
      if (!played) return;
      this.catalogueKey = null;
      await this.goTo(played.now, () => this.session.replace(played));
    });
  }

  async takeBack() {
    const last = await this.session.lastDecision();
    if (!last || (last.revealed && !(await confirmUndo()))) return;
    await this.goTo(last.position, () => this.session.rewind(last.position));
    this.#plan = [];
    this.#skipping = false;
  }

  async seek(count) {
    await super.seek(count);
    this.#holder = null;
  }

  async goTo(position, commit) {
    await super.goTo(position, commit);
    if (this.#keeper !== this.#holder) this.#holder = null;
  }

  pause(paused) {
    this.#skipping = false;
    super.pause(paused);
  }

  /** Show the end of the bots' play without the steps to it. */
  #skip() {
    this.run(() => {
      this.#skipping = this.#botsToPlay;
      this.paused = false;
    });
  }

  get hurried() {
    return this.#skipping;
  }

  get automatic() {
    if (this.yielded) return null;
    return this.#botsToPlay ? () => this.#botsPlay() : super.automatic;
  }

  async #botsPlay() {
    const atOnce = this.#skipping || pace.instant;
    if (atOnce || !this.#plan.length) {
      const end = await this.#playOn("autoplay", { bots: this.session.bots });
      this.#plan = atOnce ? [] : [...end.turn.played];
      if (atOnce) await this.#advance(end, false);
    }
    if (!atOnce) await this.apply(this.#plan[0], false);
    this.#plan.shift();
    this.#skipping &&= this.#botsToPlay;
  }

  async apply(action, chosen) {
    await this.#advance(await this.#playOn("apply", { action }), chosen);
  }

  #playOn(route, body) {
    return playOn(this.game, this.now, route, { ...body, resigned: this.history.resigned });
  }

  #advance(position, chosen) {
    return this.goTo(position, () => {
      // If two tabs move at once, only a person's choice is worth a copy of the game.
      const change = changeElsewhere(this.session.saved);
      if (change === "deleted" || (change && !chosen)) this.#yield();
      else this.session.advance(position, chosen);
    });
  }
}

function confirmUndo() {
  const warning =
    "A die was rolled or something was drawn since that decision. " +
    "Going back lets you choose again with knowledge that you did not have.";
  return ask("Undo what was revealed?", element("p", {}, warning), "Undo anyway", "Keep playing");
}
