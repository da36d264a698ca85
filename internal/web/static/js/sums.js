import { money, t } from "./i18n.js";
import { el } from "./ui.js";

/**
 * @typedef {{kind: string, price: number, discount: number, offer?: {campaign_id: string, name: string, amount: number}, amount: number, taxes?: {name: string, percent: string, amount: number}[]}} Line
 * @typedef {{lines: Line[], total: number, amount_due: number, covered_by?: {source: string, amount: number, points?: number}[], exchange?: import("./exchange.js").Exchange}} Bill a quote or a booking
 * @typedef {{of: string, amount: number | undefined, name?: string, percent?: string, points?: number}} Sum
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
 * The rows that lead from the tickets' prices to the total, and on to what is due. They are those of Lines.Sums in Go.
 * @param {Bill} bill
 * @returns {Sum[]}
 */
function sumsOf({ lines, total, amount_due, covered_by = [], exchange }) {
  const sum = (/** @type {number[]} */ amounts) => amounts.reduce((a, b) => a + b, 0);
  const priced = (/** @type {string} */ of) => ({ of, amount: sum(lines.filter(({ kind }) => kind === of).map(({ price }) => price)) });
  /** @type {(of: string, added: boolean) => Sum[]} */
  const taxes = (of, added) => {
    const shares = lines.filter((line) => (line.amount !== line.price - line.discount) === added).flatMap((line) => line.taxes ?? []);
    /** @type {Map<string, Sum>} */
    const rates = new Map();
    for (const { name, percent, amount } of shares) rates.set(`${name} ${percent}`, { of, name, percent, amount: amount + (rates.get(`${name} ${percent}`)?.amount ?? 0) });
    return [...rates.values()];
  };
  const offers = lines.flatMap(({ offer }) => offer ?? []);
  return [
    priced("gift_card"),
    ...[...new Map(offers.map(({ campaign_id, name }) => [campaign_id, name]))].map(([id, name]) =>
      ({ of: "offer", name, amount: -sum(offers.filter(({ campaign_id }) => campaign_id === id).map(({ amount }) => amount)) })),
    { of: "discount", amount: -sum(lines.map(({ discount, offer }) => discount - (offer?.amount ?? 0))) },
    priced("fee"),
    ...taxes("added_tax", true),
    priced("rounding"),
    { of: "total", amount: total },
    ...taxes("included_tax", false),
    ...covered_by.map(({ source, amount, points }) => ({ of: `by_${source}`, points, amount: -amount })),
    ...(covered_by.length ? [{ of: "due", amount: amount_due }] : []),
    { of: "exchange.back", amount: exchange?.refund ?? 0 },
    { of: "exchange.kept", amount: exchange?.fee ?? 0 },
  ].filter(({ of, amount }) => amount || of === "total" || of === "due");
}

/**
 * Fills a dl.sums with all that follows a bill's tickets, which the page lists at their setPriceOf.
 * @param {HTMLElement} list
 * @param {Bill | undefined} bill nothing while its quote is pending
 * @param {string} currency
 */
export function showBill(list, bill, currency) {
  /** @type {Sum[]} */
  const sums = bill ? sumsOf(bill) : [{ of: "total", amount: undefined }];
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
