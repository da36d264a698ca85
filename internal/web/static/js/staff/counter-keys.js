// The counter's keys. Each does what a button on the page does.
import { find } from "../ui.js";

/** The digit on a key, also where the layout wants Shift for it. @param {KeyboardEvent} event */
const digitOf = ({ key, code }) => (/^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1]);

/** @param {string} selector */
function press(selector) {
  const button = find(selector);
  if (button.checkVisibility() && !button.closest("[inert]")) button.click();
}

const goToTender = () => find(find("#cash").hidden ? "#sell" : "[name=given]").focus();

addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.isComposing) return;
  // Characters are keys only within the sale, and never where they are text.
  if (!(target instanceof Element) || !target.closest("main")) return;
  const digit = digitOf(event);
  if (key === "Escape" && target instanceof HTMLInputElement && target.type === "text" && target.value) {
    target.value = "";
    target.dispatchEvent(new Event("input", { bubbles: true }));
  } else if (key === "Escape") {
    press("#clear");
  } else if (key === "Enter" && target.matches("[name=promo_code]")) {
    // Leaving the field applies the code, and the cashier sees its price before selling.
    goToTender();
  } else if (target.matches("[type=text], select")) {
    return;
  } else if (digit && find("#no-seats").hidden) {
    // Once there is an order, a digit is cash. As a party's size it would replace the order.
    find("[name=given]").focus();
    return;
  } else if (digit) {
    press(`[data-best="${Number(digit) || 10}"]`);
    goToTender();
  } else if (key.toLowerCase() === "p") {
    press("#print-sale");
  } else if (key.toLowerCase() === "r") {
    press("#print-receipt");
  } else if (key.toLowerCase() === "s") {
    press("main .back");
  } else {
    return;
  }
  event.preventDefault();
});
