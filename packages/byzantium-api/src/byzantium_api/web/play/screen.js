// The playing screen: its parts, and drawing them all from one position.

import { seenBy } from "../storage/positions.js";
import { downloadRecord } from "../storage/records.js";
import { isStale } from "../storage/saved-games.js";
import { HUMAN, Session } from "../storage/session.js";
import { Board } from "../map/board.js";
import { button, element, fill, mount } from "../common/dom.js";
import { announce, attempt } from "../common/notices.js";
import { spoken } from "../common/words.js";
import { Decision } from "./decision.js";
import { logTab } from "./log.js";
import { pace } from "./pace.js";
import { Controller } from "./controller.js";
import { Tabs } from "./tabs.js";

const MOST_ANNOUNCED = 8;

export async function showGame(id, signal) {
  const session = await Session.resume(id);
  const screen = new Screen(session, signal);
  await screen.controller.prepare();
  if (signal.aborted) return;
  mount(
    screen.node,
    session.game.title,
    button("Replay", () => screen.controller.review(() => 0)),
    button("Download", () => attempt(() => downloadRecord(session.saved)), {
      title: "Download this game's record",
    }),
    element("a.button", { href: "#", title: "Start, open or continue a game" }, "Games"),
  );
  addEventListener("storage", () => isStale(session.saved) && screen.controller.yield(), { signal });
  screen.controller.start();
}

class Screen {
  #picture = null;
  #heard = null;
  #told = "";

  constructor(session, signal) {
    this.controller = new Controller(session, this, signal);
    this.board = new Board((key, offered) => this.#pick(key, offered));
    this.decision = new Decision(this.controller, this.board);
    this.tabs = new Tabs([logTab(), ...session.game.tabs]);
    this.latest = element("section.latest", { "aria-label": "Latest" });
    this.seats = element("section.seats", { "aria-label": "Players" });
    const side = element("div.side", {}, this.decision.node, this.latest, this.tabs.node);
    this.node = element("div.table", { "data-game": session.game.id }, side);
    this.node.append(this.board.node, this.seats);
  }

  /** All that the panels may show. `view` and `log` are the viewer's, and nothing else is here. */
  #scene() {
    const { session, shown, viewer } = this.controller;
    const { game, catalogue, saved } = session;
    const { turn, logs } = shown;
    const seats = new Map(game.seats(catalogue).map((seat) => [seat.id, seat]));
    const playedBy = (seat) =>
      saved.tags[seat] === HUMAN ? "Person" : `${spoken(saved.tags[seat])} bot`;
    const { view } = seenBy(turn, viewer);
    const offers = this.controller.deciding ? turn.legal_actions : [];
    return { game, catalogue, seats, playedBy, view, log: logs[viewer], offers };
  }

  draw() {
    const { picture, shown, viewer, handOver } = this.controller;
    const scene = this.#scene();
    if (picture !== this.#picture) this.board.show((this.#picture = picture));
    this.node.dataset.step = shown.count;
    this.node.classList.toggle("veiled", Boolean(handOver));
    fill(this.latest, scene.game.latest(scene));
    fill(this.seats, scene.game.standings(scene));
    this.tabs.draw(scene);
    const heading = this.decision.draw(scene);
    this.#tell(scene.log, heading, `${shown.count} ${viewer} ${heading}`);
  }

  /** Tumble a new die, and read out the news and the heading, once for each `occasion`. */
  #tell(log, heading, occasion) {
    if (occasion === this.#told) return;
    const fresh = log.slice(this.#heard ?? log.length).slice(-MOST_ANNOUNCED);
    if (pace.step && fresh.some((event) => event.die)) {
      this.latest.querySelector(".die").animate({ rotate: ["-200deg", "0deg"] }, 2 * pace.step);
    }
    announce(...fresh.map((event) => event.text), heading);
    this.#told = occasion;
    this.#heard = log.length;
  }

  set busy(busy) {
    this.node.setAttribute("aria-busy", busy);
  }

  #pick(key, offered) {
    if (offered) return this.decision.choices.pick(key);
    this.decision.choices.narrow(null);
    return key && this.tabs.lookUp(key.split(":")[1]);
  }
}
