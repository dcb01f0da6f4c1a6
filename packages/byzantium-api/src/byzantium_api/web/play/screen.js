// The playing screen: its parts, and drawing them all from one position.

import { seenBy } from "../storage/positions.js";
import { showsChances } from "../storage/preferences.js";
import { showHelp } from "../help/dialog.js";
import { Board } from "../map/board.js";
import { button, element, fill, mount } from "../common/dom.js";
import { announce, attempt } from "../common/notices.js";
import { bar, token } from "../common/pieces.js";
import { signed } from "../common/words.js";
import { Decision } from "./decision.js";
import { guardDoubleClicks } from "./double-click.js";
import { foldButton, unfold } from "./fold.js";
import { pace } from "./pace.js";
import { Tabs } from "./tabs.js";

const MOST_ANNOUNCED = 8;

/** Put a controller's game on the screen. `buttons` join the menu while there is no record. */
export async function showGame(controller, ...buttons) {
  await controller.prepare();
  if (controller.signal.aborted) return;
  const screen = new Screen(controller, buttons);
  const help = () => {
    const { game, catalogue, picture, shown } = controller;
    showHelp(game, { catalogue, picture, view: shown.turn.view });
  };
  mount(
    screen.node,
    controller.game.title,
    button("How to play", help),
    buttons,
    screen.recordButtons,
    element("a.button", { href: "#", title: "Start, open or continue a game" }, "Games"),
  );
  guardDoubleClicks(controller.signal);
  controller.start(screen);
}

class Screen {
  #picture = null;
  #heard = null;
  #told = "";

  constructor(controller, buttons) {
    Object.assign(this, { controller, buttons });
    this.recordButtons = [
      button("Replay", () => {
        unfold(this.fold, false);
        controller.review(() => 0);
      }),
      button("Download", () => attempt(() => controller.download()), {
        title: "Download this game's record",
      }),
    ];
    this.board = new Board(controller.game.scales, (key, offered) => this.#pick(key, offered));
    this.decision = new Decision(controller, this.board);
    this.tabs = new Tabs("Reference", controller.tabs, () => unfold(this.fold, true));
    this.latest = element("section.latest", { "aria-label": "Latest" });
    this.hand = element("section.hand", { "aria-label": "Scores and hand" });
    this.seats = element("section.seats", { "aria-label": "Players", tabindex: 0 });
    const stage = element("div.stage", {}, this.decision.node, this.latest, this.hand);
    stage.append(this.decision.recap.node, this.board.node);
    this.node = element("div.table", { "data-game": controller.game.id }, stage);
    this.fold = foldButton();
    this.node.prepend(element("h1.unseen", {}, controller.game.title));
    this.node.append(this.fold, this.seats, this.tabs.node);
    this.node.addEventListener("click", ({ target }) => {
      const id = target.closest("[data-look-up]")?.dataset.lookUp;
      if (id) this.#lookUp(id);
    });
  }

  /** All that the panels may show. `view` and `log` are the viewer's, and nothing else is here. */
  #scene() {
    const { controller } = this;
    const { game, catalogue, shown, viewer, covered } = controller;
    const { view, standings, progress } = seenBy(shown.turn, viewer);
    const offers = controller.deciding ? shown.turn.legal_actions : [];
    return {
      game,
      catalogue,
      view,
      standings,
      progress,
      showsChances: showsChances.value && !shown.turn.outcome,
      covered,
      seats: new Map(game.seats(catalogue).map((seat) => [seat.id, seat])),
      playedBy: (seat) => controller.playedBy(seat),
      log: shown.logs[viewer],
      offers: covered ? game.publicOffers(offers) : offers,
    };
  }

  draw() {
    const { picture, shown, viewer, history } = this.controller;
    const scene = this.#scene();
    if (picture !== this.#picture) this.board.show((this.#picture = picture));
    for (const node of this.recordButtons) node.hidden = !history;
    for (const node of this.buttons) node.hidden = Boolean(history);
    this.node.dataset.step = shown.count;
    const { left, total, text } = scene.progress;
    fill(this.latest, scene.game.latest(scene), bar("countdown", total - left, total, text));
    fill(this.seats, scene.game.seatCards(scene));
    this.#drawHand(scene);
    this.tabs.draw(scene);
    const heading = this.decision.draw(scene);
    this.#tell(scene.log, heading, `${shown.count} ${viewer} ${heading}`);
    this.controller.drawn?.(scene);
  }

  /** On a phone the players' cards are folded away, so this line repeats the main facts. */
  #drawHand(scene) {
    const { game, standings, seats } = scene;
    const scores = Object.entries(standings).map(([id, { score }]) =>
      element(
        "li",
        {},
        token(seats.get(id)),
        element("span.unseen", {}, seats.get(id).name),
        signed(score),
      ),
    );
    const chips = element("ul.chips", { tabindex: 0 }, game.hand(scene, this.controller.me));
    fill(this.hand, element("ul.scores", {}, scores), chips);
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
    return this.#lookUp(key?.split(":")[1]);
  }

  /** Turn the tabs to a place's card. On a phone it opens over the map. */
  #lookUp(id) {
    const entry = id && this.tabs.lookUp(id);
    if (this.fold.checkVisibility() && this.fold.ariaExpanded === "true")
      return this.tabs.node.scrollIntoView();
    const card = entry?.cloneNode(true);
    card?.classList.remove("found");
    return this.board.peek(card);
  }
}
