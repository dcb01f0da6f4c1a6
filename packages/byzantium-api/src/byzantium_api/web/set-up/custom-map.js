// The choice between the built-in board or edition and the player's own file.

import { download, filePicker, refuse } from "../storage/files.js";
import { Refused, call } from "../common/api.js";
import { button, element, fill } from "../common/dom.js";
import { attempt, dismiss } from "../common/notices.js";

/** `onChange` gets the catalogue of the map now chosen, and the seats that it has room for. */
export function mapField(game, builtIn, onChange) {
  const kind = game.component;
  const status = element("p");
  const reset = button(`Use the built-in ${kind}`, () => use(null, builtIn));
  let custom = null;

  function draw(catalogue) {
    const { name, id } = catalogue[kind];
    fill(status, element("b", {}, name ?? id), custom ? ` from ${custom.file}` : ", built in");
    reset.hidden = !custom;
  }

  function use(chosen, catalogue) {
    custom = chosen;
    dismiss("error");
    draw(catalogue);
    onChange(catalogue, game.seatsOn(catalogue[kind]));
  }

  const picker = filePicker(`Upload ${game.aComponent}`, attempt, async (checked, file) => {
    if (checked.kind === "record" || checked.kind === "state") {
      refuse(`this is a saved game, not ${game.aComponent}; use Open a record`);
    }
    if (checked.game !== game.id) refuse(`this is another game's map, not ${game.aComponent}`);
    const data = checked.content;
    // A catalogue is asked for by state, so a game is started on the map.
    const trial = { players: game.seatsOn(data).slice(0, 2), [kind]: data };
    const { state } = await call(game, "new", trial).catch((error) => {
      throw error instanceof Refused ? error.renamed(new RegExp(`^${kind}\\.?`), "") : error;
    });
    use({ data, file }, await call(game, "catalogue", { state }));
  });
  const sample = button("Download one to edit", () => download(`${kind}.json`, builtIn[kind], 2));
  draw(builtIn);
  const buttons = element("div.row", {}, picker, sample, reset);
  return {
    node: element("fieldset", {}, element("legend", {}, "Map"), status, buttons),
    read: () => (custom ? { [kind]: custom.data } : {}),
  };
}
