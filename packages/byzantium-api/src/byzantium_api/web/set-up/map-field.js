// The choice among the built-in boards or editions and the player's own file.

import { download, filePicker } from "../storage/files.js";
import { Refused, call, refuse } from "../common/api.js";
import { button, element, fill, select } from "../common/dom.js";
import { fieldset } from "../common/fields.js";
import { attempt, dismiss } from "../common/notices.js";
import { spoken } from "../common/words.js";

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

/** `onChange` gets the catalogue of the map now chosen, and the seats that it has room for. */
export function mapField(game, first, onChange) {
  const kind = game.component;
  const status = element("p");
  const reset = button(`Use the built-in ${kind}`, () => use(null, builtIn));
  const ids = builtInsOf(game, first);
  const onchange = ({ target: { value } }) => attempt(() => switchBuiltIn(value));
  const menu = select(
    ids.map((id) => [id, spoken(id)]),
    first[kind].id,
    { "aria-label": `Built-in ${kind}`, onchange },
  );
  let builtIn = first;
  /** The uploaded `file`, with its `data` unless it was refused. */
  let custom = null;

  function draw(catalogue) {
    const { name, id } = catalogue[kind];
    const source = custom ? ` from ${custom.file}` : ", built in";
    if (custom && !custom.data) fill(status, element("b", {}, custom.file), " was refused.");
    else fill(status, element("b", {}, name || id), source);
    reset.hidden = !custom;
    menu.hidden = ids.length < 2 || Boolean(custom);
  }

  function use(chosen, catalogue) {
    custom = chosen;
    dismiss("error");
    draw(catalogue);
    onChange(catalogue, game.seatsOn(catalogue[kind]));
  }

  async function switchBuiltIn(id) {
    menu.value = builtIn[kind].id; // Until the other has come, so that the form starts what it shows.
    builtIn = await builtInCatalogue(game, id);
    menu.value = id;
    use(null, builtIn);
  }

  async function upload(checked, file) {
    if (checked.kind === "record" || checked.kind === "state") {
      refuse(`this is a saved game, not ${game.aComponent}; use Open a record`);
    }
    if (checked.game !== game.id) refuse(`this is another game's map, not ${game.aComponent}`);
    const data = checked.content;
    const catalogue = await catalogueOn(game, data, game.seatsOn(data)).catch((error) => {
      throw error instanceof Refused ? error.renamed(new RegExp(`^${kind}\\.?`), "") : error;
    });
    use({ data, file }, catalogue);
  }

  /** A file that fails takes the place of the last, so that Start cannot use the wrong one. */
  async function run(task, file) {
    if (await attempt(task)) return;
    custom = { file };
    draw(builtIn);
    status.dispatchEvent(new Event("change", { bubbles: true }));
  }

  function read() {
    if (custom && !custom.data) {
      refuse(`${custom.file} was refused. Upload it again, or use the built-in ${kind}.`);
    }
    return { [kind]: custom?.data ?? builtIn[kind].id };
  }

  const picker = filePicker(`Upload ${game.aComponent}`, run, upload);
  const sample = button("Download one to edit", () => download(`${kind}.json`, builtIn[kind], 2));
  draw(first);
  const buttons = element("div.row", {}, menu, picker, sample, reset);
  return { node: fieldset("Map", status, element("p.note", {}, game.guesses), buttons), read };
}
