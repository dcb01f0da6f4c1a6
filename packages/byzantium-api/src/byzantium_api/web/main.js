// The address says which screen is up: `#ID` is a saved game, `#room/GAME/ID` a room,
// `#private-seat/GAME/ID/TOKEN` or `#room/GAME/ID/TOKEN` a seat in one, `#editor` or `#editor/KEY`
// the board editor, `#board/KEY` the set-up on one of its boards, and anything else the set-up.

import { GAMES } from "./games.js";
import { isSaved, unsavedGames } from "./storage/saved-games.js";
import { saveAgain } from "./storage/session.js";
import { showEditor } from "./editor/screen.js";
import { hasUnsavedWork } from "./editor/storage-warning.js";
import { showRoom } from "./online/screen.js";
import { LocalController } from "./play/local.js";
import { showGame } from "./play/screen.js";
import { showSetUp } from "./set-up/screen.js";
import { closeDialogs } from "./common/dialogs.js";
import { element, mount } from "./common/dom.js";
import { announce, attempt, dismiss, notify } from "./common/notices.js";

let leaving = new AbortController();

function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  for (const topic of ["error", "tab", "repeat", "connection"]) dismiss(topic);
  closeDialogs();
  announce();
  mount(
    element("p.loading", {}, "Setting the table…"),
    "",
    element("a.button", { href: "#" }, "Games"),
  );
  attempt(() => show(location.hash.slice(1), signal));
}

async function show(address, signal) {
  const [kind, game, room, token] = address.split("/");
  if (["room", "private-seat"].includes(kind) && GAMES.has(game) && room)
    return showRoom(GAMES.get(game), room, token, signal);
  const [, key] = address.split("/");
  if (kind === "editor") return showEditor(key, signal);
  if (kind === "board") {
    history.replaceState(null, "", "#");
    return showSetUp(signal, key);
  }
  if (isSaved(address)) return showGame(await LocalController.open(address, signal));
  if (address) {
    history.replaceState(null, "", "#");
    notify("tab", "That game is not saved in this browser. Open its record, or start another.");
  }
  return showSetUp(signal);
}

addEventListener("hashchange", route);
addEventListener("storage", saveAgain);
addEventListener("beforeunload", (event) => {
  saveAgain();
  if (unsavedGames() || hasUnsavedWork()) event.preventDefault();
});
route();
