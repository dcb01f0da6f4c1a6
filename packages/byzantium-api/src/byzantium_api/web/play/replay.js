// The controls for stepping through the game so far. Looking back changes nothing.

import { button, element, fill } from "../common/dom.js";

export class ReplayControls {
  #isDragged = false;

  constructor(controller) {
    this.controller = controller;
    const step = (text, label, where) =>
      button(text, () => controller.review(where), { "aria-label": label, title: label });
    this.next = step("›", "Next action", (count) => count + 1);
    this.play = button("Play", () => controller.pause(!controller.paused));
    this.counter = element("p.counter");
    this.slider = element("input", { type: "range", min: 0, "aria-label": "Actions played" });
    this.slider.addEventListener("input", () => {
      if (!this.#isDragged) controller.pause(true);
      this.#isDragged = true;
      this.#count(this.slider.valueAsNumber);
    });
    this.slider.addEventListener("change", () => {
      const count = this.slider.valueAsNumber;
      this.#isDragged = false;
      controller.review(() => count);
    });
    // A drag that ends where it began brings no `change`.
    this.slider.addEventListener("pointerup", () => setTimeout(() => (this.#isDragged = false)));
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
    const { shown, now, paused } = this.controller;
    this.slider.max = now.count;
    if (!this.#isDragged) this.slider.value = shown.count;
    this.#count(this.slider.valueAsNumber);
    fill(this.play, paused ? "Play" : "Pause");
    return this.node;
  }

  #count(count) {
    fill(this.counter, `Action ${count} of ${this.slider.max}`);
  }
}
