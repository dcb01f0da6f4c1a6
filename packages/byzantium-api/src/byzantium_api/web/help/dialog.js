// "How to play": a short guide, the map's key, the options in force and the full rules.

import { preference } from "../storage/preferences.js";
import { Tabs } from "../play/tabs.js";
import { optionName, valueInWords } from "../set-up/options.js";
import { tell } from "../common/dialogs.js";
import { button, element, fill, shape } from "../common/dom.js";
import { attempt } from "../common/notices.js";

const USUAL =
  "The figures here are the usual ones. This game's own options and figures are under In force.";

const hasRead = (game) => preference(`has-read:${game.id}`, false);

/** `table` has the `catalogue`, a `view` and its `picture`. */
export function showHelp(game, table) {
  hasRead(game).value = true;
  const rules = fullRules(game);
  const tabs = new Tabs("Help", [
    { name: "In short", draw: () => guide(game, table) },
    { name: "Map key", draw: () => mapKey(table) },
    { name: "In force", draw: () => inForce(game, table) },
    { name: "Full rules", draw: () => [element("p.note", {}, USUAL), rules] },
  ]);
  tabs.draw();
  tell(`How to play ${game.title}`, tabs.node, "dialog.help");
}

/** A line that offers the guide, unless it has been opened before. `tableOf` may be asynchronous. */
export function helpOffer(game, tableOf) {
  if (hasRead(game).value) return null;
  const open = () => attempt(async () => showHelp(game, await tableOf()));
  const text = element("span", {}, "New to this game?");
  return element("p.offer", {}, text, button("Learn it in two minutes", open));
}

/** A symbol of the drawing's key, as a picture of its own. */
function symbolPicture(symbol) {
  const attributes = { class: "symbol", viewBox: "-24 -24 48 48", "aria-hidden": true };
  return shape("svg", attributes, symbol.cloneNode(true));
}

function guide(game, { view, catalogue, picture }) {
  const drawn = (each) => (each instanceof Node ? each : symbolPicture(picture.symbols.get(each)));
  const steps = game
    .guide(view, catalogue)
    .filter(Boolean)
    .map(({ title, pictures, text }) =>
      element(
        "li",
        {},
        element("div.pictures", { "aria-hidden": true }, pictures.map(drawn)),
        element("div", {}, element("h3", {}, title), element("p", {}, text)),
      ),
    );
  return [element("ol.guide", {}, steps), element("p.note", {}, game.guesses)];
}

function mapKey({ picture }) {
  const entries = [...picture.symbols.values()].map((symbol) =>
    element("li", {}, symbolPicture(symbol), symbol.querySelector("title").textContent),
  );
  const note =
    "A side's colour and initial mark what it holds. What you can choose is outlined. When your " +
    "turn comes back, dotted arrows are the others' moves, and rings what changed: red for your losses.";
  return [element("ul.map-key", {}, entries), element("p.note", {}, note)];
}

function inForce(game, { view, catalogue }) {
  const counts = game.box.counts(view, catalogue);
  const box = game.box.kinds(catalogue).map(({ id, name }) => `${name}: ${counts[id] ?? 0}`);
  const options = catalogue.rule_options
    .filter(({ kind }) => kind !== "counts")
    .map(({ name, description, default: usual }) => {
      const value = view.rules[name] ?? JSON.parse(usual);
      return element(
        value === false || value === null ? "li.off" : "li",
        {},
        element("b", {}, `${optionName(name)}: ${valueInWords(name, value)}`),
        element("small", {}, description.replaceAll("`", "")),
      );
    });
  const mix = element(
    "li",
    {},
    element("b", {}, game.box.title),
    element("small", {}, box.join(" · ")),
  );
  return [
    element("h3", {}, game.setting(view, catalogue)),
    element("ul.in-force", {}, options, mix),
    game.figures?.(view, catalogue),
  ];
}

/** The game's page of the manual, which `scripts/generate` has turned into HTML. */
function fullRules(game) {
  const node = element("div.rules", {}, "Fetching the rules…");
  fetch(`web/${game.id}/rules.html`)
    .then((response) => (response.ok ? response.text() : Promise.reject()))
    .then((html) =>
      fill(node, [...new DOMParser().parseFromString(html, "text/html").body.children]),
    )
    .catch(() => fill(node, "The server cannot be reached."));
  return node;
}
