// The pending choice: the legal actions as buttons, tied to their things on the map.

import { button, element, fill } from "../common/dom.js";
import { choiceList } from "./choice-list.js";

const ARROWS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

export class Choices {
  #scene = null;
  /** Each is a legal action, with the `keys` of its things on the map. */
  #all = [];
  #open = [];
  #narrowed = null;
  #lastLabel = null;

  constructor(controller, board) {
    Object.assign(this, { controller, board });
    this.node = element("div.choices", { onkeydown: (event) => this.#press(event) });
  }

  /** The button that focus goes to: the hint, or what was just played, or the first. */
  get favourite() {
    const again = this.#all.find((choice) => choice.label === this.#lastLabel)?.notation;
    const stops = this.#stops().filter((node) => !node.closest(".narrowed"));
    return (
      stops.find((node) => node.matches(".hinted")) ??
      stops.find((node) => again && node.dataset.notation === again) ??
      stops[0]
    );
  }

  /** Forget everything: even where the focus goes could betray the last player's sealed bid. */
  clear() {
    this.#all = [];
    this.#narrowed = this.#lastLabel = null;
    fill(this.node);
    this.board.offer([]);
    for (const name of ["hinted", "chosen", "aimed"]) this.board.mark(name, []);
  }

  draw(scene) {
    const { game, offers } = (this.#scene = scene);
    this.#all = (game.offers?.(scene) ?? offers).map((offer) => ({
      ...offer,
      keys: game.keysOf(offer.action, scene),
      hinted: offer.notation === this.controller.hinted?.notation,
    }));
    this.#list(null);
    return this.node;
  }

  /** Something on offer was tapped: play the one action in sight that it stands for, or list them. */
  pick(key) {
    const about = this.#about(key);
    const isPlain = about.length === 1 && about[0].keys[0] === key && this.#open.includes(about[0]);
    if (isPlain) this.#play(about[0]);
    else this.narrow(key === this.#narrowed ? null : key);
  }

  narrow(key) {
    if (!this.#all.length || key === this.#narrowed) return;
    this.#list(key);
    this.favourite.focus({ preventScroll: true });
  }

  #about(key) {
    return this.#all.filter((choice) => choice.keys.includes(key));
  }

  #list(key) {
    const { board } = this;
    const scene = this.#scene;
    this.#narrowed = key;
    const { nodes, numbers, open } = choiceList(key ? this.#about(key) : this.#all, scene, {
      aim: (keys) => board.mark("aimed", keys),
      // The second half of a double click would land on the next decision's choices.
      play: (choice, { detail }) =>
        (detail < 2 || choice.label === this.#lastLabel) && this.#play(choice),
    });
    this.#open = open;
    const name = key && element("b", {}, scene.game.nameOf(key, scene));
    const back = button("Show all", () => this.narrow(null));
    fill(this.node, key && element("div.narrowed", {}, name, back), nodes);

    const keys = [...new Set(this.#all.flatMap((choice) => choice.keys))];
    const badges = [...numbers].flatMap(([choice, number]) =>
      choice.keys.map((at) => [at, number]),
    );
    board.offer(keys, scene.game.badges ? badges : []);
    board.mark("hinted", this.#all.find((choice) => choice.hinted)?.keys.slice(0, 1) ?? []);
    board.mark("chosen", key ? [key] : []);
    board.mark("aimed", []);
    const wanted = [...open, ...this.#all.filter((choice) => choice.hinted)].flatMap(
      (choice) => choice.keys,
    );
    if (!key) board.keepInView([...scene.game.subject(scene), ...wanted]);
    this.node.parentElement?.scrollTo(0, 0);
  }

  #play({ notation, label }) {
    this.#lastLabel = label;
    this.controller.play(notation);
  }

  #stops() {
    const folded = (node) => node.tagName !== "SUMMARY" && node.closest("details:not([open])");
    return [...this.node.querySelectorAll("button, summary")].filter((node) => !folded(node));
  }

  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const stops = this.#stops();
    if (event.key in ARROWS) {
      stops.at((stops.indexOf(event.target) + ARROWS[event.key]) % stops.length).focus();
    } else if (event.key === "Escape") {
      this.narrow(null);
    } else if (/^[1-9]$/.test(event.key) && !event.repeat) {
      stops.find((node) => node.dataset.number === event.key)?.click();
    } else if (event.key !== "Enter" || !event.repeat) {
      return; // A held Enter is swallowed, or it would play through one decision after another.
    }
    event.preventDefault();
  }
}
