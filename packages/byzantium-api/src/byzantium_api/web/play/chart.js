// After a game: each seat's chance of winning from start to end, and the turning points.

import { UserError, call } from "../common/api.js";
import { button, element, fill, shape } from "../common/dom.js";
import { percent } from "../common/words.js";

const TURNING_POINTS = 5;
/** Choices are not judged here, so the server need not search for better ones. */
const EFFORT = 1;
const [WIDTH, HEIGHT, MARGIN] = [320, 130, 9];
/** The turning points' numbers stand in a row above the plot, each in a square of this size. */
const MARK = 18;

/** Yields the review so far, as `{ chances, swings }`, after each part that the server covers. */
async function* reviewOf(game, { start, actions }, resigned) {
  const [chances, swings] = [[], []];
  for (let done = 0, state = start; done < actions.length;) {
    const rest = actions.slice(done, done + 2000);
    const last = done + rest.length === actions.length ? { resigned } : {};
    const part = await call(game, "review", { state, actions: rest, effort: EFFORT, ...last });
    chances.splice(done, 1, ...part.win_chances);
    swings.push(
      ...part.turning_points.map((swing) => ({ ...swing, count: done + swing.index + 1 })),
    );
    done += part.reviewed;
    state = part.state;
    yield { chances, swings };
  }
}

/** Ascending places along the chart, moved apart until no two marks overlap. */
function spread(places) {
  const apart = [];
  for (const x of places) apart.push(Math.max(x, (apart.at(-1) ?? -MARK) + MARK));
  return apart.map((x, place) => Math.min(x, WIDTH - MARGIN - MARK * (apart.length - 1 - place)));
}

function plot(chances, points, seats, length) {
  const x = (count) => MARGIN + ((WIDTH - 2 * MARGIN) * count) / length;
  const y = (chance) => HEIGHT - MARGIN - (HEIGHT - 2 * MARGIN - MARK) * chance;
  const lines = Object.keys(chances[0]).map((seat) =>
    shape("polyline", {
      "data-colour": seats.get(seat).colour,
      points: chances.map((each, count) => `${x(count)},${y(each[seat])}`).join(" "),
    }),
  );
  const places = spread(points.map(({ count }) => x(count)));
  const marks = points.map(({ count, gainer }, place) => [
    shape("path", {
      class: "pointer",
      d: `M${places[place]} ${MARK / 2}L${x(count)} ${y(1)}V${y(chances[count][gainer])}`,
    }),
    shape(
      "g",
      { transform: `translate(${places[place]} ${MARK / 2})` },
      shape("circle", { r: MARK / 2 - 1 }),
      shape("text", { y: 3.5 }, place + 1),
    ),
  ]);
  const levels = [0, 0.5, 1].map((chance) => [
    shape("path", { d: `M${x(0)} ${y(chance)}H${x(length)}` }),
    chance > 0 && shape("text", { class: "level", x: MARGIN, y: y(chance) + 10 }, percent(chance)),
  ]);
  const label = "Each side's chance of winning, from the first action to the last";
  const attributes = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label };
  return shape("svg", attributes, levels, lines, marks);
}

function turningPoints(swings) {
  return swings
    .toSorted((one, other) => other.size - one.size)
    .slice(0, TURNING_POINTS)
    .sort((one, other) => one.count - other.count)
    .map((swing) => {
      const [[gainer, gain]] = Object.entries(swing.changes).sort(([, a], [, b]) => b - a);
      return { ...swing, gainer, gain };
    });
}

/** A node that fills in as the review of the controller's finished game arrives. */
export function winChart(controller, seats) {
  const { game, history, now, signal } = controller;
  const body = element("div", {}, element("p.note", {}, "Going over the game…"));

  function link({ count, gainer, gain, cause, text }, place) {
    const effect = `${seats.get(gainer).name} gains ${percent(gain)}, by ${cause}`;
    const words = element("span", {}, text, " ", element("small", {}, effect));
    return element(
      "li",
      {},
      button([element("kbd", {}, place + 1), words], () => controller.review(() => count)),
    );
  }

  async function draw() {
    try {
      for await (const { chances, swings } of reviewOf(game, history.record, history.resigned)) {
        if (signal.aborted || controller.now !== now) return;
        const points = chances.length > now.count ? turningPoints(swings) : [];
        const list = element("ol", { "aria-label": "Turning points" }, points.map(link));
        fill(body, plot(chances, points, seats, now.count), list);
      }
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      fill(body, element("p.note", {}, error.message), button("Try the chart again", draw));
    }
  }

  draw();
  return element(
    "div.win-chart",
    { hidden: !now.count },
    element("h3", {}, "Chances of winning"),
    body,
  );
}
