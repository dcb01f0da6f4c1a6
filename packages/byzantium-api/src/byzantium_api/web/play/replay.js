// The controls for stepping through the game so far. Looking back changes nothing.

import { button, element, fill } from "../common/dom.js";

export class ReplayControls {
  constructor(controller) {
    this.controller = controller;
    const step = (text, label, where) =>
      button(text, () => controller.review(where), { "aria-label": label, title: label });
    this.next = step("›", "Next action", (count) => count + 1);
    this.play = button("Play", () => controller.pause(!controller.paused));
    this.counter = element("p.counter");
    this.slider = element("input", { type: "range", min: 0, "aria-label": "Actions played" });
    this.slider.addEventListener("change", () => {
      const count = this.slider.valueAsNumber;
      controller.review(() => count);
    });
    const steps = element(
      "div.row.steps",
      {},
      step("«", "First position", () => 0),
      step("‹", "Previous action", (count) => count - 1),
      this.play,
      this.next,
      step("»", "Last position", () => Infinity),
    );
    const leave = button("Back to the game", () => controller.leaveReview(), { class: "primary" });
    const foot = element("div.row", {}, this.counter, leave);
    this.node = element("div.replay", {}, this.slider, steps, foot);
  }

  draw() {
    const { shown, session, paused } = this.controller;
    this.slider.max = session.now.count;
    this.slider.value = shown.count;
    fill(this.counter, `Action ${shown.count} of ${session.now.count}`);
    fill(this.play, paused ? "Play" : "Pause");
    return this.node;
  }
}
