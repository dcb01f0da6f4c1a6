// A game that a room keeps. The page holds one seat's view and log, and never the state.

import { download } from "../storage/files.js";
import { History } from "../storage/history.js";
import { SPECTATOR } from "../storage/positions.js";
import { newId } from "../storage/saved-games.js";
import { namesOf, scoreOf, scoreText } from "../storage/summary.js";
import { Controller } from "../play/controller.js";
import { Refused, Unreachable } from "../common/api.js";
import { closeDialogs } from "../common/dialogs.js";
import { keysWhere } from "../common/fields.js";
import { attempt, dismiss, notify } from "../common/notices.js";
import { changeRoom, fetchRecord, fetchRoom } from "./api.js";
import { setYourTurn } from "./attention.js";
import { Callouts } from "./callouts.js";
import { drawDetails } from "./details.js";
import { follow } from "./following.js";
import { Lobby, waiting } from "./lobby.js";
import { roomLogTab, withNotesOf } from "./notes.js";
import { keepRematch, playAgain } from "./rematch.js";
import { playedBy } from "./room.js";
import { dropSeat, keepSeat, loadRoom, noteRoom } from "./saved-rooms.js";
import { summaryOf } from "./summaries.js";
import { Talk } from "./talk.js";

const TICK_MS = 250;

const newToken = () => newId() + newId() + newId();
const isRefusal = (error, code) => error instanceof Refused && error.code === code;

/** The room as a position. The room's one view and log stand where a spectator's do. */
function positionOf(room, log) {
  const { view, outcome, players } = room;
  const resigned = outcome ? keysWhere(players, (player) => player.resigned) : [];
  // A view knows nothing of resignations. The panels get the room's result, and the server gets
  // back the view that it gave, which alone it can load.
  const shown = resigned.length ? { ...view, outcome, toJSON: () => view } : view;
  return {
    count: room.step,
    turn: { ...room, view: shown, seats: {} },
    resigned: resigned.length ? resigned : undefined,
    logs: { [SPECTATOR]: [...log.slice(0, room.first_event), ...room.events] },
  };
}

export class RoomController extends Controller {
  viewer = SPECTATOR;
  history = null;
  /** The span of the log that passed while the player was away, until they next move. */
  missed = null;
  #lobby = new Lobby(this);
  #callouts;
  #talk;
  #following = new AbortController();
  /** Made before the first try at a seat, so that a second try cannot find it taken by the first. */
  #newToken = newToken();

