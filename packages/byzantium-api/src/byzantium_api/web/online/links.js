// A room's links, in fields that copy them.

import { button, element } from "../common/dom.js";
import { attempt } from "../common/notices.js";
import { linkTo } from "./api.js";
import { qrCode } from "./qr-code.js";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"];
const ONLY_HERE =
  " This address works on this device only. For other devices, start the server with " +
  "--host 0.0.0.0, and open the page at this computer's address on your network.";

function linkField(selector, name, about, link) {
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
  return element(selector, {}, element("b", {}, name), row, element("small", {}, about));
}

export function invitation(ticket) {
  const about =
    "Send it to your friends, or let them scan it. Anyone who has it may take a free seat, or watch.";
  const warning = LOOPBACK.includes(location.hostname) ? ONLY_HERE : "";
  const link = linkTo(ticket);
  const node = linkField("div.link.invitation", "Invitation link", about + warning, link);
  attempt(async () => node.append(await qrCode(link, "QR code of the invitation")));
  return node;
}

export function privateLink(ticket) {
  const about = [
    element("b", {}, "Do not send it to anyone: "),
    "whoever has it plays as you. Save it somewhere. It is your way back on another device, " +
      "or after this browser's data is cleared.",
  ];
  return linkField("div.link.private", "Your private link", about, linkTo(ticket, ticket.token));
}
