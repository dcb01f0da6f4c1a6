// What the others did while a player was waiting, in a few lines and on the map.

import { element, fill } from "../common/dom.js";
import { counted } from "../common/words.js";

const roomy = matchMedia("(min-width: 56.01rem) and (min-height: 32.01rem)");

/** The part of the log that holds the other seats' turns since the last of `me`. */
function othersTurns(log, me) {
  const isMine = ({ type, seat }) => type === "turn_started" && seat === me;
  const isTheirs = ({ type, seat }) => type === "turn_started" && seat !== me;
  const last = log.findLastIndex(isTheirs);
  if (last < 0) return null;
  const before = log.slice(0, last).findLastIndex(isMine);
  const next = log.findIndex((event, place) => place > last && isMine(event));
  const from = log.findIndex((event, place) => place > before && isTheirs(event));
  return { from, to: next < 0 ? log.length : next, occasion: `${from} ${next}` };
}

export class Recap {
  /** By occasion, the count of actions at which it was first shown. It goes with the next. */
  #firstShown = new Map();
  #occasion = null;

  constructor(controller, board) {
    Object.assign(this, { controller, board });
    this.node = element("details.recap", { hidden: true });
    board.node.append(this.node);
  }

  /** The span of the log to sum up now, with its `title`. */
  #span({ log }, mode) {
    const { missed, me, now } = this.controller;
    if (missed && (mode === "choosing" || mode === "waiting")) {
      return { ...missed, title: "While you were away", occasion: `away ${missed.from}` };
    }
    const span = mode === "choosing" && me && othersTurns(log, me);
    if (!span) return null;
    const occasion = `${me} ${span.occasion}`;
    if (!this.#firstShown.has(occasion)) this.#firstShown.set(occasion, now.count);
    if (this.#firstShown.get(occasion) !== now.count) return null;
    return { ...span, occasion, title: "Since your last turn" };
  }

  draw(scene, mode) {
    const { game, seats, log } = scene;
    const span = this.#span(scene, mode);
    this.node.hidden = !span;
    if (!span) {
      fill(this.node);
      return this.board.trace({});
    }
    const events = log.slice(span.from, span.to);
    const news = game
      .condense(events, scene)
      .flatMap((event) => {
        const found = game.news(event, this.controller.me, scene);
        return found ? [{ ...found, event }] : [];
      })
      .sort((one, other) => other.loss - one.loss);
    const losses = news.filter(({ loss }) => loss).length;
    const lines = news.map(({ event, loss }) =>
      element(
        loss ? "li.loss" : "li",
        { "data-colour": seats.get(game.sideOf(event))?.colour },
        loss && element("b", {}, "Your loss: "),
        event.text,
      ),
    );
    const tally = losses
      ? element("b.losses", {}, counted(losses, "loss", "losses"))
      : element(
          "small",
          {},
          lines.length ? counted(lines.length, "event") : "nothing changed hands",
        );
    if (span.occasion !== this.#occasion) this.node.open = roomy.matches;
    this.#occasion = span.occasion;
    const list = lines.length > 0 && element("ol.log", {}, lines);
    fill(this.node, element("summary", {}, `${span.title} `, tally), list);
    return this.board.trace({
      walks: game.walks(events).map(({ path, side }) => ({ path, colour: seats.get(side).colour })),
      spots: news.filter(({ key }) => key).reverse(),
    });
  }
}
