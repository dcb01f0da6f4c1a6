// Photos of printed boards. They are too large for localStorage, so they are kept in IndexedDB.
// None is ever sent to the server.

import { newId } from "../storage/saved-games.js";
import { refuse } from "../common/api.js";
import { SHEET_SIDE } from "./geometry.js";

/** @import { Photo } from "./types.js" */

/** In pixels: enough to read a city's name, and quick to draw again after every move. */
const LONGEST_SIDE = 2400;
const TYPE = "image/jpeg";

/** The `blob:` address of each photo that this page has read. @type {Map<string, string>} */
const addresses = new Map();
/** Photos that the browser would not store. @type {Map<string, ArrayBuffer>} */
const unsaved = new Map();

export const unsavedPhotos = () => unsaved.size;

/**
 * Make one request of the store. A full disk shows only when the transaction ends, so wait for that.
 * @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
async function transact(mode, ask) {
  const opening = indexedDB.open("byzantium-photos");
  opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore("photos"));
  await settled(opening, "success", "error");
  try {
    const transaction = opening.result.transaction("photos", mode);
    const request = ask(transaction.objectStore("photos"));
    await settled(transaction, "complete", "abort");
    return request.result;
  } finally {
    opening.result.close();
  }
}

/** @param {IDBRequest | IDBTransaction} work @param {string} done @param {string} failed */
const settled = (work, done, failed) =>
  new Promise((resolve, reject) => {
    work.addEventListener(done, resolve);
    work.addEventListener(failed, () => reject(work.error));
  });

/**
 * An address for an `<image>`, or null if the photo is gone.
 * @param {Photo} photo
 */
export async function addressOf({ key }) {
  if (!addresses.has(key)) {
    const bytes =
      unsaved.get(key) ?? (await transact("readonly", (store) => store.get(key)).catch(() => null));
    if (bytes) addresses.set(key, URL.createObjectURL(new Blob([bytes], { type: TYPE })));
  }
  return addresses.get(key) ?? null;
}

/**
 * Keep a picture that the player chose.
 * @param {File} file
 */
export async function importPhoto(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
  } catch {
    refuse(`${file.name} is not a picture that this browser can open. Try a JPEG or a PNG.`);
  }
  return keep(image, false).finally(() => URL.revokeObjectURL(image.src));
}

/**
 * Keep a copy that is turned a quarter clockwise.
 * @param {Photo} photo
 */
export async function turnedPhoto(photo) {
  const image = new Image();
  image.src = (await addressOf(photo)) ?? "";
  await image.decode();
  return keep(image, true);
}

/** @param {HTMLImageElement} image @param {boolean} turned @returns {Promise<Photo>} */
async function keep(image, turned) {
  const shrink = Math.min(LONGEST_SIDE / Math.max(image.width, image.height), 1);
  const [across, down] = [image.width, image.height].map((side) => Math.ceil(side * shrink));
  const canvas = turned ? new OffscreenCanvas(down, across) : new OffscreenCanvas(across, down);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  if (turned) context.setTransform(0, 1, -1, 0, down, 0);
  context.imageSmoothingQuality = "high";
  context.fillStyle = "white"; // A JPEG would show what is transparent as black.
  context.fillRect(0, 0, across, down);
  context.drawImage(image, 0, 0, across, down);

  const key = newId();
  unsaved.set(key, await (await canvas.convertToBlob({ type: TYPE })).arrayBuffer());
  await storePhotosAgain();
  const scale = SHEET_SIDE / Math.max(across, down);
  return { key, width: canvas.width * scale, height: canvas.height * scale };
}

export async function storePhotosAgain() {
  for (const [key, bytes] of unsaved) {
    try {
      await transact("readwrite", (store) => store.put(bytes, key));
      unsaved.delete(key);
    } catch {
      // It stays among the unsaved, of which the editor warns.
    }
  }
}

/** @param {Photo | null} photo */
export async function deletePhoto(photo) {
  if (!photo) return;
  URL.revokeObjectURL(addresses.get(photo.key) ?? "");
  addresses.delete(photo.key);
  if (!unsaved.delete(photo.key)) await transact("readwrite", (store) => store.delete(photo.key));
}
