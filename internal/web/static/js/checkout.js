// The dialog that turns a basket into a booking.
import { Problem } from "./api.js";
import { Attempts } from "./attempts.js";
import { companyOf, foldCompany } from "./company.js";
import { asCustomer } from "./customer.js";
import { replaces } from "./exchange.js";
import { CardField } from "./gift-cards.js";
import { nameOf, t } from "./i18n.js";
import { KeptWrite, verdictOf } from "./kept.js";
import { itemOf } from "./places.js";
import { PointsField } from "./points.js";
import { outdatesQuote, proofsOf, setPriceOf } from "./quote.js";
import { seatName } from "./seats.js";
import { figure, showBill } from "./sums.js";
import { dataOf, el, find, on, onSubmit, refreshParts, showProblem } from "./ui.js";

/**
 * @typedef {import("./live.js").Show} Show
 * @typedef {object} Ends
 * @property {(id: string) => void} booked
 * @property {(problem: Problem) => void} refused for what only another choice of seats can mend
 */

export class Checkout {
  #dialog = find("#checkout", HTMLDialogElement);
  #form = find("#order", HTMLFormElement);
  /** The quote's problem, while the form shows it. @type {Problem | undefined} */
  #problem;
  attempts = new Attempts();
  #cards = new CardField((codes) => this.#basket.setCards(codes));
  #points = new PointsField((points) => this.#basket.setPoints(points));
  #booking;
  #basket;
  #show;
  #ends;

