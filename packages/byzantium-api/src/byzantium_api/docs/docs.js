// The API reference, drawn from openapi.json. Every example can be edited and sent.

import { disclosure, element, inline, paragraphs } from "./dom.js";
import { resolve, schemaView } from "./schema.js";

const main = document.querySelector("main");

try {
  const contract = await (await fetch("openapi.json")).json();
  main.append(...paragraphs(contract.info.description));
  main.append(...contract.tags.map((tag) => tagView(contract, tag)));
} catch (error) {
  main.append(element("p", { role: "alert" }, `Could not load openapi.json: ${error.message}`));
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
  ];
  const [body] = Object.values(operation.requestBody?.content ?? {});
  return disclosure({ className: "route", id: operation.operationId }, summary, () => [
    ...paragraphs(operation.description),
    ...(body ? [element("h3", {}, "Body"), ...schemaView(contract, body.schema)] : []),
    element("h3", {}, "Try it"),
    ...tryView(method, path, body?.example),
    element("h3", {}, "Answers"),
    ...Object.entries(operation.responses).map(([status, answer]) =>
      answerView(contract, status, resolve(contract, answer)),
    ),
  ]);
}

function answerView(contract, status, answer) {
  const [[mediaType, content]] = Object.entries(answer.content);
  const summary = [element("b", {}, status), " ", ...inline(answer.description)];
  return disclosure({ className: "answer" }, summary, () => [
    element("p", { className: "note" }, mediaType),
    ...schemaView(contract, content.schema),
  ]);
}

function tryView(method, path, example) {
  const editor =
    example &&
    element("textarea", {
      value: typeof example === "string" ? example : JSON.stringify(example, null, 2),
      rows: 10,
      spellcheck: false,
      ariaLabel: "Request body",
    });
  const output = element("output", {});
  const send = async () => {
    output.replaceChildren("Waiting…");
    try {
      const headers = { "Content-Type": "application/json" };
      const response = await fetch(`.${path}`, { method, headers, body: editor?.value });
      output.replaceChildren(element("b", {}, `${response.status}`), await responseView(response));
    } catch (error) {
      output.replaceChildren(`No answer: ${error.message}`);
    }
  };
  return [editor, element("button", { onclick: send }, "Send"), output];
}

async function responseView(response) {
  const mediaType = response.headers.get("Content-Type") ?? "";
  if (mediaType.startsWith("image/")) {
    return element("img", { src: URL.createObjectURL(await response.blob()), alt: "The drawing" });
  }
  const text = await response.text();
  const shown = mediaType.includes("json") ? JSON.stringify(JSON.parse(text), null, 2) : text;
  return element("pre", { tabIndex: 0 }, shown);
}
