// What a player may have missed, in a few lines beside the map and in marks upon it.

import { element, fill } from "../common/dom.js";
import { counted } from "../common/words.js";

const roomy = matchMedia("(min-width: 56.01rem) and (min-height: 32.01rem)");

/**
 * The part of the log that `me` is told of. Until its first deed in a turn, that is all since its
 * last turn. From then on it is what has come of its latest deed, which is its `own`.
 */
function spanFor(me, { game, log }) {
  const isMine = ({ type, seat }) => type === "turn_started" && seat === me;
  const [headline, deed] = [game.isHeadline, game.isDeed].map((test) => log.findLastIndex(test));
  if (deed > headline && (headline < 0 || isMine(log[headline]))) {
    return { from: deed, to: log.length, title: "Just now", own: true };
  }
  const lastTurn = log.findLastIndex((event, place) => place < headline && isMine(event));
  const landing = log.findLastIndex((event) => game.isDeed(event) && game.sideOf(event) === me);
  const since = { to: log.length, title: "Since your last turn" };
  if (game.endsUnasked && landing > lastTurn) return { ...since, from: landing + 1 };
  if (lastTurn < 0) return { ...since, from: 0, title: "So far" };
  return { ...since, from: log.findIndex((each, at) => at > lastTurn && game.isHeadline(each)) };
}

export class Recap {
  #occasion = null;

  constructor(controller, board) {
    Object.assign(this, { controller, board });
    this.node = element("details.recap", { hidden: true });
  }

  #span(scene, mode) {
    const { missed, me } = this.controller;
    if (missed && (mode === "choosing" || mode === "waiting")) {
      return { ...missed, title: "While you were away" };
    }
    return mode === "choosing" && me ? spanFor(me, scene) : null;
  }

  draw(scene, mode) {
    const { game, seats, log } = scene;
    const span = this.#span(scene, mode);
    const events = span ? log.slice(span.from, span.to) : [];
    const news = game.condense(events, scene).flatMap((event) => {
      const found = game.news(event, this.controller.me, scene);
      return found && (!span.own || found.loss || found.surprise) ? [{ ...found, event }] : [];
    });
    const walks = span?.own ? [] : game.walks(events);
    this.board.trace({
      walks: walks.map(({ path, side }) => ({ path, colour: seats.get(side).colour })),
      spots: news.filter(({ key }) => key).sort((one, other) => one.loss - other.loss),
    });
    this.node.hidden = !news.length && !walks.length;
    if (this.node.hidden) return fill(this.node);

    const occasion = `${span.title} ${span.from}`;
    if (occasion !== this.#occasion) this.node.open = roomy.matches || Boolean(span.own);
    this.#occasion = occasion;
    // What one deed brought is short, and reads best as cause and then effect.
    if (!span.own) news.sort((one, other) => other.loss - one.loss);
    const lines = news.map(({ event, loss }) =>
      element(
        loss ? "li.loss" : "li",
        { "data-colour": seats.get(game.sideOf(event))?.colour },
        loss && element("b", {}, "Your loss: "),
        event.text,
      ),
    );
    const list = lines.length > 0 && element("ol.log", {}, lines);
    return fill(this.node, element("summary", {}, `${span.title} `, tally(news)), list);
  }
}

function tally(news) {
  const losses = news.filter(({ loss }) => loss).length;
  if (losses) return element("b.losses", {}, counted(losses, "loss", "losses"));
  const text = news.length ? counted(news.length, "event") : "nothing changed hands";
  return element("small", {}, text);
}
