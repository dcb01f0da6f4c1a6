// What the page tells the player: banners, and announcements for screen readers.

import { Refused, UserError } from "./api.js";
import { button, element, fill } from "./dom.js";

const banners = new Map();

/** Show a banner in place of the last one on this topic. */
export function notify(topic, message, ...buttons) {
  dismiss(topic);
  const close = button("×", () => dismiss(topic), { "aria-label": "Dismiss", class: "close" });
  banners.set(topic, element("div.notice", {}, element("div", {}, message), buttons, close));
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
    const mistakes = error.mistakes?.map((mistake) => element("li", {}, mistake));
    const more = mistakes?.length
      ? element("ul", { tabindex: 0 }, mistakes)
      : " Your games are kept.";
    notify("error", [element("b", {}, error.reason ?? error.message), more], offer);
    return false;
  }
}

export function announce(...sentences) {
  fill(document.getElementById("announcer"), sentences.join(" "));
}
