// The API reference, drawn from openapi.json. Every example can be edited and sent.
// Swagger UI does not carry an answer's state into the next example, and Scalar needs inline
// styles, which our content security policy refuses.

import { disclosure, element, inline, paragraphs } from "./dom.js";
import { resolve, schemaView, typeText } from "./schema.js";
import { tryView } from "./trying.js";

const main = document.querySelector("main");

try {
  const contract = await (await fetch("openapi.json")).json();
  main.append(...paragraphs(contract.info.description));
  main.append(...contract.tags.map((tag) => tagView(contract, tag)));
  openLinkedRoute();
  addEventListener("hashchange", openLinkedRoute);
} catch (error) {
  main.append(element("p", { role: "alert" }, `Could not load openapi.json: ${error.message}`));
}

function openLinkedRoute() {
  const route = document.getElementById(location.hash.slice(1));
  if (!route || route.open) return;
  route.open = true;
  // Until its content is built, the page may be too short to bring it to the top.
  route.addEventListener("toggle", () => route.scrollIntoView(), { once: true });
}

function tagView(contract, tag) {
  const routes = Object.entries(contract.paths).flatMap(([path, methods]) =>
    Object.entries(methods)
      .filter(([, operation]) => operation.tags.includes(tag.name))
      .map(([method, operation]) => routeView(contract, method.toUpperCase(), path, operation)),
  );
  return element("section", {}, element("h2", {}, tag.name), paragraphs(tag.description), routes);
}

function routeView(contract, method, path, operation) {
  const summary = [
    element("b", {}, method),
    element("code", {}, path),
    element("span", {}, operation.summary),
    element("a", { href: `#${operation.operationId}`, ariaLabel: `Link to ${method} ${path}` }, "#"),
  ];
  const [body] = Object.values(operation.requestBody?.content ?? {});
  return disclosure({ className: "route", id: operation.operationId }, summary, () => [
    ...paragraphs(operation.description),
    ...(body ? [element("h3", {}, "Body ", typeName(body)), ...schemaView(contract, body.schema)] : []),
    element("h3", {}, "Try it"),
    ...tryView(method, path, operation.tags[0], body?.example),
    element("h3", {}, "Answers"),
    ...Object.entries(operation.responses).map(([status, answer]) =>
      answerView(contract, status, resolve(contract, answer)),
    ),
  ]);
}

function typeName({ schema }) {
  return element("code", { className: "name" }, typeText(schema));
}

function answerView(contract, status, answer) {
  const [[mediaType, content]] = Object.entries(answer.content);
  const summary = [element("b", {}, status), " ", typeName(content), " ", ...inline(answer.description)];
  return disclosure({ className: "answer" }, summary, () => [
    element("p", { className: "note" }, mediaType),
    ...schemaView(contract, content.schema),
  ]);
}
