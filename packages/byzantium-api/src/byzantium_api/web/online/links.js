// A room's links, in fields that copy them.

import { button, element } from "../common/dom.js";
import { linkTo } from "./api.js";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"];
const ONLY_HERE =
  " This address works on this device only. For other devices, start the server with " +
  "--host 0.0.0.0, and open the page at this computer's address on your network.";

function linkField(name, about, link) {
  const input = element("input", { type: "text", readonly: true, value: link, "aria-label": name });
  async function copy() {
    input.select();
    // Only pages on HTTPS or localhost have the clipboard.
    const writing = navigator.clipboard?.writeText(link);
    const done = writing
      ? await writing.then(
          () => true,
          () => false,
        )
      : document.execCommand("copy");
    copier.textContent = done ? "Copied" : "Copy it by hand";
  }
  const copier = button("Copy", copy, { "aria-live": "polite" });
  const row = element("div.row", {}, input, copier);
  return element("div.link", {}, element("b", {}, name), row, element("small", {}, about));
}

export function invitation(ticket) {
  const about = "Send it to your friends. Anyone who has it may take a free seat, or watch.";
  const warning = LOOPBACK.includes(location.hostname) ? ONLY_HERE : "";
  return linkField("Invitation link", about + warning, linkTo(ticket));
}

export function privateLink(ticket) {
  const about = "It opens your seat on another device. Whoever has it can play as you.";
  return linkField("Your private link", about, linkTo(ticket, ticket.token));
}