  /**
   * `seen` is how many events the player had seen when they last left, and `read` the version of
   * the last line of talk. `isNewHere` says that a private link has just brought the seat.
   */
  constructor(game, ticket, room, { seen, read = 0, isNewHere }, signal) {
    super(game, signal);
    Object.assign(this, { ticket, room, notes: room.notes, now: positionOf(room, []) });
    if (seen < room.events.length) this.missed = { from: seen, to: room.events.length };
    this.#callouts = new Callouts(this, isNewHere);
    const turnToTalk = () => this.screen.tabs.turnTo(this.#talk);
    this.#talk = new Talk(this, read, turnToTalk, () => this.#remember());
  }

  async prepare() {
    [this.history] = await Promise.all([this.#historyOf(this.room), super.prepare()]);
  }

  start(screen) {
    screen.decision.deadline.after(this.#callouts.node);
    screen.board.node.append(this.#talk.bubble);
    super.start(screen);
    const ticking = setInterval(() => this.#callouts.draw(screen.decision.deadline), TICK_MS);
    this.signal.addEventListener("abort", () => clearInterval(ticking));
    this.#remember();
    this.#follow();
  }

  get me() {
    return this.room.seat;
  }

  get isOurs() {
    return this.room.legal_actions.length > 0;
  }

  get canUndo() {
    return this.room.can_undo;
  }

  get tabs() {
    return [roomLogTab(this), this.#talk, ...this.game.tabs];
  }

  seatOf = (seat) => this.game.seats(this.catalogue).find(({ id }) => id === seat);

  playedBy(seat) {
    return playedBy(this.room, seat, this.me);
  }

  personAt(seat) {
    return this.room.players[seat].name;
  }

  panel() {
    if (this.room.status === "waiting") return this.#lobby.draw();
    return this.room.status === "playing" && !this.isOurs ? waiting(this) : null;
  }

  playAgain() {
    return playAgain(this);
  }

  /** Draw the parts that only a room has. The player's half-made choice is left as it is. */
  drawn() {
    this.#callouts.draw(this.screen.decision.deadline);
    this.#talk.draw();
    drawDetails();
  }

  download() {
    const { record } = this.history;
    download(`${record.game}-${record.actions.length}.json`, record);
  }

  join(seat, name) {
    return this.run(async () => {
      if (this.me) return;
      const token = this.#newToken;
      dismiss("tab");
      // Stored first, so that the seat is not lost with the answer.
      noteRoom(this.ticket, { offeredToken: token });
      try {
        const room = await changeRoom(this.ticket, "join", { seat, name, token });
        keepSeat({ ...this.ticket, token }, seat);
        await this.#takeAs(token, room);
        this.#newToken = newToken();
      } catch (error) {
        if (!isRefusal(error, "seat_taken")) throw error;
        await this.#take(await this.#fetch());
        const next = this.room.status === "waiting" ? "Choose another." : "You are watching.";
        notify("tab", `${this.playedBy(seat)} took that seat just before you. ${next}`);
      }
    });
  }

  leave() {
    return this.run(async () => {
      if (!this.me) return;
      // The waiting request would be told that its token has lost the seat.
      this.#following.abort();
      try {
        await changeRoom(this.ticket, "leave");
        await this.#becomeSpectator();
      } finally {
        this.#follow();
      }
    });
  }

  /** Stop using the seat's token in this browser. */
  watch() {
    return this.run(() => this.#becomeSpectator());
  }

  apply(action) {
    this.missed = null;
    return this.#play("move", { action });
  }

  takeBack() {
    return this.#play("undo");
  }

  /** Make a request that is not a move. Moves do not wait for it. */
  async send(route, body = {}) {
    const { ticket, room } = this;
    await this.#receive(ticket, await changeRoom(ticket, route, { ...body, after: room.version }));
  }

  /** `send`, with a banner if it fails. Resolves to whether it succeeded. */
  request(route, body) {
    return attempt(() => this.send(route, body));
  }

  async #play(route, body = {}) {
    const { version } = this.room;
    try {
      await this.#take(await changeRoom(this.ticket, route, { ...body, version }));
    } catch (error) {
      if (!isRefusal(error, "stale_version")) throw error;
      await this.#take(await this.#fetch(), { isWhole: true });
      notify("repeat", "The game had just moved on, so that was not played.");
    }
  }

  #fetch(options = {}, ticket = this.ticket) {
    return fetchRoom(ticket, { omit_map: true, ...options });
  }

  async #becomeSpectator() {
    const { game, id } = this.ticket;
    const room = await this.#fetch({}, { game, id });
    dropSeat(this.ticket);
    closeDialogs();
    await this.#takeAs(undefined, room);
  }

  /** Go on with another token, or none. `room` is its whole room, since its log differs. */
  async #takeAs(token, room) {
    await this.#take(room, { isWhole: true, ticket: { ...this.ticket, token } });
    this.#follow();
  }

  #follow() {
    this.#following.abort();
    this.#following = new AbortController();
    const leaving = AbortSignal.any([this.signal, this.#following.signal]);
    follow((options) => this.#look(options), leaving);
  }

  /** Wait for news once. */
  async #look({ away, failed, ...options }) {
    const { ticket } = this;
    // After an outage the server may be back with an earlier game, from a backup.
    const after = failed ? 0 : this.room.version;
    let succeeded;
    try {
      const room = await this.#fetch({ after, ...options });
      if (room.version < after) return await this.#look({ ...options, away, failed: true });
      succeeded = await this.#receive(ticket, room, { away, isWhole: failed });
    } catch (error) {
      if (!isRefusal(error, "unauthorized")) throw error;
      notify("tab", "You no longer have your seat, and are watching. The log says why.");
      succeeded = await this.watch();
    }
    if (!succeeded) throw new Unreachable();
  }

  /** Take an answer that was asked for with `ticket`. Resolves to whether that succeeded. */
  async #receive(ticket, room, options = {}) {
    if (ticket !== this.ticket || this.signal.aborted) return true;
    const { version, view } = this.room;
    const isNews = () =>
      ticket === this.ticket && (options.isWhole || room.version > this.room.version);
    if (options.isWhole || (isNews() && !this.#isOnlyTalk(room))) {
      return this.run(() => isNews() && this.#take(room, options));
    }
    // The deputy, the webhook and the clock can change without a new version.
    if (room.version < version) return true;
    this.notes = [...this.notes, ...room.notes.filter((note) => note.version > version)];
    this.room = { ...room, view };
    this.drawn();
    this.#remember();
    return true;
  }

  /** Whether an answer changes nothing but what `drawn` draws. */
  #isOnlyTalk(room) {
    const { version } = this.room;
    const facts = (each) =>
      JSON.stringify([each.legal_actions.length, each.can_undo, this.#withMap(each.view, null)]);
    const isTalk = (note) => note.version <= version || note.type === "said";
    return !room.events.length && room.notes.every(isTalk) && facts(room) === facts(this.room);
  }

  #withMap(view, map) {
    const { [this.game.component]: _, ...rest } = view;
    return { ...rest, [this.game.component]: map };
  }

  /** Show an answer. One that `isWhole` has all events and notes, and may be of an earlier version. */
  async #take(answer, { away = false, isWhole = false, ticket = this.ticket } = {}) {
    if (!isWhole && answer.version < this.room.version) return;
    const room = {
      ...answer,
      view: this.#withMap(answer.view, this.room.view[this.game.component]),
    };
    const log = this.now.logs[SPECTATOR];
    const position = positionOf(room, log);
    const history = await this.#historyOf(room);
    await this.goTo(position, () => {
      const notes = isWhole ? room.notes : withNotesOf(this.notes, room);
      Object.assign(this, { ticket, room, notes, history, now: position });
      if (!history) this.reviewed = null;
      const to = position.logs[SPECTATOR].length;
      if (!away || to <= log.length) return;
      this.missed = { from: this.missed?.to === log.length ? this.missed.from : log.length, to };
    });
    if (!this.signal.aborted) this.#remember();
  }

  async #historyOf({ status }) {
    if (status !== "over") return null;
    return this.history ?? History.of(this.game, await fetchRecord(this.ticket), []);
  }

  /** Keep the list of games and the tab's title up to date. */
  #remember() {
    const { game, room, catalogue, now, history } = this;
    setYourTurn(this.isOurs, room.view.prompt);
    // A spectator's tab must not hide the seat that another tab of this browser holds.
    const { token } = loadRoom(room.id) ?? {};
    if (token && token !== this.ticket.token) return;
    const names = namesOf(game, catalogue);
    const people = Object.fromEntries(
      Object.keys(room.players).map((seat) => [seat, this.personAt(seat) ?? names[seat]]),
    );
    noteRoom(this.ticket, {
      ...summaryOf(game, room, room.seat, names),
      names,
      seat: room.seat,
      version: room.version,
      read: this.#talk.read,
      setting: game.setting(room.view, catalogue),
      result: history && scoreText(scoreOf(game, history.record.start, room), people),
      ...(document.hidden ? {} : { seen: now.logs[SPECTATOR].length }),
    });
    if (room.rematch) keepRematch(room.id, room.rematch);
  }
}
