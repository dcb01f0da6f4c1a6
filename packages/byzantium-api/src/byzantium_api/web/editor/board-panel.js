// The board as a whole: its name, its photo and its file.

import { download, picker } from "../storage/files.js";
import { ask } from "../common/dialogs.js";
import { button, element, fill } from "../common/dom.js";
import { attempt } from "../common/notices.js";
import { counted } from "../common/words.js";
import { importPhoto, turnedPhoto } from "./photos.js";
import { labelled, oneLine } from "./tile-panel.js";
import { isCity, rename } from "./tiles.js";

/** @import { Draft } from "./draft.js" */
/** @import { Board, Photo } from "./types.js" */

/** @param {Board} board */
export const downloadBoard = (board) => download(`${board.id}.json`, board, 2);

/**
 * Such as "40 tiles, 6 cities".
 * @param {Board} board
 */
export const sizeOf = ({ tiles }) =>
  `${counted(tiles.length, "tile")}, ${counted(tiles.filter(isCity).length, "city", "cities")}`;

/**
 * A button that has the player choose a picture.
 * @param {string} text @param {(photo: Photo) => unknown} use
 */
export const photoPicker = (text, use) =>
  picker(text, "image/*", (/** @type {File} */ file) =>
    attempt(async () => use(await importPhoto(file))),
  );

/** @param {Draft} draft */
export function boardPanel(draft) {
  const oninput = () => draft.change({ board: rename(draft.board, oneLine(name.value)) }, name);
  const name = element("input", { type: "text", oninput });
  const size = element("p.note");
  const add = photoPicker("Add a photo", (photo) => draft.setPhoto(photo));
  const turn = button("Turn the photo", () =>
    attempt(async () => draft.photo && draft.setPhoto(await turnedPhoto(draft.photo))),
  );
  const remove = button("Remove the photo", async () => {
    const warning = element("p", {}, "The tiles stay where they are. This cannot be undone.");
    if (await ask("Remove the photo?", warning, "Remove it")) attempt(() => draft.setPhoto(null));
  });
  const node = element(
    "section.board-panel",
    { "aria-label": "The board" },
    labelled("Board name", name),
    size,
    element(
      "div.row",
      {},
      button("Download", () => downloadBoard(draft.board)),
      add,
      turn,
      remove,
    ),
  );

  function draw() {
    const { board, photo } = draft;
    if (oneLine(name.value) !== board.name) name.value = board.name ?? "";
    fill(size, `${sizeOf(board)}. It is kept in this browser as you work.`);
    add.hidden = Boolean(photo);
    remove.hidden = !photo;
    turn.hidden = !photo || board.tiles.length > 0;
  }
  return { node, draw };
}
