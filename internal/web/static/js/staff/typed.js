// Values as people type them, and as the API takes them.
import { Problem } from "../api.js";
import { digitsOf } from "../i18n.js";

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

/** Reads words between commas, or times between spaces too. @param {string} typed */
export const listOf = (typed) =>
  typed.normalize("NFKC").split(/[,;、]|(?<=:\d\d)\s+(?=\d)/).map((item) => item.trim()).filter(Boolean);

/** @typedef {{label?: string, seats: string}} Row */

/** Reads a seat plan: on each line a label and the cells, or for a walkway only cells. @param {string} typed */
export function rowsOf(typed) {
  return typed.normalize("NFKC").split("\n").filter((line) => /[^\s,;"]/.test(line)).map((line) => {
    const columns = line.replaceAll('"', "").replace(/[\s,;]+$/, "").split(/[\t,;]/).map((column) => column.trim());
    const [first, ...cells] = columns;
    // A spreadsheet has a column for each cell, and an empty one is a gap.
    if (cells.length && cells.every((cell) => cell.length <= 1)) return { label: first, seats: cells.map((cell) => cell || "_").join("") };
    const words = columns.join(" ").trim();
    const [, label, seats = words] = /^([^\s:]+)[\s:]+(.*)$/.exec(words) ?? [];
    return /** @type {Row} */ ({ label, seats });
  });
}

/** Writes a seat plan with its cells in columns. @param {Row[]} rows */
export function planText(rows) {
  const width = Math.max(...rows.map(({ label = "" }) => label.length));
  return rows.map(({ label = "", seats }) => `${label.padEnd(width)} ${seats}`).join("\n");
}
