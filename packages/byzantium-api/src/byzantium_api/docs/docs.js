// The API reference, drawn from the contracts. Every example can be edited and sent.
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
  if ((await fetch("health")).headers.has("Byzantium-Rooms")) await addRooms();
  openLinkedRoute();
  addEventListener("hashchange", openLinkedRoute);
} catch (error) {
  main.append(element("p", { role: "alert" }, `Could not load the contract: ${error.message}`));
}

async function addRooms() {
  const href = "v1/rooms/openapi.json";
  const contract = await (await fetch(href)).json();
  const link = element("a", { href: "#rooms" }, "rooms");
  main.prepend(element("p", {}, "This server also has ", link, ", whose games it stores."));
  main.append(
    element(
      "section",
      { id: "rooms" },
      element("h2", {}, "Rooms"),
      paragraphs(contract.info.description),
      element("p", {}, "Their contract is ", element("a", { href }, href), "."),
      routeViews(contract, () => true),
    ),
  );
}

function openLinkedRoute() {
  const route = document.getElementById(location.hash.slice(1));
  if (!route || route.open) return;
  route.open = true;
  // Until its content is built, the page may be too short to bring it to the top.
  route.addEventListener("toggle", () => route.scrollIntoView(), { once: true });
}

function tagView(contract, tag) {
  const routes = routeViews(contract, (operation) => operation.tags.includes(tag.name));
  return element("section", {}, element("h2", {}, tag.name), paragraphs(tag.description), routes);
}

function routeViews(contract, isWanted) {
  return Object.entries(contract.paths).flatMap(([path, methods]) =>
    Object.entries(methods)
      .filter(([, operation]) => isWanted(operation))
      .map(([method, operation]) => routeView(contract, method.toUpperCase(), path, operation)),
  );
}

function routeView(contract, method, path, operation) {
  const summary = [
    element("b", {}, method),
    element("code", {}, path),
    element("span", {}, operation.summary),
    element("a", { href: `#${operation.operationId}`, ariaLabel: `Link to ${method} ${path}` }, "#"),
  ];
  const [body] = Object.values(operation.requestBody?.content ?? {});
  // A room's routes have no example, since they need a room and a token.
  const canTry = !path.includes("{") && (!body || "example" in body);
  return disclosure({ className: "route", id: operation.operationId }, summary, () => [
    ...paragraphs(operation.description),
    tokenView(operation.security),
    ...parametersView(contract, operation.parameters),
    ...(body ? [element("h3", {}, "Body ", typeName(body)), ...schemaView(contract, body.schema)] : []),
    ...(canTry ? [element("h3", {}, "Try it"), ...tryView(method, path, operation.tags[0], body?.example)] : []),
    element("h3", {}, "Answers"),
    ...Object.entries(operation.responses).map(([status, answer]) =>
      answerView(contract, status, resolve(contract, answer)),
    ),
  ]);
}

function tokenView(security = []) {
  if (!security.length) return null;
  const verb = security.some((scheme) => !Object.keys(scheme).length) ? "may have" : "needs";
  return element("p", {}, inline(`It ${verb} a seat’s token, in the header \`Byzantium-Token\`.`));
}

function parametersView(contract, parameters = []) {
  if (!parameters.length) return [];
  const fields = parameters.map(({ name, schema, description }) => [name, { ...schema, description }]);
  const required = parameters.filter((each) => each.required).map((each) => each.name);
  const schema = { properties: Object.fromEntries(fields), required };
  return [element("h3", {}, "Parameters"), ...schemaView(contract, schema)];
}

function typeName({ schema }) {
  return element("code", { className: "name" }, typeText(schema));
}

function answerView(contract, status, answer) {
  const [content] = Object.values(answer.content);
  const summary = [element("b", {}, status), " ", typeName(content), " ", ...inline(answer.description)];
  return disclosure({ className: "answer" }, summary, () => [
    element("p", { className: "note" }, Object.keys(answer.content).join(", ")),
    ...schemaView(contract, content.schema),
  ]);
}
