// The list of games that this browser keeps, and of the rooms that it has been in.

import { GAMES } from "../games.js";
import { downloadRecord } from "../storage/records.js";
import { allGames, deleteGame } from "../storage/saved-games.js";
import { saveAgain } from "../storage/session.js";
import { fetchSummary, scoreText, setTitle, titleOf } from "../storage/summary.js";
import { linkTo } from "../online/api.js";
import { forgetRoom } from "../online/saved-rooms.js";
import { watchRooms } from "../online/summaries.js";
import { ask } from "../common/dialogs.js";
import { button, element, fill } from "../common/dom.js";
import { explained } from "../common/fields.js";
import { attempt, notify } from "../common/notices.js";
import { counted, playerKind } from "../common/words.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function gameEntry(saved) {
  const { id, start, tags, summary, actions, savedAt, names = {}, score } = saved;
  const game = GAMES.get(saved.game);
  const seats = Object.keys(names).filter((seat) => seat in tags);
  const who = (seat) => tags[`${seat}_name`] ?? playerKind(tags[seat]);
  const map = start[game.component];
  const scenario = start.scenario ? `Scenario ${start.scenario} · ` : "";
  return {
    id,
    savedAt,
    title: game.title,
    setting: saved.setting ?? scenario + (map.name || map.id || map),
    players: seats.map((seat) => `${names[seat]}: ${who(seat)}`),
    result: saved.names && scoreText(score, names),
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
    id: room.id,
    savedAt: room.savedAt,
    title: `${GAMES.get(room.game).title}, online`,
    setting: room.setting,
    players: room.players ?? [],
    result: room.result ?? room.summary,
    facts: [room.result && room.summary, !room.token && "Watching"],
    link: linkTo(room),
    removal: ["Forget", "Forget this room?", warning, () => forgetRoom(room.id)],
  };
}

async function rename(id) {
  const input = element("input", { type: "text", maxlength: 60, value: titleOf(id) });
  const field = explained("Name", "Leave it empty for none.", input);
  if ((await ask("Name this game", field, "Save")) && !setTitle(id, input.value.trim())) {
    notify("tab", "This browser's storage is full or switched off, so the name was not saved.");
  }
}

export function savedGames(signal) {
  const node = element("section.saved", { "aria-label": "Saved games" });
  const isKnown = ({ game }) => GAMES.has(game);
  /** By id, what the server says of games that were saved without names and scores. */
  const fetched = new Map();
  const completed = (saved) => ({ ...fetched.get(saved.id), ...saved });
  const rooms = watchRooms(draw, signal);

  async function complete() {
    for (const saved of allGames().filter((each) => isKnown(each) && !each.names)) {
      // Without it the entry is only shorter, and opening the game will say what is wrong.
      fetched.set(saved.id, await fetchSummary(GAMES.get(saved.game), saved).catch(() => null));
      if (signal.aborted) return;
    }
    if (fetched.size) draw();
  }

  function draw() {
    const entries = [
      ...allGames().filter(isKnown).map(completed).map(gameEntry),
      ...rooms().map(roomEntry),
    ].sort((one, other) => other.savedAt - one.savedAt);
    node.hidden = !entries.length;
    fill(node, element("h2", {}, "Your games"), element("ul", {}, entries.map(row)));
  }

  function row({ id, savedAt, title, setting, players, result, facts, link, download, removal }) {
    const name = titleOf(id);
    const [verb, question, warning, remove] = removal;
    const about = element(
      "div",
      {},
      element("strong", {}, name ?? title),
      result && element("b", {}, result),
      element("span", {}, [name && title, setting, ...players].filter(Boolean).join(" · ")),
      element("small", {}, [...facts, WHEN.format(savedAt)].filter(Boolean).join(" · ")),
    );
    const discard = async () => {
      const content = [about.cloneNode(true), element("p", {}, warning)];
      content[0].className = "about";
      if (!(await ask(question, content, `${verb} it`))) return;
      remove();
      setTitle(id, "");
      saveAgain();
      draw();
    };
    const resume = element("a.button.primary", { href: link }, "Continue");
    return element(
      "li",
      {},
      about,
      resume,
      button("Rename", () => rename(id).then(draw)),
      download && button("Download", download),
      button(verb, discard),
    );
  }

  addEventListener("storage", draw, { signal });
  draw();
  complete();
  return node;
}
