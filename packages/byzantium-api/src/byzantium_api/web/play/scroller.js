// A list that scrolls, with a button that says how many of its choices lie below.

import { button, element, fill } from "../common/dom.js";

export class Scroller {
  #list = element("div.list", { onscroll: () => this.#count() });
  #content = element("div");
  #more = button("", () => this.#list.scrollBy(0, 0.7 * this.#list.clientHeight), {
    class: "more",
    tabindex: -1,
    hidden: true,
  });
  #node = element("div.scroller", {}, fill(this.#list, this.#content), this.#more);

  constructor() {
    const observer = new ResizeObserver(() => this.#count());
    observer.observe(this.#list);
    observer.observe(this.#content);
  }

  /** Replace the content, and give the whole node. */
  fill(...children) {
    fill(this.#content, children);
    this.#list.scrollTop = 0;
    this.#count();
    return this.#node;
  }

  scrollTo(node) {
    if (this.#list.contains(node)) this.#list.scrollTop = node.offsetTop - 8;
  }

  #count() {
    const edge = this.#list.getBoundingClientRect().bottom;
    const below = [...this.#content.querySelectorAll(".choice, summary")].filter(
      (node) => node.checkVisibility() && node.getBoundingClientRect().top > edge - 20,
    );
    this.#more.hidden = this.#content.getBoundingClientRect().bottom < edge + 16;
    fill(this.#more, below.length ? `${below.length} more ↓` : "More ↓");
  }
}
