// The choice of tool, and the line that says what to do with it.

import { button, element, fill } from "../common/dom.js";

/** @import { Draft } from "./draft.js" */
/** @import { Tool } from "./tools.js" */

const UNDER_WAY = "Click the next tile, or one that is there to join it.";

export class Toolbar {
  /** @type {Map<Tool, HTMLInputElement>} */
  #radios = new Map();
  #words = element("span");

  /** @param {Draft} draft @param {Record<string, Tool[]>} groups */
  constructor(draft, groups) {
    this.draft = draft;
    this.tool = Object.values(groups).flat()[0];
    const sets = Object.entries(groups).map(([title, tools]) =>
      element(
        "fieldset",
        {},
        element("legend", {}, title),
        tools.map((tool) => this.#label(tool)),
      ),
    );
    this.node = element("div.toolbox", {}, sets);
    this.end = button("End this road", () => draft.change({ roadEnd: null }));
    this.hint = element("p.tool-hint", {}, this.#words, this.end);
  }

  /** @param {Tool} tool */
  #label(tool) {
    const onchange = () => this.#choose(tool);
    const radio = element("input.unseen", {
      type: "radio",
      name: "tool",
      checked: tool === this.tool,
      onchange,
    });
    this.#radios.set(tool, radio);
    const title = `${tool.hint} Key: ${tool.key.toUpperCase()}`;
    return element("label.tool", { title }, radio, tool.icon, element("span", {}, tool.name));
  }

  /**
   * Choose the tool that has this key. Says whether there is one.
   * @param {string} key
   */
  press(key) {
    const radio = [...this.#radios].find(([tool]) => tool.key === key.toLowerCase())?.[1];
    radio?.click();
    return Boolean(radio);
  }

  /** @param {Tool} tool */
  #choose(tool) {
    this.tool = tool;
    this.draft.change({});
  }

  /** The tile from which the next click will lead a road. */
  get roadEnd() {
    return this.tool.laysRoad ? this.draft.roadEnd : undefined;
  }

  draw() {
    const hint = this.roadEnd ? UNDER_WAY : this.tool.hint;
    fill(
      this.#words,
      matchMedia("(pointer: coarse)").matches ? hint.replace("Click", "Tap") : hint,
    );
    this.end.hidden = !this.roadEnd;
  }
}
