// Form fields. Each is `{ node, read() }`.

import { element, select } from "./dom.js";

let described = 0;

/** A control under its name, and described by the sentence beneath. */
export function explained(name, description, control) {
  const id = `about-${described++}`;
  control.setAttribute("aria-describedby", id);
  const label = element("label", {}, element("b", {}, name), control);
  return element(
    "div.option",
    {},
    label,
    element("small", { id }, description.replaceAll("`", "")),
  );
}

/** A checkbox that calls `set` when it changes. */
export function checkbox(checked, set) {
  return element("input", { type: "checkbox", checked, onchange: (e) => set(e.target.checked) });
}

const labelled = (name, control, read) => ({ node: element("label", {}, name, control), read });

export function numberField(name, value, min = 0, max = null) {
  const input = element("input", { type: "number", value, min, max, required: true });
  return labelled(name, input, () => input.valueAsNumber);
}

/** A menu of `[value, text]` pairs. The value "" reads as null. */
export function menuField(name, options, chosen = "") {
  const menu = select(options, chosen, { "aria-label": name });
  return labelled(name, menu, () => menu.value || null);
}

export function tickField(name, checked = false) {
  const box = element("input", { type: "checkbox", checked });
  return labelled(name, box, () => box.checked);
}

/** Fields side by side, from `[key, field]` pairs. It reads as an object with those keys. */
export function fieldGrid(title, entries) {
  for (const [key, { node }] of entries) node.dataset.key = key;
  const nodes = entries.map(([, field]) => field.node);
  return {
    node: element("div.grid", { role: "group", "aria-label": title }, nodes),
    read: () => Object.fromEntries(entries.map(([key, field]) => [key, field.read()])),
  };
}

/** A number for each of `kinds`, which have an `id` and a `name`. */
export function countFields(title, kinds, counts, max = null) {
  const entries = kinds.map(({ id, name }) => [id, numberField(name, counts[id] ?? 0, 0, max)]);
  return fieldGrid(title, entries);
}

/** Content that stays hidden until its title is clicked. */
export function folded(title, ...content) {
  const node = element("details", {}, element("summary", {}, title), content);
  // The browser can only point out a wrong value in a field that is in sight.
  node.addEventListener("invalid", () => (node.open = true), { capture: true });
  return node;
}

export function fieldset(legend, ...content) {
  return element("fieldset", {}, element("legend", {}, legend), content);
}

/** The keys of an object whose values pass a test. By default, those that are true. */
export const keysWhere = (values, test = Boolean) =>
  Object.keys(values).filter((key) => test(values[key]));

export const mapValues = (values, change) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, change(value)]));

export const withoutNulls = (values) =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null));
