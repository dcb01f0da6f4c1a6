// One game's set-up form, beside a picture of the position that it would start from.

import { begin } from "../storage/session.js";
import { helpOffer } from "../help/dialog.js";
import { fetchPicture } from "../map/picture.js";
import { playOnline } from "../online/create.js";
import { Refused, call, refuse } from "../common/api.js";
import { button, element, fill } from "../common/dom.js";
import { attempt } from "../common/notices.js";
import { HUMAN, spoken } from "../common/words.js";
import { mapField } from "./map-field.js";
import { seatFields } from "./seats.js";
import { chanceFields } from "./table-mode.js";

/** A refusal in the form's own words: "Deck: …" for `rules.deck: …`. */
function inPlainWords({ field, reason }) {
  const names = field.split(/[.[\]]+/).filter((part) => /^[a-z]/.test(part) && part !== "rules");
  const text = reason.replace(/`(?:rules\.)?(\w+)`|rules\.(\w+)/g, (_, one, other) =>
    spoken(one ?? other),
  );
  return names.length ? `${names.map(spoken).join(", ")}: ${text.replace(/\.?$/, ".")}` : text;
}

/** Gives the form's `node`, and `table()`, which is what the help shows of it. */
export function setUpForm(game, catalogue, hasRooms) {
  const seats = seatFields(game, catalogue);
  const own = game.setUp(catalogue, seats);
  const map = mapField(game, catalogue, (chosen, room) => {
    catalogue = chosen;
    seats.keepOnly(room);
    own.useMap?.(chosen);
    preview();
  });
  const chance = chanceFields(game, catalogue, tablePicture);
  const picture = element("div.preview");
  const problem = element("p.problem", { role: "alert" });
  const start = element("button.primary.start", {}, "Start the game");
  const online = button("Play online", () => form.reportValidity() && submit(makeRoom), {
    class: "start",
    hidden: !hasRooms,
  });
  let previews = 0;

  /** The players, rules and map. */
  function readSetUp() {
    const players = Object.keys(seats.read());
    if (players.length < 2) refuse("A game needs at least two players.");
    return { players, ...map.read(), ...own.read(players) };
  }

  /** Start a game as the form stands, and give its Turn. */
  async function deal() {
    const body = { ...readSetUp(), ...chance.read() };
    const hasBots = Object.values(seats.read()).some((who) => who !== HUMAN);
    if (chance.isManual() && game.hasSecrets && hasBots) {
      refuse("A bot cannot draw a real marker unseen, so table mode needs a person in each seat.");
    }
    const turn = await call(game, "new", body);
    if (!chance.isUnderWay()) return turn;
    const facts = chance.readFacts(turn.view, await call(game, "catalogue", { state: turn.state }));
    return call(game, "position", { ...body, ...facts });
  }

  /** Run a task. If the server will not have the form as it stands, say why. */
  function checked(task, isCurrent = () => true) {
    return attempt(async () => {
      try {
        await task();
        if (isCurrent()) fill(problem);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        if (isCurrent()) fill(problem, inPlainWords(error));
      }
    });
  }

  function preview() {
    const mine = ++previews;
    const isCurrent = () => mine === previews;
    online.disabled = chance.isManual();
    // A wrong figure on the table may be right under the new set-up, so its field must follow.
    if (form.querySelector("input:invalid:not(.under-way *)")) return;
    checked(async () => {
      const { state } = await deal();
      const drawn = isCurrent() && (await fetchPicture(game, { state }));
      if (isCurrent()) fill(picture, drawn.svg);
    }, isCurrent);
  }

  async function startHere() {
    const tags = seats.read();
    const turn = await deal();
    if (form.isConnected) begin({ game, catalogue, start: turn.state, actions: [], tags, turn });
  }

  const makeRoom = () => playOnline(game, catalogue, readSetUp(), seats.read());

  async function submit(task) {
    start.disabled = true;
    await checked(task);
    start.disabled = false;
  }

  /** The game as the form stands, or if that is refused, the usual one on the chosen map. */
  async function table() {
    const chosen = catalogue[game.component];
    const usual = { players: game.seatsOn(chosen), [game.component]: chosen };
    const { state, view } = await deal().catch(() => call(game, "new", usual));
    const drawn = await fetchPicture(game, { state });
    return { view, picture: drawn, catalogue: await call(game, "catalogue", { state }) };
  }

  /** The map of the game under way, or of its set-up while what is entered does not add up. */
  async function tablePicture() {
    const { state } = await deal().catch(() => call(game, "new", readSetUp()));
    return fetchPicture(game, { state });
  }

  const go = element("div.go", {}, problem, element("div.row", {}, start, online));
  const fields = [helpOffer(game, table), seats.node, own.nodes, map.node, chance.node, own.box];
  const form = element(
    "form.form",
    { autocomplete: "off" },
    element("div.fields", {}, fields),
    element("div.launch", {}, picture, go),
  );
  form.addEventListener("change", ({ target }) => target.type !== "file" && preview());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(startHere);
  });
  preview();
  return { node: form, table };
}
