// One game's set-up form, beside a picture of the position that it would start from.

import { refuse } from "../storage/files.js";
import { HUMAN, begin } from "../storage/session.js";
import { fetchPicture } from "../map/picture.js";
import { Refused, call } from "../common/api.js";
import { element, fill } from "../common/dom.js";
import { attempt } from "../common/notices.js";
import { mapField } from "./custom-map.js";
import { explained } from "./options.js";
import { seatFields } from "./seats.js";

const TABLE_MODE = "Use real dice and cards, and tell the page what comes up.";
const SEED = "The same seed gives the same dice and draws. Leave it empty for a fair game.";

export function setUpForm(game, catalogue) {
  const seats = seatFields(game, catalogue);
  const own = game.setUp(catalogue, seats);
  const map = mapField(game, catalogue, (chosen, room) => {
    seats.keepOnly(room);
    own.useMap?.(chosen);
    preview();
  });
  const manual = element("input", { type: "checkbox" });
  const seed = element("input", { type: "text", maxlength: catalogue.limits.seed });
  const picture = element("div.preview");
  const problem = element("p.problem", { role: "alert" });
  const start = element("button.primary.start", {}, "Start the game");
  let previews = 0;

  /** Start a game as the form stands. If the server will not have it, say why and give null. */
  async function deal(isCurrent = () => true) {
    const players = Object.keys(seats.read());
    const chance = manual.checked ? { manual_chance: true } : { seed: seed.value.trim() || null };
    try {
      if (players.length < 2) refuse("A game needs at least two players.");
      if (
        manual.checked &&
        game.hasSecrets &&
        Object.values(seats.read()).some((who) => who !== HUMAN)
      ) {
        refuse(
          "A bot cannot draw a real marker unseen, so table mode needs a person in each seat.",
        );
      }
      const turn = await call(game, "new", {
        players,
        ...own.read(players),
        ...map.read(),
        ...chance,
      });
      if (isCurrent()) fill(problem);
      return turn;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (isCurrent()) fill(problem, error.message);
      return null;
    }
  }

  function preview() {
    const mine = ++previews;
    const isCurrent = () => mine === previews;
    seed.disabled = manual.checked;
    if (!form.checkValidity()) return;
    attempt(async () => {
      const turn = await deal(isCurrent);
      const drawn = turn && isCurrent() && (await fetchPicture(game, turn.state));
      if (drawn && isCurrent()) fill(picture, drawn.svg);
    });
  }

  async function submit() {
    const tags = seats.read();
    const turn = await deal();
    if (turn && form.isConnected) begin({ game, start: turn.state, actions: [], tags, turn });
  }

  const chance = element(
    "fieldset",
    {},
    element("legend", {}, "Chance"),
    explained("Table mode", TABLE_MODE, manual),
    explained("Seed", SEED, seed),
  );
  const form = element(
    "form.form",
    {},
    element("div.fields", {}, seats.node, own.nodes, map.node, chance),
    element("div.launch", {}, picture, element("div.go", {}, problem, start)),
  );
  form.addEventListener("change", ({ target }) => target.type !== "file" && preview());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    start.disabled = true;
    await attempt(submit);
    start.disabled = false;
  });
  preview();
  return form;
}
