// The list of games that this browser keeps, and of the rooms that it has been in.

import { GAMES } from "../games.js";
import { downloadRecord } from "../storage/records.js";
import { allGames, deleteGame } from "../storage/saved-games.js";
import { saveAgain } from "../storage/session.js";
import { linkTo } from "../online/api.js";
import { allRooms, forgetRoom } from "../online/saved-rooms.js";
import { ask } from "../common/dialogs.js";
import { button, element, fill } from "../common/dom.js";
import { attempt } from "../common/notices.js";
import { counted, playerKind } from "../common/words.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function gameEntry(saved) {
  const { id, start, tags, summary, actions, savedAt } = saved;
  const game = GAMES.get(saved.game);
  const seats = Object.keys(game.seatNames).filter((seat) => seat in tags);
  const who = (seat) => tags[`${seat}_name`] ?? playerKind(tags[seat]);
  const map = start[game.component];
  const scenario = start.scenario ? `Scenario ${start.scenario} · ` : "";
  return {
    savedAt,
    title: game.title,
    setting: saved.setting ?? scenario + (map.name || map.id || map),
    players: seats.map((seat) => `${game.seatNames[seat]}: ${who(seat)}`),
    facts: [summary, counted(actions.length, "action"), start.seed === null && "Table mode"],
    link: `#${id}`,
    download: () => attempt(() => downloadRecord(saved)),
    removal: ["Delete", "Delete this game?", "This cannot be undone.", () => deleteGame(id)],
  };
}

function roomEntry(room) {
  const warning = room.token
    ? "The game goes on, but without your private link you lose your seat."
    : "The game goes on.";
  return {
    savedAt: room.savedAt,
    title: `${GAMES.get(room.game).title}, online`,
    setting: room.setting,
    players: room.players ?? [],
    facts: [room.summary, !room.token && "Watching"],
    link: linkTo(room),
    removal: ["Forget", "Forget this room?", warning, () => forgetRoom(room.id)],
  };
}

export function savedGames(signal) {
  const node = element("section.saved", { "aria-label": "Saved games" });
  const isKnown = ({ game }) => GAMES.has(game);

  function draw() {
    const entries = [
      ...allGames().filter(isKnown).map(gameEntry),
      ...allRooms().filter(isKnown).map(roomEntry),
    ].sort((one, other) => other.savedAt - one.savedAt);
    node.hidden = !entries.length;
    fill(node, element("h2", {}, "Your games"), element("ul", {}, entries.map(row)));
  }

  function row({ savedAt, title, setting, players, facts, link, download, removal }) {
    const [verb, question, warning, remove] = removal;
    const about = element(
      "div",
      {},
      element("strong", {}, title),
      element("span", {}, [setting, ...players].filter(Boolean).join(" · ")),
      element("small", {}, [...facts, WHEN.format(savedAt)].filter(Boolean).join(" · ")),
    );
    const discard = async () => {
      const content = [about.cloneNode(true), element("p", {}, warning)];
      content[0].className = "about";
      if (!(await ask(question, content, `${verb} it`))) return;
      remove();
      saveAgain();
      draw();
    };
    const resume = element("a.button.primary", { href: link }, "Continue");
    return element(
      "li",
      {},
      about,
      resume,
      download && button("Download", download),
      button(verb, discard),
    );
  }

  addEventListener("storage", draw, { signal });
  draw();
  return node;
}
