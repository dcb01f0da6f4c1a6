// The editor's first screen: the ways to begin a board, and the boards that are kept.

import battle from "../battle/game.js";
import { newId } from "../storage/saved-games.js";
import { call } from "../common/api.js";
import { ask } from "../common/dialogs.js";
import { button, element, fill, mount } from "../common/dom.js";
import { attempt } from "../common/notices.js";
import { downloadBoard, photoPicker, sizeOf } from "./board-panel.js";
import { sheetFor } from "./geometry.js";
import { allBoards, boardNames, deleteBoard, freeName, storeBoard } from "./library.js";
import { boardPicker } from "./opening.js";
import { deletePhoto } from "./photos.js";
import { reportStorage } from "./storage-warning.js";
import { rename } from "./tiles.js";

/** @import { Board, Kept, Photo } from "./types.js" */

/** @type {Board} */
const BLANK = { id: "board", tiles: [], roads: [], starts: {}, name: null, backdrop: null };
const STEPS = [
  "Photograph your board from straight above. The photo stays on this device.",
  "Click along each road, once on every tile.",
  "Mark the red tiles, the cities, the Navies, Ragusa and the starts. Then play.",
];

/** @param {Board} board @param {Photo | null} photo */
function begin(board, photo = null) {
  const key = newId();
  storeBoard({ key, board, sheet: sheetFor(board, photo), photo });
  reportStorage();
  location.hash = `editor/${key}`;
}

/**
 * A file that holds a kept board opens that one, which may have a photo.
 * @param {Board} board
 */
function open(board) {
  const same = allBoards().find((kept) => JSON.stringify(kept.board) === JSON.stringify(board));
  if (same) location.hash = `editor/${same.key}`;
  else begin(board);
}

/** @param {AbortSignal} signal */
export function showBoards(signal) {
  const mine = (/** @type {Board} */ board) => rename(board, freeName("My board"));
  const photo = photoPicker("Open a photo", (chosen) => begin(mine(BLANK), chosen));
  photo.classList.add("primary");
  const ways = [
    photo,
    button("A blank sheet", () => begin(mine(BLANK))),
    button("The built-in board", () =>
      attempt(async () => begin(mine((await call(battle, "catalogue")).board))),
    ),
    boardPicker("Open a file", open),
  ];
  const list = element("section");
  const drawList = () => {
    const names = boardNames();
    const rows = allBoards().map((kept) => row(kept, names.get(kept.key) ?? "", drawList));
    fill(list, rows.length > 0 && [element("h2", {}, "Your boards"), element("ul", {}, rows)]);
  };
  drawList();
  addEventListener("storage", drawList, { signal });
  const screen = element(
    "div.boards",
    {},
    element("h2", {}, "Make a board"),
    element(
      "p",
      {},
      `Our board for ${battle.title} is a guess. If you own the box, trace the real one.`,
    ),
    element(
      "ol",
      {},
      STEPS.map((step) => element("li", {}, step)),
    ),
    element("div.row", {}, ways),
    list,
  );
  mount(screen, "Board editor", element("a.button", { href: "#" }, "Games"));
}

/** @param {Kept} kept @param {string} name @param {() => void} redraw */
function row({ key, board, photo }, name, redraw) {
  async function remove() {
    const warning = element(
      "p",
      {},
      "Games that were started on it are kept. This cannot be undone.",
    );
    if (!(await ask(`Delete ${name}?`, warning, "Delete it"))) return;
    deleteBoard(key);
    redraw();
    await deletePhoto(photo).finally(reportStorage);
  }
  return element(
    "li.row",
    {},
    element(
      "div",
      {},
      element("b", {}, name),
      element("small", {}, sizeOf(board), photo && ", with a photo"),
    ),
    element("a.button", { href: `#editor/${key}` }, "Edit"),
    button("Download", () => downloadBoard(board)),
    button("Delete", () => attempt(remove)),
  );
}
