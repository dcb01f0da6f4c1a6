// The pending choice: the legal actions as buttons, tied to their things on the map.

import { skipsForced } from "../storage/preferences.js";
import { button, element, fill } from "../common/dom.js";
import { CHANCE } from "../common/words.js";
import { choiceList } from "./choice-list.js";
import { switchFor } from "./options.js";
import { Scroller } from "./scroller.js";

const ARROWS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };
const REPEATS = [1, 2, 3, 4, 5, 6];

/** Whether a choice pays anything but a move's own OP, or starts a fight. */
function isWeighty({ preview }) {
  const { op, ...goods } = preview.cost;
  const risks = [goods, preview.odds, preview.interceptors ?? [], preview.provokes ?? []];
  return risks.some((each) => Object.keys(each).length) || (op && !preview.path.length);
}

export class Choices {
  #scene = null;
  /** Each is a legal action, with the `keys` of its things on the map, and why if it is `hinted`. */
  #all = [];
  #open = [];
  #narrowed = null;
  #lastLabel = null;
  #scroller = new Scroller();
  /** How many times the next choice is to be made, where the game allows that. */
  #times = 1;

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
    const { hinted } = this.controller;
    this.#all = (game.offers?.(scene) ?? offers).map((offer) => ({
      ...offer,
      keys: game.keysOf(offer.action, scene),
      hinted: offer.notation === hinted?.notation && hinted.explanation,
    }));
    this.#times = 1;
    this.#list(null);
    return this.node;
  }

  scrollTo(node) {
    this.#scroller.scrollTo(node);
  }

  /** Something on offer was tapped: play the one harmless action that it stands for, or list them. */
  pick(key) {
    const about = this.#about(key);
    const isPlain = about.length === 1 && about[0].keys[0] === key && this.#open.includes(about[0]);
    const asks = isWeighty(about[0]) || this.#scene.game.asksFirst?.(about[0].action, this.#scene);
    if (isPlain && !asks) this.#play(about[0]);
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
    const { nodes, closing, numbers, open } = choiceList(
      key ? this.#about(key) : this.#all,
      scene,
      {
        aim: (keys) => board.mark("aimed", keys),
        play: (choice) => this.#play(choice),
      },
    );
    this.#open = open;
    const name = key && element("b", {}, scene.game.nameOf(key, scene));
    const back = button("Show all", () => this.narrow(null));
    const narrowed = key && element("div.narrowed", {}, name, back);
    fill(
      this.node,
      this.#scroller.fill(narrowed, this.#preface(), this.#repeats(), nodes, this.#afterword()),
      closing.length > 0 && element("div.group.closing", {}, closing),
    );

    const keys = [...new Set(this.#all.flatMap((choice) => choice.keys))];
    const badges = [...numbers].flatMap(([choice, number]) =>
      choice.keys.map((at) => [at, number]),
    );
    board.offer(keys, scene.game.badges ? badges : []);
    board.mark("hinted", this.#all.find((choice) => choice.hinted)?.keys.slice(0, 1) ?? []);
    board.mark("chosen", key ? [key] : []);
    board.mark("aimed", []);
    const keysOf = (choices) => choices.flatMap((choice) => choice.keys);
    const hinted = keysOf(this.#all.filter((choice) => choice.hinted));
    if (!key) board.keepInView([...hinted, ...scene.game.subject(scene)], keysOf(open));
  }

  #preface() {
    const { game, covered, view } = this.#scene;
    if (covered && game.holdsSecrets(view)) {
      return element(
        "p.note",
        {},
        "Any marker that you could play is hidden. Show your hand to see.",
      );
    }
    return null;
  }

  #repeats() {
    if (!this.#scene.game.repeatOf?.(this.#scene)) return null;
    const radios = REPEATS.map((times) => {
      const onchange = () => (this.#times = times);
      const attributes = { type: "radio", name: "times", checked: times === this.#times, onchange };
      return element("label", {}, element("input.unseen", attributes), times);
    });
    const group = { role: "radiogroup", "aria-label": "How many" };
    return element("div.repeats", group, element("b", {}, "How many"), radios);
  }

  /** The way out of a draw that the box's counts forbid, or the offer to skip forced choices. */
  #afterword() {
    const { controller } = this;
    const [{ action, preview }] = this.#all;
    if (action.type === "draw") {
      return button("Correct the box's counts", () => controller.correctBox(), { class: "aside" });
    }
    if (!preview.forced || skipsForced.value || this.#scene.view.actor === CHANCE) return null;
    const box = switchFor(skipsForced, controller);
    return element("label.aside", {}, box, "Skip forced choices like this");
  }

  #play(choice) {
    const { game } = this.#scene;
    const { notation, label } = choice;
    this.#lastLabel = label;
    const why = this.#times > 1 && game.whyOnce(choice);
    const again = Array(why ? 0 : this.#times - 1).fill([game.repeatOf?.(this.#scene), notation]);
    this.controller.play(notation, again.flat(), why);
  }

  #stops() {
    const folded = (node) => node.tagName !== "SUMMARY" && node.closest("details:not([open])");
    return [...this.node.querySelectorAll(".choice, summary, .narrowed button")].filter(
      (node) => !folded(node),
    );
  }

  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input")) return;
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
