// Draws the sums of a quote or a refund. The server has worked them out.
import { money, t } from "./i18n.js";
import { el } from "./ui.js";

/**
 * @typedef {{of: string, amount: number | undefined, name?: string, percent?: string, points?: number}} Sum
 * @typedef {{sums: Sum[], total: number, amount_due: number, covered_by?: object[], exchange?: import("./exchange.js").Exchange}} Bill a quote's
 */

/**
 * An amount from a quote, or the mark that there is none yet.
 * @param {number | undefined} amount
 * @param {string} currency
 */
export const figure = (amount, currency) =>
  amount === undefined ? el("span", { class: "soft", role: "img", "data-pending": true, "aria-label": t("checkout.pending") }, "…") : money(amount, currency);

/**
 * Fills a list of sums. The last is the total, which may be pending, and the others show unless they are zero.
 * @param {HTMLElement} list
 * @param {string} currency
 * @param {[label: string, amount: number | undefined][]} sums
 */
export function showSums(list, currency, sums) {
  list.replaceChildren(...sums.flatMap(([label, amount], i) => {
    const total = i === sums.length - 1;
    return amount || total ? el("div", { class: total && "total" }, el("dt", {}, label), el("dd", {}, figure(amount, currency))) : [];
  }));
}

/**
 * Fills a dl.sums with all that follows a bill's tickets, which the page lists at their setPriceOf.
 * @param {HTMLElement} list
 * @param {Bill | undefined} bill nothing while its quote is pending
 * @param {string} currency
 */
export function showBill(list, bill, currency) {
  const exchanged = [{ of: "exchange.back", amount: bill?.exchange?.refund }, { of: "exchange.kept", amount: bill?.exchange?.fee }];
  /** @type {Sum[]} */
  const sums = bill ? [...bill.sums, ...exchanged.filter(({ amount }) => amount)] : [{ of: "total", amount: undefined }];
  list.replaceChildren(...sums.map(({ of, amount, name = "", percent = "", points = 0 }) =>
    el("div", { "data-sum": of, class: of === "total" && "total" }, el("dt", {}, t(of.startsWith("exchange.") ? of : `sum.${of}`, { name, percent, count: points })), el("dd", {}, figure(amount, currency)))));
}

/**
 * Says how many seats a basket has, and what they come to.
 * @param {HTMLElement} line
 * @param {number} count
 * @param {import("./quote.js").Quote | undefined} quote
 * @param {string} currency
 */
export function showRunningTotal(line, count, quote, currency) {
  const discount = quote?.discount && t("show.discount", { amount: money(quote.discount, currency) });
  const { exchange } = quote ?? {};
  const summary = [t("show.count", { count }), exchange ? t(exchange.refund ? "exchange.comes_back" : "exchange.to_pay") : discount];
  const amount = exchange ? exchange.refund || quote?.amount_due : quote?.total;
  line.replaceChildren(el("small", { class: "soft" }, summary.filter(Boolean).join(" · ")), " ", el("b", {}, figure(count ? amount : 0, currency)));
}
