// On a phone the menu, the players and the tabs are folded away behind one button.

import { button } from "../common/dom.js";

/** The button. styles/phone.css shows it, and lays the page out by its `aria-expanded`. */
export function foldButton() {
  const toggle = () => unfold(node, node.ariaExpanded === "false");
  const node = button("", toggle, { class: "fold primary" });
  unfold(node, false);
  return node;
}

/** @param {Element} node The button. @param {boolean} isOpen */
export function unfold(node, isOpen) {
  node.setAttribute("aria-expanded", String(isOpen));
  node.textContent = isOpen ? "Back to the map" : "Menu";
  scrollTo(0, 0);
}
