// The list of games that this browser keeps.

import { GAMES } from "../games.js";
import { downloadRecord } from "../storage/records.js";
import { allGames, deleteGame } from "../storage/saved-games.js";
import { button, element, fill } from "../common/dom.js";
import { ask, attempt } from "../common/notices.js";
import { counted } from "../common/words.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function savedGames(signal) {
  const node = element("section.saved", { "aria-label": "Saved games" });

  function draw() {
    const rows = allGames()
      .filter((saved) => GAMES.has(saved.game))
      .map(row);
    node.hidden = !rows.length;
    fill(node, element("h2", {}, "Your games"), element("ul", {}, rows));
  }

  function row(saved) {
    const { title } = GAMES.get(saved.game);
    const facts = [
      saved.summary,
      counted(saved.actions.length, "action"),
      WHEN.format(saved.savedAt),
    ];
    const discard = async () => {
      const warning = element("p", {}, `${title} · ${facts.join(" · ")}. This cannot be undone.`);
      if (!(await ask("Delete this game?", warning, "Delete it"))) return;
      deleteGame(saved.id);
      draw();
    };
    return element(
      "li",
      {},
      element("div", {}, element("strong", {}, title), element("small", {}, facts.join(" · "))),
      element("a.button.primary", { href: `#${saved.id}` }, "Continue"),
      button("Download", () => attempt(() => downloadRecord(saved))),
      button("Delete", discard),
    );
  }

  addEventListener("storage", draw, { signal });
  draw();
  return node;
}
