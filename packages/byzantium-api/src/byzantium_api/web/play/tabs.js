// Tabs. A tab is `{ name, draw(scene) }`, and may list entries by `data-entry`.

import { button, element, fill } from "../common/dom.js";

export class Tabs {
  #scene = null;
  #open = 0;
  #entry = null;

  /** `label` names the whole, and must be one word. `reveal` brings it into view if it is away. */
  constructor(label, tabs, reveal = () => {}) {
    Object.assign(this, { tabs, reveal });
    this.buttons = tabs.map(({ name }, place) =>
      button(name, () => this.#show(place), { role: "tab", id: `${label}-${place}` }),
    );
    const onkeydown = ({ key }) => {
      const by = { ArrowRight: 1, ArrowLeft: tabs.length - 1 }[key];
      if (!by) return;
      this.#show((this.#open + by) % tabs.length);
      this.buttons[this.#open].focus();
    };
    this.panel = element("div.page", { role: "tabpanel", tabindex: 0 });
    const list = element("div.tab-list", { role: "tablist", onkeydown }, this.buttons);
    this.node = element("section.tabs", { "aria-label": label }, list, this.panel);
  }

  draw(scene) {
    this.#scene = scene;
    this.buttons.forEach((node, place) => {
      node.setAttribute("aria-selected", place === this.#open);
      node.tabIndex = place === this.#open ? 0 : -1;
    });
    this.panel.setAttribute("aria-labelledby", this.buttons[this.#open].id);
    const content = this.tabs[this.#open].draw(scene);
    // Putting a node back in would take the focus from whoever is typing in it.
    if (this.panel.firstChild !== content) fill(this.panel, content);
    this.#found()?.classList.add("found");
  }

  turnTo(tab) {
    this.reveal();
    this.#show(this.tabs.indexOf(tab));
  }

  /** Turn to the entry for a place on the map, if some tab has one, and give it. */
  lookUp(id) {
    const place = this.tabs.findIndex((tab) => tab.lists?.(id, this.#scene));
    if (place < 0) return null;
    this.#show(place, id);
    this.panel.scrollTop = this.#found().offsetTop - 8;
    return this.#found();
  }

  #found() {
    return this.#entry && this.panel.querySelector(`[data-entry="${CSS.escape(this.#entry)}"]`);
  }

  #show(place, entry = null) {
    this.#open = place;
    this.#entry = entry;
    this.draw(this.#scene);
    this.panel.scrollTop = 0;
  }
}
