// Telling a player who is looking elsewhere that it is their turn.

import { preference } from "../storage/preferences.js";
import { checkbox, explained } from "../common/fields.js";
import { chime } from "./sound.js";

const PREFIX = "Your turn · ";
const notifies = preference("notifies", true);
const chimes = preference("sound", true);
const canNotify = () => isSecureContext && "Notification" in window;
const mayNotify = () => canNotify() && notifies.value && Notification.permission === "granted";

/** Put it in the tab's title, or take it out. The first time, chime and send a notification too. */
export function setYourTurn(isYours, prompt) {
  if (isYours === document.title.startsWith(PREFIX)) return;
  document.title = isYours ? PREFIX + document.title : document.title.slice(PREFIX.length);
  if (isYours && chimes.value) chime();
  if (!isYours || document.hasFocus() || !mayNotify()) return;
  try {
    const options = { body: prompt, tag: "byzantium", icon: "web/icon.svg" };
    new Notification("Your turn in Byzantium", options).onclick = () => focus();
  } catch {
    // Chrome on Android only lets a service worker notify.
  }
}

export function soundField() {
  const box = checkbox(chimes.value, (checked) => {
    chimes.value = checked;
    if (checked) chime();
  });
  return explained("Sound", "A chime when it is your turn.", box);
}

export function notificationsField() {
  const box = checkbox(mayNotify(), async (checked) => {
    notifies.value = checked;
    if (checked) box.checked = (await Notification.requestPermission()) === "granted";
  });
  box.disabled = !canNotify();
  const about = canNotify()
    ? "When it is your turn and you are in another window."
    : "Browsers allow this only over HTTPS. The tab's title still says when it is your turn.";
  return explained("Notify me", about, box);
}
