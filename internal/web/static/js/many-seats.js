// What a refund's dialog needs when a booking has hundreds of seats.
import { on } from "./ui.js";

/** In characters. Proxies refuse an address that is much longer. */
const longestQuery = 7000;

/**
 * Asks for the quote of some seats. To the API, none means all.
 * @param {HTMLFormElement} form
 * @param {string} seats with commas
 */
export function refundQuery(form, seats) {
  const query = new URLSearchParams({ seats });
  return String(query).length > longestQuery && !form.querySelector("fieldset input:not(:checked)") ? new URLSearchParams() : query;
}

on("click", "[data-toggle-all]", (button) => {
  const boxes = /** @type {HTMLInputElement[]} */ ([...(button.closest("form")?.querySelectorAll("fieldset [type=checkbox]") ?? [])]);
  const checked = !boxes.some((box) => box.checked);
  for (const box of boxes) box.checked = checked;
  boxes[0].dispatchEvent(new Event("change", { bubbles: true }));
});
