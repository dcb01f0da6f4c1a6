// The end of a game: who won and by how much, the final scores, and the chart of its chances.

import { button, element, shape } from "../common/dom.js";
import { token } from "../common/pieces.js";
import { unbroken } from "../common/unbroken.js";
import { counted, listed, signed } from "../common/words.js";
import { winChart } from "./chart.js";

/**
 * @typedef {object} Outcome
 * @property {string[]} winners
 * @property {Record<string, number>} scores
 * @property {string} reason
 */

/**
 * By last position, its panel. The chart takes the server a while, and the wreath appears once.
 * @type {WeakMap<object, { victory: Element, chart: Element }>}
 */
const kept = new WeakMap();

/**
 * What the decision panel shows once the game is over.
 * @param {any} scene
 * @param {Outcome} outcome
 * @param {any} controller It may offer `personAt(seat)`, a name, and `playAgain()`, a button.
 */
export function result(scene, outcome, controller) {
  const { seats } = scene;
  const parts = kept.get(controller.now) ?? {
    victory: victory(scene, outcome, controller.history.record.start),
    chart: winChart(controller, seats),
  };
  kept.set(controller.now, parts);

  /** @param {string} id @param {"name" | "called"} form */
  function nameOf(id, form) {
    const person = controller.personAt?.(id);
    return person ? `${person} (${seats.get(id).name})` : seats.get(id)[form];
  }

  const { winners, scores } = outcome;
  const won = (/** @type {string} */ id) => Number(winners.includes(id));
  const ranking = Object.keys(scores)
    .toSorted((one, other) => won(other) - won(one) || scores[other] - scores[one])
    .map((id) => {
      const resigned = controller.history.resigned?.includes(id);
      return element(
        won(id) ? "li.winner" : "li",
        {},
        token(seats.get(id)),
        element("span", {}, nameOf(id, "name")),
        element("small", {}, resigned ? "resigned" : scene.game.holdings(scene, id)),
        element("b", {}, signed(scores[id])),
      );
    });
  const again = controller.playAgain?.();
  const content = element(
    "div.result",
    {},
    parts.victory,
    element("ol", { class: "ranking", "aria-label": "Final scores" }, ranking),
    element(
      "div.row",
      {},
      again,
      element(again ? "a.button" : "a.button.primary", { href: "#" }, "New game"),
      button("Watch it again", () => controller.review(() => 0)),
    ),
    parts.chart,
  );
  const names = listed(winners.map((id) => nameOf(id, "called"))).replaceAll(" The ", " the ");
  const heading = winners.length > 1 ? `${names} share the win.` : `${names} wins.`;
  return { mode: "over", heading, content };
}

/**
 * The winners in a wreath, beside how they won.
 * @param {any} scene
 * @param {Outcome} outcome
 * @param {object} start The game's first state.
 */
function victory({ game, seats, log, view }, { winners, scores, reason }, start) {
  const others = Object.keys(scores).filter((id) => !winners.includes(id));
  const lead = scores[winners[0]] - Math.max(...others.map((id) => scores[id]));
  const isOnPoints = !["resignation", "constantinople"].includes(reason) && lead > 0;
  const margin = isOnPoints && others.length ? ` by ${counted(lead, "point")}` : "";
  const title = `${winners.length > 1 ? "A shared victory" : "Victory"}${margin}`;
  const why = reason === "resignation" ? "Everyone else has resigned." : log.at(-1)?.text;
  const tokens = winners.map((id) => token(seats.get(id)));
  return element(
    "div.victory",
    {},
    element("div.wreath", {}, laurel(), element("div", {}, tokens)),
    element(
      "div",
      {},
      element("strong", {}, `${title}, after ${game.length(start, view)}`),
      unbroken(why),
    ),
  );
}

/** Two branches that rise from the foot of a circle, with a pair of leaves at each step. */
function laurel() {
  const leaves = [1, -1].flatMap((side) =>
    [12, 33, 54, 75, 96, 117, 138].flatMap((angle) =>
      [-32, 22].map((tilt) =>
        shape("path", {
          d: "M0 0q-8-5-16 0q8 5 16 0",
          transform: `scale(${side} 1) rotate(${angle}) translate(0 37) rotate(${tilt})`,
        }),
      ),
    ),
  );
  return shape("svg", { viewBox: "-50 -50 100 100", "aria-hidden": true }, leaves);
}
