// What a cashier takes for a gift card, and the change. A card has no quote, so cash is rounded here as the sale will round it.
import { Problem } from "../api.js";
import { amountOf } from "../card-order.js";
import { money } from "../i18n.js";
import { minorUnits } from "../typed.js";
import { find, on } from "../ui.js";

const form = find("#card-order", HTMLFormElement);
const { currency = "", coin } = form.dataset;

/** An amount that is half typed is no number. @param {() => number} read */
function soFar(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Problem) return NaN;
    throw error;
  }
}

function draw() {
  const values = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
  const cash = values.method === "cash";
  const step = (cash && Number(coin)) || 1;
  const due = Math.round(soFar(() => amountOf(values)) / step) * step;
  const change = cash ? soFar(() => minorUnits(values.given, currency, "given")) - due : NaN;
  const write = (/** @type {number} */ amount) => (amount >= 0 ? money(amount, currency) : "—");
  find("#cash").hidden = !cash;
  find("#total").textContent = write(due);
  find("#change").textContent = write(change);
}

on("input", "#card-order", draw);
find("[data-currency-code]").textContent = currency;
draw();
