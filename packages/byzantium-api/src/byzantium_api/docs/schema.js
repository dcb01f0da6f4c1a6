// A JSON Schema as a table of fields, whose named types open in place.

import { disclosure, element, inline, paragraphs } from "./dom.js";

export function resolve(contract, node) {
  if (!node.$ref) return node;
  return node.$ref.split("/").slice(1).reduce((parent, key) => parent[key], contract);
}

export function schemaView(contract, reference) {
  const schema = resolve(contract, reference);
  if (!schema.properties) return [...paragraphs(schema.description), ...typeView(contract, schema)];
  const rows = Object.entries(schema.properties).map(([name, field]) =>
    element(
      "div",
      { className: "field" },
      element("dt", {}, element("code", {}, name), schema.required?.includes(name) ? "" : " optional"),
      element("dd", {}, element("div", {}, inline(field.description)), typeView(contract, field)),
    ),
  );
  return [...paragraphs(schema.description), element("dl", {}, rows)];
}

function typeView(contract, schema) {
  const named = references(schema).map((each) =>
    disclosure({ className: "type" }, typeText(each), () => schemaView(contract, each)),
  );
  const fallback = "default" in schema ? `; default ${JSON.stringify(schema.default)}` : "";
  const isNamed = schema.$ref || schema.oneOf?.every((each) => each.$ref);
  if (isNamed && !fallback) return named;
  return [element("div", { className: "note" }, typeText(schema) + fallback), ...named];
}

function references(schema) {
  if (schema.$ref) return [schema];
  const parts = schema.anyOf ?? schema.oneOf ?? [schema.items, schema.propertyNames, schema.additionalProperties];
  return parts.filter(Boolean).flatMap(references);
}

export function typeText(schema) {
  const members = schema.anyOf ?? schema.oneOf;
  if (schema.$ref) return schema.$ref.split("/").pop();
  if (members) return members.map(typeText).join(" | ");
  if ("const" in schema) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  switch (schema.type) {
    case "array":
      return `list${bounds(schema.minItems, schema.maxItems)} of ${typeText(schema.items)}`;
    case "object":
      if (!schema.propertyNames) return "object";
      return `map from ${typeText(schema.propertyNames)} to ${typeText(schema.additionalProperties)}`;
    case "integer":
      return `integer${bounds(schema.minimum, schema.maximum)}`;
    case "string":
      return `text${bounds(schema.minLength, schema.maxLength)}${usual(schema.examples)}`;
    default:
      return schema.type ?? "anything";
  }
}

function usual(examples) {
  return examples ? `, such as ${examples.join(", ")}` : "";
}

function bounds(...ends) {
  const [low, high] = ends.map((end) => (Math.abs(end) < Number.MAX_SAFE_INTEGER ? `${end}` : ""));
  if (low && high) return ` (${low} to ${high})`;
  if (high) return ` (up to ${high})`;
  return low ? ` (from ${low})` : "";
}
