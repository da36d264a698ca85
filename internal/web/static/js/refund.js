// The refund dialog. Nothing is refunded for less than the amount that it showed.
import { api, Problem } from "./api.js";
import { money, t } from "./i18n.js";
import { KeptWrite, verdictOf } from "./kept.js";
import { refundQuery } from "./many-seats.js";
import { Quoter } from "./quote.js";
import { showSums } from "./sums.js";
import { el, find, on, onClick, onSubmit, showProblem, toast } from "./ui.js";

/** @typedef {{seats: string[], amount: number, fee: number, booking_fee?: number, must_accept_fee: boolean, parts?: {source: string, amount: number}[]}} RefundQuote */

/**
 * @param {string} path of the booking in the API
 * @param {string} currency
 * @param {() => Promise<void>} redraw never fails
 */
export function offerRefund(path, currency, redraw) {
  const refund = new KeptWrite(`${path}/refunds`);
  /** @type {Quoter<RefundQuote>} */
  const quoter = new Quoter(draw, async (query) => {
    const offer = await api("GET", `${path}/refund-quote?${query}`, undefined, { limit: 8000 });
    if (!offer.refundable) throw new Problem({ ...offer, status: 409 });
    return offer;
  });

  function draw() {
    const form = document.querySelector("#refund[open] form");
    if (!(form instanceof HTMLFormElement)) return;
    const { quote, pending, problem } = quoter;
    find("#confirm-refund", HTMLButtonElement).disabled = !quote;
    const { amount = 0, fee = 0, booking_fee: bookingFee = 0 } = quote ?? {};
    showSums(find("#refund-sums"), currency, [[t("refund.booking_fee"), -bookingFee], [t("refund.fee"), bookingFee - fee], [t("refund.you_get"), pending ? undefined : amount]]);
    if (quote?.parts?.some(({ source }) => source !== "payment")) {
      find("#refund-sums").append(...quote.parts.map((part) =>
        el("div", { "data-to": part.source }, el("dt", {}, t(`refund_to.${part.source}`)), el("dd", {}, money(part.amount, currency)))));
    }
    showProblem(form, problem);
  }

  function quote() {
    const seats = new FormData(find("#refund form", HTMLFormElement)).getAll("seat").join();
    // To the API, no seats would mean all of them.
    return quoter.ask(seats ? refundQuery(find("#refund form", HTMLFormElement), seats) : undefined);
  }

  /** Says that a refund's outcome is unknown until it is known. @param {Promise<unknown>} reply */
  async function findOut(reply) {
    // Outside main, it outlives a redraw.
    const notice = el("p", { id: "finding-out", class: "notice warn", role: "status" }, el("span", { class: "spinner" }), " ", t("refund.finding_out"));
    document.getElementById(notice.id)?.remove();
    find("main").before(notice);
    scrollTo(0, 0);
    try {
      await verdictOf(reply);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return notice.replaceChildren(error.message);
    }
    notice.remove();
    await made();
  }

  async function made() {
    toast(t("refund.made"));
    await redraw();
    scrollTo(0, 0);
  }

  onClick("#open-refund", () => {
    find("#refund", HTMLDialogElement).showModal();
    return quote();
  });
  on("change", "#refund input", quote);
  onSubmit("#refund form", async () => {
    const agreed = quoter.quote;
    if (!agreed) return;
    const reply = refund.send({ seats: agreed.seats, accept_fee: agreed.must_accept_fee });
    try {
      await reply;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (error.code === "fee_not_accepted") await quote();
      if (!error.inDoubt) throw error;
      find("#refund", HTMLDialogElement).close();
      findOut(reply);
      return;
    }
    find("#refund", HTMLDialogElement).close();
    await made();
  });
  if (refund.undecided) findOut(refund.send(refund.undecided));
}
