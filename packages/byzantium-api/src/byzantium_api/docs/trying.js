// The "Try it" form. A Turn in an answer is carried into the other examples of its game.

import { element } from "./dom.js";

const lastTurns = new Map();
const turnEvents = new EventTarget();

export function tryView(method, path, game, example) {
  const editor =
    example !== undefined &&
    element("textarea", { value: show(example), rows: 10, spellcheck: false, ariaLabel: "Request body" });
  const origin = element("p", { className: "note" });
  const output = element("output", {});

  const carry = () => {
    const turn = lastTurns.get(game);
    const body = turn && parse(editor.value);
    if (!body?.state) return;
    editor.value = show(continued(body, turn));
    origin.textContent = `The state is the last answer’s, at step ${turn.step}.`;
  };
  if (editor) {
    carry();
    turnEvents.addEventListener(game, carry);
  }

  const send = async () => {
    output.replaceChildren("Waiting…");
    try {
      const headers = { "Content-Type": "application/json" };
      const body = editor ? editor.value : undefined;
      const response = await fetch(`.${path}`, { method, headers, body });
      output.replaceChildren(element("b", {}, `${response.status}`), await answer(response, game));
    } catch (error) {
      output.replaceChildren(`No answer: ${error.message}`);
    }
  };
  return [editor, origin, element("button", { onclick: send }, "Send"), output];
}

/** `body` with the turn's state, and with an action and seats that fit it. The rest is kept. */
function continued(body, { state, actor, legal_actions: [first] }) {
  const seats = actor === null || actor === "chance" ? [] : [actor];
  const bot = Object.values(body.bots ?? {})[0] ?? "random";
  const fitting = {
    state,
    actor,
    action: first?.action ?? body.action,
    actions: first ? [first.notation] : [],
    viewer: seats[0] ?? null,
    viewers: seats,
    bots: Object.fromEntries(seats.map((seat) => [seat, bot])),
  };
  return Object.fromEntries(
    Object.entries(body).map(([key, value]) => [key, key in fitting ? fitting[key] : value]),
  );
}

async function answer(response, game) {
  if (response.headers.get("Content-Type")?.startsWith("image/")) {
    return element("img", { src: URL.createObjectURL(await response.blob()), alt: "The drawing" });
  }
  const text = await response.text();
  const data = parse(text);
  if (data?.state && data.legal_actions) {
    lastTurns.set(game, data);
    turnEvents.dispatchEvent(new Event(game));
  }
  return element("pre", { tabIndex: 0 }, show(data ?? text));
}

function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Text as it is, or JSON with a long `state` last, so that the other fields stay in sight. */
function show(data) {
  if (typeof data === "string") return data;
  const { state, ...rest } = data;
  return JSON.stringify({ ...rest, state }, null, 2);
}
