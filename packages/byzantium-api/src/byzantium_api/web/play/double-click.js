// The screen changes under the pointer, so the second half of a double click can hit anything.

/**
 * Until `signal` aborts, ignore a repeated click unless it is on a control like the one before.
 * @param {AbortSignal} signal
 */
export function guardDoubleClicks(signal) {
  /** @type {{ control: Element | null, text?: string | null }} */
  let first = { control: null };

  /** @param {MouseEvent} event */
  function check(event) {
    const { target, detail } = event;
    const control = target instanceof Element ? target.closest("button, a, summary, label") : null;
    const text = control?.getAttribute("aria-label") ?? control?.textContent;
    if (detail < 2) first = { control, text };
    else if (control && control !== first.control && text !== first.text) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  document.addEventListener("click", check, { capture: true, signal });
}
