// Telling the player that a board or a photo could not be stored.

import { button, element } from "../common/dom.js";
import { dismiss, notify } from "../common/notices.js";
import { storeBoardsAgain, unsavedBoards } from "./library.js";
import { storePhotosAgain, unsavedPhotos } from "./photos.js";

const TOPIC = "boards";
const CAUSE =
  " This browser's storage is full or switched off, so it lasts only until this page closes. ";

export const hasUnsavedWork = () => unsavedBoards() + unsavedPhotos() > 0;

/** What the banner last said was unsaved, so that it is not read out again at every click. */
let reported = "";

export function reportStorage() {
  const what = unsavedBoards() ? "board" : unsavedPhotos() ? "photo" : "";
  if (what === reported) return;
  reported = what;
  if (!what) return dismiss(TOPIC);
  const advice = what === "board" ? "Download it, or make room." : "The tiles are saved.";
  notify(
    TOPIC,
    [element("b", {}, `Your ${what} is not saved.`), CAUSE, advice],
    button("Try again", tryAgain),
  );
}

async function tryAgain() {
  storeBoardsAgain();
  await storePhotosAgain();
  reportStorage();
}
