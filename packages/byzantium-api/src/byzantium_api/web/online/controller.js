// A game that a room keeps. The page holds one seat's view and log, and never the state.

import { download } from "../storage/files.js";
import { History } from "../storage/history.js";
import { SPECTATOR } from "../storage/positions.js";
import { newId } from "../storage/saved-games.js";
import { Controller } from "../play/controller.js";
import { Refused, Unreachable } from "../common/api.js";
import { notify } from "../common/notices.js";
import { playerKind } from "../common/words.js";
import { changeRoom, fetchRecord, fetchRoom } from "./api.js";
import { setYourTurn } from "./attention.js";
import { drawCountdown } from "./countdown.js";
import { follow } from "./following.js";
import { Lobby, waiting } from "./panels.js";
import { keepSeat, loadRoom, noteRoom } from "./saved-rooms.js";

/** The room as a position. The room's one view and log stand where a spectator's do. */
function positionOf(room, log) {
  const turn = { ...room, seats: {} };
  return {
    count: room.step,
    turn,
    logs: { [SPECTATOR]: [...log.slice(0, room.first_event), ...room.events] },
  };
}

export class RoomController extends Controller {
  viewer = SPECTATOR;
  history = null;
  /** The span of the log that passed while the player was away, until they next move. */
  missed = null;
  #lobby = new Lobby(this);
  /** Made before the first try at a seat, so that a second try cannot find it taken by the first. */
  #newToken = newId() + newId() + newId();

  /** `seen` is how many events the player had seen when they last left, if they have been here. */
  constructor(game, ticket, room, seen, signal) {
    super(game, signal);
    Object.assign(this, { ticket, room, now: positionOf(room, []) });
    if (seen < room.events.length) this.missed = { from: seen, to: room.events.length };
  }

  async prepare() {
    await Promise.all([super.prepare(), this.#fetchHistory(this.room)]);
  }

  start(screen) {
    super.start(screen);
    this.#note();
    const ticking = setInterval(() => this.drawn(), 250);
    this.signal.addEventListener("abort", () => clearInterval(ticking));
    if (!this.history) follow((options) => this.#look(options), this.signal);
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

  playedBy(seat) {
    const { name, bot, resigned } = this.room.players[seat];
    if (!name) return bot ? playerKind(bot) : "Free seat";
    return name + (seat === this.me ? " (you)" : "") + (resigned ? ", resigned" : "");
  }

  panel(scene) {
    if (this.room.status === "waiting") return this.#lobby.draw(scene);
    return this.room.status === "playing" && !this.isOurs ? waiting(scene, this) : null;
  }

  drawn() {
    const { deadline } = this.room;
    const seconds = deadline && Math.max(0, Math.ceil((Date.parse(deadline) - Date.now()) / 1000));
    drawCountdown(this.screen.decision.deadline, seconds);
  }

  download() {
    const { record } = this.history;
    download(`${record.game}-${record.actions.length}.json`, record);
  }

  join(seat, name) {
    this.run(async () => {
      const token = this.#newToken;
      // Stored first, so that the seat is not lost with the answer.
      noteRoom(this.ticket, { offeredToken: token });
      const room = await changeRoom(this.ticket, "join", { seat, name, token });
      this.ticket = { ...this.ticket, token };
      keepSeat(this.ticket, seat);
      await this.#take(room);
    });
  }

  apply(action) {
    this.missed = null;
    return this.#change("move", { version: this.room.version, action });
  }

  takeBack() {
    return this.#change("undo", { version: this.room.version });
  }

  setDeputy(on) {
    this.run(() => this.#change("deputy", { on }));
  }

  resign() {
    this.run(() => this.#change("resign"));
  }

  async #change(route, body) {
    try {
      await this.#take(await changeRoom(this.ticket, route, body));
    } catch (error) {
      if (!(error instanceof Refused && error.code === "stale_version")) throw error;
      await this.#take(await fetchRoom(this.ticket, { after: this.room.version }));
      notify("repeat", "The game had just moved on, so that was not played.");
    }
  }

  /** Wait for news once. Gives whether there can be more. */
  async #look({ away, ...options }) {
    const { ticket } = this;
    const room = await fetchRoom(ticket, { after: this.room.version, ...options });
    const isNews = () => ticket === this.ticket && room.version > this.room.version;
    if (isNews() && !(await this.run(() => isNews() && this.#take(room, away)))) {
      throw new Unreachable();
    }
    if (away) this.#note();
    return !this.history;
  }

  async #take(room, away = false) {
    const log = this.now.logs[SPECTATOR];
    const position = positionOf(room, log);
    await this.#fetchHistory(room);
    await this.goTo(position, () => {
      Object.assign(this, { room, now: position });
      if (!away || !room.events.length) return;
      const from = this.missed?.to === log.length ? this.missed.from : room.first_event;
      this.missed = { from, to: position.logs[SPECTATOR].length };
    });
    if (!this.signal.aborted) this.#note();
  }

  async #fetchHistory({ status }) {
    if (status !== "over" || this.history) return;
    this.history = await History.of(this.game, await fetchRecord(this.ticket), []);
  }

  /** Keep the list of games and the tab's title up to date. */
  #note() {
    const { game, room, catalogue, now } = this;
    const summaries = { waiting: "Waiting for players", over: "Finished" };
    const seats = game.seats(catalogue).filter(({ id }) => id in room.players);
    setYourTurn(this.isOurs, room.view.prompt);
    // A spectator's tab must not hide the seat that another tab of this browser holds.
    const { token } = loadRoom(room.id) ?? {};
    if (token && token !== this.ticket.token) return;
    noteRoom(this.ticket, {
      seat: room.seat,
      summary: this.isOurs ? "Your turn" : (summaries[room.status] ?? game.progress(room.view)),
      setting: game.setting(room.view, catalogue),
      players: seats.map(({ id, name }) => `${name}: ${this.playedBy(id)}`),
      ...(document.hidden ? {} : { seen: now.logs[SPECTATOR].length }),
    });
  }
}
