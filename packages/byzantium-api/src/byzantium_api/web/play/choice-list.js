// Choices laid out as buttons: in groups, long groups folded, and the first nine numbered.

import { button, element } from "../common/dom.js";
import { die } from "../common/pieces.js";

/** A list no longer than this folds nothing, and has a number key for each choice. */
const FEW = 9;
const LONGEST_OPEN_GROUP = 6;
const CLOSING = Symbol("what ends the phase");

/** A label gives the upkeep already. */
const notesOf = ({ preview }) =>
  preview.notes.filter(({ code }) => code !== "upkeep").map(({ text }) => text);

/** An attack's label ends by spelling out its odds, which a phone leaves to the strip of faces. */
function fullLabel({ action, label }) {
  const at = action.type === "attack" ? label.lastIndexOf(": ") : -1;
  return at < 0 ? label : [label.slice(0, at), element("span.spelled-odds", {}, label.slice(at))];
}

/** The notes that every choice of a group has, which are then given once. */
function sharedNotes([first, ...others]) {
  if (!others.length) return [];
  return notesOf(first).filter((text) => others.every((other) => notesOf(other).includes(text)));
}

/**
 * Gives the `nodes`, the `closing` buttons, the choices' `numbers`, and the choices that lie
 * `open`, outside any fold.
 */
export function choiceList(choices, scene, { aim, play }) {
  const { game } = scene;
  const shortLabel = ({ action }) =>
    action.type === "die" ? die(action.face) : game.shortLabel?.(action, scene);
  const isShort = (choice) => shortLabel(choice) !== undefined;

  const groups = new Map();
  const rank = ({ action }) => game.rankOf?.(action) ?? 0;
  for (const choice of choices.toSorted((one, other) => rank(one) - rank(other))) {
    const name = game.endsPhase?.(choice.action) ? CLOSING : game.groupOf?.(choice.action, scene);
    groups.set(name, [...(groups.get(name) ?? []), choice]);
  }
  const closing = groups.get(CLOSING) ?? [];
  groups.delete(CLOSING);
  const isFolded = (group) =>
    choices.length > FEW &&
    groups.size > 1 &&
    group.length > LONGEST_OPEN_GROUP &&
    !isShort(group[0]);
  const open = [...groups.values(), closing].filter((group) => !isFolded(group)).flat();
  const numbered = choices.length > 1 && open.length <= FEW && !choices.some(isShort);
  const numbers = new Map(numbered ? open.map((choice, place) => [choice, place + 1]) : []);

  function aiming(node, keys) {
    node.addEventListener("pointerenter", () => aim(keys));
    node.addEventListener("focus", () => node.matches(":focus-visible") && aim(keys));
    for (const type of ["pointerleave", "blur"]) node.addEventListener(type, () => aim([]));
    return node;
  }

  function choiceButton(choice, shared = []) {
    const { action, notation, label, keys, hinted } = choice;
    const number = numbers.get(choice);
    const short = isShort(choice);
    const notes = notesOf(choice).filter((text) => !shared.includes(text));
    const details = [
      game.detailOf?.(choice, scene),
      notes.length > 0 && element("small", {}, notes.join(" ")),
      hinted && element("small.reason", {}, hinted.reason),
    ];
    const content = [
      number && element("kbd", { "aria-hidden": true }, number),
      element("span", {}, short ? shortLabel(choice) : [fullLabel(choice), " ", details]),
      hinted && !short && element("em", {}, "Hint"),
    ];
    const classes = { choice: true, short, hinted, primary: choices.length === 1 };
    const node = button(content, () => play(choice), {
      class: Object.keys(classes)
        .filter((name) => classes[name])
        .join(" "),
      "data-notation": notation,
      "data-number": number ?? action.face,
      "aria-label": short ? label : null,
      title: short && [`${label}.`, ...notes].join(" "),
    });
    return aiming(node, keys.slice(0, 1));
  }

  const nodes = [...groups].map(([name, group]) => {
    const shared = sharedNotes(group);
    const buttons = [
      shared.length > 0 && element("p.note", {}, shared.join(" ")),
      group.map((choice) => choiceButton(choice, shared)),
    ];
    if (!isFolded(group)) return element("div.group", {}, name && element("h3", {}, name), buttons);
    const summary = element("summary", {}, name, element("small", {}, group.length));
    aiming(summary, group.map(({ keys }) => keys[0]).filter(Boolean));
    const hinted = group.some((choice) => choice.hinted);
    return element(
      "details",
      { open: Boolean(hinted) },
      summary,
      element("div.group", {}, buttons),
    );
  });
  return { nodes, closing: closing.map((choice) => choiceButton(choice)), numbers, open };
}
