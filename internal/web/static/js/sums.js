import { money } from "./i18n.js";
import { el } from "./ui.js";

/**
 * Fills a list of sums. The last is the total, and the others show unless they are zero.
 * @param {HTMLElement} list
 * @param {string} currency
 * @param {[label: string, amount: number][]} sums
 */
export function showSums(list, currency, sums) {
  list.replaceChildren(...sums.flatMap(([label, amount], i) => {
    const total = i === sums.length - 1;
    return amount || total ? el("div", { class: total && "total" }, el("dt", {}, label), el("dd", {}, money(amount, currency))) : [];
  }));
}
