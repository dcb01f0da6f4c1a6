// The panel that is always in view: the prompt, and what can be done about it.

import { CHANCE } from "../storage/session.js";
import { button, element, fill } from "../common/dom.js";
import { token } from "../common/pieces.js";
import { Choices } from "./choices.js";
import { paceMenu } from "./pace.js";
import { handOver, result, yielded } from "./panels.js";
import { ReplayControls } from "./replay.js";

export class Decision {
  #mode = null;

  constructor(controller, board) {
    Object.assign(this, { controller, board });
    this.choices = new Choices(controller, board);
    this.replay = new ReplayControls(controller);
    this.heading = element("h2.prompt", { id: "prompt", tabindex: -1 });
    this.body = element("div.body");
    // These outlive each drawing, so that focus and clicks survive while bots play.
    this.hint = button("Hint", () => controller.hint());
    this.undo = button("Undo", () => controller.undo());
    this.pause = button("Pause", () => controller.pause(!controller.paused));
    this.bots = element(
      "div.row",
      {},
      this.pause,
      button("Skip ahead", () => controller.skip()),
    );
    const tools = element("div.tools", {}, this.hint, this.undo, paceMenu());
    this.node = element("section.decision", { "aria-labelledby": "prompt" });
    fill(this.node, this.heading, this.body, tools);
  }

  /** Draw the panel, and give its heading. */
  draw(scene) {
    const { controller, node } = this;
    const focused = document.activeElement;
    const { mode, seat, heading, content } = this.#panel(scene);
    if (mode !== "choosing") this.choices.clear();
    if (mode === "over") this.board.showWhole();
    else if (mode !== "choosing") this.board.keepInView(scene.game.subject(scene));
    this.board.mark("active", scene.game.subject(scene));
    node.dataset.mode = mode;
    fill(this.heading, seat && token(seat), element("span", {}, heading));
    if (this.body.firstChild !== content) fill(this.body, content);
    fill(this.pause, controller.paused ? "Play on" : "Pause");
    this.hint.disabled = !controller.deciding || controller.shown.turn.actor === CHANCE;
    this.undo.disabled = !controller.session.canUndo || mode === "replay" || mode === "yielded";

    // Focus follows the game, unless the player has put it somewhere that still stands.
    const lost = !focused.isConnected || focused.disabled || focused === document.body;
    const entered = mode !== this.#mode && mode === "replay";
    if (lost || entered || focused === this.heading || (controller.hinted && focused === this.hint)) {
      const target = { choosing: this.choices.favourite, replay: this.replay.next }[mode];
      (target ?? this.heading).focus({ preventScroll: true });
      if (controller.hinted) this.body.scrollTop = target.offsetTop - 8;
    }
    this.#mode = mode;
    return controller.hinted ? `${heading} Hint: ${controller.hinted.label}.` : heading;
  }

  #panel(scene) {
    const { controller } = this;
    const { actor, outcome } = controller.shown.turn;
    const asked = { seat: scene.seats.get(actor), heading: scene.view.prompt };
    if (controller.yielded) return yielded();
    if (controller.reviewed) return { ...asked, mode: "replay", content: this.replay.draw() };
    if (outcome) return result(scene, outcome, controller);
    if (controller.handOver) return handOver(scene.seats.get(controller.handOver), controller);
    if (controller.botsToPlay) {
      const heading = `${asked.seat.called} is ${controller.paused ? "waiting" : "playing"}.`;
      return { ...asked, heading, mode: "bots", content: this.bots };
    }
    return { ...asked, mode: "choosing", content: this.choices.draw(scene) };
  }
}
