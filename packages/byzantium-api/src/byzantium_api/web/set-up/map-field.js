// The choice among the built-in boards or editions, the boards made in the editor, and a file.

import { boardNames, loadBoard } from "../editor/library.js";
import { download, filePicker } from "../storage/files.js";
import { Refused, call, refuse } from "../common/api.js";
import { button, element, fill } from "../common/dom.js";
import { fieldset } from "../common/fields.js";
import { attempt, dismiss } from "../common/notices.js";
import { spoken } from "../common/words.js";

/** In the menu, before the key of a board from the editor. */
const KEPT = "kept:";
/** By game: what brings its field up to date. */
const refreshers = new Map();

const builtInsOf = (game, catalogue) => catalogue[`built_in_${game.component}s`];

/** A catalogue is asked for by state, so a game is started on the map: an id, or a file's content. */
async function catalogueOn(game, map, seats) {
  const trial = { players: seats.slice(0, 2), [game.component]: map };
  const { state } = await call(game, "new", trial);
  return call(game, "catalogue", { state });
}

/** The catalogue of a built-in map, by default the usual one. */
export async function builtInCatalogue(game, id = null) {
  const usual = await call(game, "catalogue");
  const map = usual[game.component];
  return !id || id === map.id ? usual : catalogueOn(game, id, game.seatsOn(map));
}

/** Offer the editor's boards as they now stand, and choose the one with this key, if any. */
export const offerBoards = (game, key) => refreshers.get(game)(key);

/** `onChange` gets the catalogue of the map now chosen, and the seats that it has room for. */
export function mapField(game, first, onChange) {
  const kind = game.component;
  const hasEditor = kind === "board";
  const status = element("p");
  const guesses = element("p.note", {}, game.guesses);
  const reset = button(`Use the built-in ${kind}`, () => use(null, builtIn));
  const edit = element("a.button", { hidden: !hasEditor });
  const menu = element("select");
  menu.addEventListener("change", (event) => {
    event.stopPropagation(); // The form hears of it once the map has come.
    choose(menu.value);
  });
  let builtIn = first;
  /** The player's own map, with its `data` or else its `problem`. A kept one has a `key`. */
  let custom = null;

  function draw() {
    const kept = hasEditor ? [...boardNames()].map(([key, name]) => [KEPT + key, name]) : [];
    const ours = builtInsOf(game, first).map((id) => [id, hasEditor ? "Built in" : spoken(id)]);
    const options = [...ours, ...kept].map(([value, text]) => element("option", { value }, text));
    fill(menu, options).value = custom?.key ? KEPT + custom.key : builtIn[kind].id;
    menu.ariaLabel = hasEditor ? "Board" : `Built-in ${kind}`;
    const isFile = custom && !custom.key;
    menu.hidden = options.length < 2 || isFile;
    guesses.hidden = Boolean(custom);
    reset.hidden = !isFile;
    edit.href = custom?.key ? `#editor/${custom.key}` : "#editor";
    fill(edit, custom?.key ? "Edit this board" : "Make a board");

    const { name, id } = custom?.data ?? builtIn[kind];
    const source = isFile ? ` from ${custom.title}` : custom ? ", your own" : ", built in";
    if (custom?.problem) fill(status, element("b", {}, custom.title), ` ${custom.problem}`);
    else fill(status, element("b", {}, name || id), source);
  }

  function use(chosen, catalogue) {
    custom = chosen;
    dismiss("error");
    draw();
    onChange(catalogue, game.seatsOn(catalogue[kind]));
  }

  /**
   * Use the map whose catalogue `task` gives. It takes the place of the last at once, and stays
   * there if it fails, so that Start cannot use the wrong one.
   */
  async function useOwn(own, task, ifRefused) {
    const pending = (custom = { ...own, problem: "is being checked." });
    draw();
    try {
      const catalogue = await task();
      if (custom === pending) use({ ...own, data: catalogue[kind] }, catalogue);
    } catch (error) {
      if (custom !== pending) return;
      const unchecked = "could not be checked. Choose it again when the server is back.";
      custom.problem = error instanceof Refused ? ifRefused : unchecked;
      draw();
      status.dispatchEvent(new Event("change", { bubbles: true }));
      // The editor shows a kept board's mistakes in words that suit it.
      if (!(own.key && error instanceof Refused)) throw error;
    }
  }

  function choose(value) {
    return attempt(() =>
      value.startsWith(KEPT) ? useKept(value.slice(KEPT.length)) : useBuiltIn(value),
    );
  }

  async function useBuiltIn(id) {
    draw(); // The menu goes back until the other has come, so that the form starts what it shows.
    builtIn = await builtInCatalogue(game, id);
    use(null, builtIn);
  }

  function useKept(key) {
    const board = loadBoard(key)?.board;
    if (!board) return use(null, builtIn);
    const task = () => catalogueOn(game, board, game.seatsOn(board));
    const own = { key, title: boardNames().get(key) };
    return useOwn(own, task, "is not finished. Edit it to see what is missing.");
  }

  function catalogueOfFile(checked) {
    if (checked.kind === "record" || checked.kind === "state") {
      refuse(`this is a saved game, not ${game.aComponent}; use Open a record`);
    }
    if (checked.game !== game.id) refuse(`this is another game's map, not ${game.aComponent}`);
    return catalogueOn(game, checked.content, game.seatsOn(checked.content)).catch((error) => {
      throw error instanceof Refused ? error.renamed(new RegExp(`^${kind}\\.?`), "") : error;
    });
  }

  function upload(task, title) {
    const ifRefused = `was refused. Upload it again, or use the built-in ${kind}.`;
    attempt(() => useOwn({ title }, task, ifRefused));
  }

  function read() {
    if (custom?.problem) refuse(`${custom.title} ${custom.problem}`);
    return { [kind]: custom?.data ?? builtIn[kind].id };
  }

  refreshers.set(game, (key = custom?.key) => (key ? choose(KEPT + key) : draw()));
  const picker = filePicker(`Upload ${game.aComponent}`, upload, catalogueOfFile);
  const sample = button("Download one to edit", () => download(`${kind}.json`, builtIn[kind], 2));
  draw();
  const buttons = element("div.row", {}, menu, edit, picker, sample, reset);
  return { node: fieldset("Map", status, guesses, buttons), read };
}
