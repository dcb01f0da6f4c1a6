// The address says which screen is up: `#ID` is a saved game, and anything else the set-up.

import { isSaved, unsavedGames } from "./storage/saved-games.js";
import { showGame } from "./play/screen.js";
import { showSetUp } from "./set-up/screen.js";
import { element, mount } from "./common/dom.js";
import { announce, attempt, dismiss, notify } from "./common/notices.js";

let leaving = new AbortController();

function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const id = location.hash.slice(1);
  dismiss("error");
  dismiss("tab");
  announce();
  mount(
    element("p.loading", {}, "Setting the table…"),
    "",
    element("a.button", { href: "#" }, "Games"),
  );
  if (id && !isSaved(id)) {
    history.replaceState(null, "", "#");
    notify("tab", "That game is not saved in this browser. Open its record, or start another.");
  }
  attempt(() => (isSaved(id) ? showGame(id, signal) : showSetUp(signal)));
}

addEventListener("hashchange", route);
addEventListener("beforeunload", (event) => unsavedGames() && event.preventDefault());
route();