  /**
   * @param {Show} show
   * @param {import("./basket.js").Basket} basket
   * @param {Ends} ends
   */
  constructor(show, basket, ends) {
    this.#show = show;
    this.#basket = basket;
    this.#ends = ends;
    this.#booking = new KeptWrite("/v1/bookings", show.id);
    find('[name="promo_code"]', HTMLInputElement).value = basket.choice.code;
    for (const [name, value] of Object.entries(basket.choice.details)) {
      const field = this.#form.elements.namedItem(name);
      if (field && "value" in field) field.value = value;
    }
    const typed = (/** @type {HTMLElement} */ control) => /** @type {HTMLInputElement} */ (control).value;
    on("change", "#lines select", (select) => basket.setType(String(select.dataset.seat), typed(select)));
    on("input", '[name="promo_code"]', (input) => basket.typeCode(typed(input)));
    on("input", "#order [data-kept]", (input) => basket.setDetail(String(input.getAttribute("name")), typed(input)));
    onSubmit("#promo", () => basket.applyCode());
    onSubmit("#order", (values) => this.#submit(values));
  }

  open() {
    this.#drawLines();
    foldCompany(this.#form);
    this.#dialog.showModal();
    this.#points.load();
    this.#problem = undefined;
    showProblem(this.#form);
    this.drawFigures();
  }

  close() {
    this.#dialog.close();
  }

  /** @param {Show} show as it now is */
  follow(show) {
    const typesChanged = typesOf(show).join() !== typesOf(this.#show).join();
    this.#show = show;
    if (typesChanged) this.#drawLines();
  }

  /** Shows the basket's quote, or that there is none. */
  drawFigures() {
    if (!this.#dialog.open) return;
    const { quoter, codeProblem } = this.#basket;
    const { quote } = quoter;
    const currency = quote?.currency ?? this.#show.currency;
    for (const amount of document.querySelectorAll("#lines [data-amount]")) {
      const item = itemOf(quote, this.#basket.choice.lines, String(amount.getAttribute("data-amount")));
      amount.replaceChildren(figure(setPriceOf(item), currency));
    }
    const proof = proofsOf(quote);
    Object.assign(find("#proofs"), { hidden: !proof, textContent: proof && t("proof.bring", { proof }) });
    this.#cards.draw(this.#basket.choice.cards, this.#basket.cardRefusal);
    this.#points.draw(this.#basket.choice.points, this.#basket.pointsRefused);
    showBill(find("#sums"), quote, currency);
    if (quote) find("#book").textContent = t(quote.amount_due ? "checkout.submit" : quote.exchange ? "exchange.submit" : "checkout.submit_free");
    const problem = quoter.problem ?? codeProblem;
    if (problem?.code !== this.#problem?.code || (problem && !this.#form.querySelector("[data-problem]"))) showProblem(this.#form, problem);
    this.#problem = problem;
  }

  /** Finds out what became of a booking that was under way when the page was left. */
  async resume() {
    const request = this.#booking.undecided;
    if (!request) return;
    find("#finding-out").hidden = false;
    find("#show").inert = true;
    try {
      await this.attempts.follow(request.seats ?? [], verdictOf(this.#booking.send(request)), this.#ends.booked);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      find("#show").inert = false;
      find("#finding-out").hidden = true;
      this.#ends.refused(error);
    }
  }

  #drawLines() {
    const offered = typesOf(this.#show);
    find("#lines").replaceChildren(...this.#basket.choice.lines.map(({ seat, type: chosen = offered[0] }) =>
      el("li", {},
        el("b", {}, seatName(seat)),
        // A type that the cinema has withdrawn stays until the buyer picks another. The quote names it.
        el("select", { "data-seat": seat, "aria-label": t("checkout.type", { seat: seatName(seat) }) },
          ...[...new Set([...offered, chosen])].map((type) => el("option", { value: type, selected: type === chosen }, nameOf("ticket_type", type)))),
        el("span", { class: "number", "data-amount": seat }))));
  }

  /** @param {Record<string, string>} values */
  async #submit(values) {
    // A gift card that was only typed changes what is due, which the buyer must see first.
    if (this.#cards.addTyped()) return;
    const { cards, points } = this.#basket.choice;
    const balancesChanged = () => cards !== this.#basket.choice.cards || points !== this.#basket.choice.points;
    // A promo code may have been typed and never applied.
    const quote = await this.#basket.applyCode();
    // A closed dialog means that a seat was lost, or that the buyer thought again.
    if (!quote || !this.#dialog.open || balancesChanged()) return this.drawFigures();
    /** Each provider, with the method that the server chose for this browser. @type {{provider: string}[]} */
    const choices = dataOf("#order") ?? [];
    const request = {
      ...this.#basket.selection,
      replaces: replaces && { ...replaces, accept_fee: quote.exchange?.must_accept_fee },
      expected_total: quote.total,
      expected_amount_due: quote.covered_by && quote.amount_due,
      accept_terms: values.accept_terms,
      contact: { email: values["contact.email"], phone: values["contact.phone"] },
      company: companyOf((input) => values[input]),
      payment: choices.find(({ provider }) => provider === values.provider) ?? choices[0],
    };
    try {
      await this.attempts.follow(request.seats ?? [], asCustomer(() => this.#book(request)), this.#ends.booked);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (error.code === "not_admitted") return location.assign(`/shows/${this.#show.id}/queue${location.search}`);
      if (error.seats.length) return this.#refuse(error);
      if (outdatesQuote(error)) await this.#basket.price();
      if (balancesChanged()) return;
      if (error.code.startsWith("terms_")) await refreshParts();
      throw error;
    }
  }

  /** @param {object} request */
  async #book(request) {
    const booking = await this.#booking.send(request);
    // The key of a try long ago gets that try's booking. With this verdict, the next has a new key.
    return ["expired", "cancelled"].includes(booking.status) ? this.#booking.send(request) : booking;
  }

  /** @param {Problem} problem */
  #refuse(problem) {
    // A closed dialog means that the live map has told the news already.
    if (!this.#dialog.open) return;
    this.close();
    this.#ends.refused(problem);
  }
}

/** The default comes first. @param {Show} show */
const typesOf = (show) => [...new Set(show.prices.map((price) => price.type))];
