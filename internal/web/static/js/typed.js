// Values as people type them, and as the API takes them.
import { Problem } from "./api.js";
import { digitsOf } from "./i18n.js";

/**
 * Reads money in the major unit: 45, 45.5, 45,50, ¥ 45 or 1,200.50. It refuses
 * 1,200, which some read as a little over one.
 * @param {string} typed
 * @param {string} currency
 * @param {string} field names the input in a Problem
 */
export function minorUnits(typed, currency, field) {
  const digits = digitsOf(currency);
  const plain = typed.normalize("NFKC").toUpperCase().replace(currency, "").replace(/[\s\p{Sc}元]/gu, "").replace("−", "-").replace("。", ".");
  const grouped = /^[-+]?\d{1,3}((,\d{3})+\.|(\.\d{3})+,)\d+$/.test(plain);
  const [, sign, whole, fraction = ""] = /^([-+]?)(\d{0,12})(?:[.,](\d*))?$/.exec(grouped ? plain.replace(/[.,](?=.*[.,])/g, "") : plain) ?? [];
  if (!(whole || fraction) || fraction.length > digits || /^[^.]*,\d{3}$/.test(plain)) {
    throw new Problem({ status: 422, code: "unreadable_amount", field, example: majorUnits(1200 * 10 ** digits, currency) });
  }
  return Number(sign + whole + fraction.padEnd(digits, "0"));
}

/**
 * @param {number} amount in the minor unit
 * @param {string} currency
 */
export const majorUnits = (amount, currency) => (amount / 10 ** digitsOf(currency)).toFixed(digitsOf(currency));

/** Splits several amounts. A comma between digits stays, as it may be a decimal one. @param {string} typed */
export const amountsOf = (typed) => typed.split(/[;；，、]|,\s|(?<=\d)\s+(?=\p{Sc}?\d)/u).map((item) => item.trim()).filter(Boolean);

/** Reads words between commas, or times between spaces too. @param {string} typed */
export const listOf = (typed) =>
  typed.normalize("NFKC").split(/[,;、]|(?<=:\d\d)\s+(?=\d)/).map((item) => item.trim()).filter(Boolean);
