// The first screen: pick a game and set it up, or go on with one that is saved.

import { GAMES } from "../games.js";
import { showHelp } from "../help/dialog.js";
import { hasRooms } from "../online/api.js";
import { button, element, fill, mount } from "../common/dom.js";
import { attempt } from "../common/notices.js";
import { builtInCatalogue, offerBoards } from "./map-field.js";
import { setUpForm } from "./form.js";
import { openButton } from "./opening.js";
import { savedGames } from "./saved.js";

// These last as long as the page, so that Back finds the form as it was left.
const forms = new Map();
let [chosen] = GAMES.values();

async function formFor(game) {
  if (!forms.has(game)) {
    const [catalogue, rooms] = await Promise.all([builtInCatalogue(game), hasRooms()]);
    if (!forms.has(game)) forms.set(game, setUpForm(game, catalogue, rooms));
  }
  return forms.get(game);
}

/** `boardKey` names a board from the editor to set Battle up on. */
export async function showSetUp(signal, boardKey) {
  if (boardKey) chosen = GAMES.get("battle");
  const holder = element("div");

  async function showForm() {
    const game = (chosen = GAMES.get(picker.querySelector(":checked").value));
    fill(holder); // The other game's form must not stay, even if this one never comes.
    const { node } = await formFor(game);
    if (game !== chosen || signal.aborted) return;
    fill(holder, node);
    offerBoards(game, game.id === "battle" ? boardKey : undefined);
    boardKey = undefined;
  }

  const picker = element(
    "fieldset.games",
    { onchange: () => attempt(showForm) },
    element("legend.unseen", {}, "Game"),
    [...GAMES.values()].map((game) =>
      element(
        "label.game",
        {},
        element("input.unseen", {
          type: "radio",
          name: "game",
          value: game.id,
          checked: game === chosen,
        }),
        element("strong", {}, game.title),
        element("span", {}, game.blurb),
        element("small", {}, game.credit),
      ),
    ),
  );
  const footer = element(
    "footer",
    {},
    "An unofficial engine. The maps, and the wargame's base rules, are reconstructions. ",
    element("a", { href: "docs" }, "API reference"),
  );
  const heading = element("h2", {}, "A new game");
  if (signal.aborted) return;
  const screen = element("div.set-up", {}, savedGames(signal), heading, picker, holder, footer);
  const help = async (game) => showHelp(game, await (await formFor(game)).table());
  const helpButton = button("How to play", () => attempt(() => help(chosen)));
  const editor = element("a.button", { href: "#editor", title: "Make a board" }, "Editor");
  mount(screen, "", helpButton, editor, openButton());
  await showForm();
}
