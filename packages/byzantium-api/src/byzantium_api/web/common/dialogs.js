// Modal dialogs.

import { button, element } from "./dom.js";

function open(selector, title, ...content) {
  const dialog = element(selector, { "aria-label": title }, content);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

/** Ask a question. Resolves to whether the player agreed. */
export async function ask(question, content, yes, no = "Cancel") {
  // Not a submit button, so that Enter in a field agrees.
  const cancel = button(no, ({ target }) => target.closest("dialog").close());
  const answers = element("div.row", {}, cancel, element("button.primary", { value: "yes" }, yes));
  const form = element("form", { method: "dialog" }, element("h2", {}, question), content, answers);
  return (await open("dialog", question, form)) === "yes";
}

/** Show something until it is closed. `selector` may add a class. */
export function tell(title, content, selector = "dialog") {
  const close = button("Close", closeDialogs);
  const header = element("header", {}, element("h2", {}, title), close);
  return open(`${selector}.told`, title, header, content);
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
