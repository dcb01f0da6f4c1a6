// The panel that is always in view: the prompt, and what can be done about it.

import { button, element, fill } from "../common/dom.js";
import { token } from "../common/pieces.js";
import { unbroken } from "../common/unbroken.js";
import { CHANCE } from "../common/words.js";
import { Choices } from "./choices.js";
import { showOptions } from "./options.js";
import { Recap } from "./recap.js";
import { ReplayControls } from "./replay.js";
import { result } from "./result.js";

export class Decision {
  #mode = null;

  constructor(controller, board) {
    Object.assign(this, { controller, board });
    this.choices = new Choices(controller, board);
    this.replay = new ReplayControls(controller);
    this.recap = new Recap(controller, board);
    this.heading = element("h2.prompt", { id: "prompt", tabindex: -1 });
    this.body = element("div.body");
    this.deadline = element("p.deadline");
    // These outlive each drawing, so that focus and clicks survive while others play.
    this.hint = button("Hint", () => controller.hint());
    this.undo = button("Undo", ({ detail }) => detail < 2 && controller.undo());
    this.cover = button("", () => (controller.covered ? controller.uncover() : controller.cover()));
    const options = button("Options", () => showOptions(controller));
    const tools = element("div.tools", {}, this.hint, this.undo, this.cover, options);
    this.node = element("section.decision", { "aria-labelledby": "prompt" });
    fill(this.node, this.heading, this.deadline, this.body, tools);
  }

  /** Draw the panel, and give its heading. */
  draw(scene) {
    const { controller, node } = this;
    const { deciding, covered, hinted } = controller;
    const focused = document.activeElement;
    const { mode, seat, heading, content } = this.#panel(scene);
    if (mode !== "choosing") this.choices.clear();
    if (mode === "over") this.board.showWhole();
    else if (mode !== "choosing") this.board.keepInView(scene.game.subject(scene));
    this.board.mark("active", scene.game.subject(scene));
    this.recap.draw(scene, mode);
    node.dataset.mode = mode;
    fill(this.heading, seat && token(seat), element("span", {}, unbroken(heading)));
    if (this.body.firstChild !== content) fill(this.body, content);
    this.hint.disabled = !deciding || covered || controller.shown.turn.actor === CHANCE;
    this.undo.disabled = !controller.canUndo || mode === "replay";
    this.cover.hidden = !deciding || !controller.canCover;
    fill(this.cover, covered ? "Show hand" : "Cover hand");

    // Focus follows the game, unless the player has put it somewhere that still stands.
    const lost = !focused.isConnected || focused.disabled || focused === document.body;
    const entered = mode !== this.#mode && mode === "replay";
    const spent = [this.heading, this.undo, this.cover, hinted && this.hint].includes(focused);
    if (lost || entered || spent) {
      const target = { choosing: this.choices.favourite, replay: this.replay.next }[mode];
      (target ?? this.heading).focus({ preventScroll: true });
      if (hinted) this.choices.scrollTo(target);
    }
    this.#mode = mode;
    return hinted ? `${heading} Hint: ${hinted.label}.` : heading;
  }

  #panel(scene) {
    const { controller } = this;
    const { actor, outcome } = controller.shown.turn;
    const asked = { seat: scene.seats.get(actor), heading: scene.view.prompt };
    const own = controller.panel(scene);
    if (own) return own;
    if (controller.reviewed) return { ...asked, mode: "replay", content: this.replay.draw() };
    if (outcome) return result(scene, outcome, controller);
    if (controller.forced) {
      const content = element("p.note", {}, "There is only one choice, so it is played for you.");
      return { ...asked, mode: "forced", content };
    }
    return { ...asked, mode: "choosing", content: this.choices.draw(scene) };
  }
}
