// What the page tells the player: banners, questions and announcements for screen readers.

import { Refused, UserError } from "./api.js";
import { button, element, fill } from "./dom.js";

const banners = new Map();

/** Show a banner in place of the last one on this topic. */
export function notify(topic, message, ...buttons) {
  dismiss(topic);
  const close = button("×", () => dismiss(topic), { "aria-label": "Dismiss", class: "close" });
  banners.set(topic, element("div.notice", {}, element("p", {}, message), buttons, close));
  document.getElementById("notices").append(banners.get(topic));
}

export function dismiss(topic) {
  banners.get(topic)?.remove();
  banners.delete(topic);
}

/** Run a task. If it fails, say why, and offer `retry` unless that would be refused again. */
export async function attempt(task, retry = () => attempt(task)) {
  try {
    await task();
    return true;
  } catch (error) {
    if (!(error instanceof UserError)) console.error(error);
    const again = () => {
      dismiss("error");
      retry();
    };
    const offer = error instanceof Refused ? null : button("Try again", again);
    notify("error", [element("b", {}, error.message), " Your games are kept."], offer);
    return false;
  }
}

/** Ask a question in a modal dialog. Resolves to whether the player agreed. */
export function ask(question, content, yes, no = "Cancel") {
  const form = element(
    "form",
    { method: "dialog" },
    element("h2", { id: "question" }, question),
    content,
    element(
      "div.row",
      {},
      element("button", { value: "no" }, no),
      element("button.primary", { value: "yes" }, yes),
    ),
  );
  const dialog = element("dialog", { "aria-labelledby": "question" }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

export function announce(...sentences) {
  fill(document.getElementById("announcer"), sentences.join(" "));
}
