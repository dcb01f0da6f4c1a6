// The log: every event as the viewer saw it, the latest first, with long past turns folded.

import { button, element } from "../common/dom.js";
import { counted } from "../common/words.js";

const TURNS_A_PAGE = 40;
const LONGEST_OPEN_TURN = 5;

/** The last `most` turns, each `{ from, headline, events }`. The log may begin with no headline. */
function lastTurns(log, game, most) {
  const turns = [];
  for (let to = log.length, from = to - 1; from >= 0 && turns.length < most; from--) {
    const headline = game.isHeadline(log[from]) ? log[from] : null;
    if (!headline && from) continue;
    turns.push({ from, headline, events: log.slice(headline ? from + 1 : from, to) });
    to = from;
  }
  return turns;
}

export function logTab() {
  let most = TURNS_A_PAGE;
  const unfolded = new Set();

  function draw(scene) {
    const { game, seats, log } = scene;
    if (!log.length) return element("p.note", {}, "Nothing has happened yet.");
    const dyed = (event) => ({ "data-colour": seats.get(game.sideOf(event))?.colour });
    const turns = lastTurns(log, game, most);
    const sections = turns.map(({ from, headline, events }, age) => {
      const lines = game
        .condense(events, scene)
        .map((each) => element("li", dyed(each), each.text));
      const list = element("ol.log", { reversed: true }, lines.reverse());
      if (!age || !headline || lines.length <= LONGEST_OPEN_TURN) {
        return element("div.turn", {}, headline && element("p.headline", {}, headline.text), list);
      }
      const size = element("small", {}, counted(lines.length, "event"));
      const ontoggle = ({ target }) => (target.open ? unfolded.add(from) : unfolded.delete(from));
      const summary = element("summary.headline", {}, `${headline.text} `, size);
      return element("details.turn", { open: unfolded.has(from), ontoggle }, summary, list);
    });
    const more = () => {
      most += 10 * TURNS_A_PAGE;
      node.closest("[role=tabpanel]").focus();
      node.replaceWith(draw(scene));
    };
    const node = element(
      "div",
      {},
      sections,
      turns.at(-1).from > 0 && button("Show earlier", more),
    );
    return node;
  }

  return { name: "Log", draw };
}
