// The one source of a basket's figures. A page adds nothing up itself.
import { api, Problem } from "./api.js";

/**
 * @typedef {{seat: string, kind: string, type: string, proof?: string, price: number, discount: number, booking_fee?: number, added_tax?: number}} Item
 *   its price is after its discount, and with its fee and tax
 * @typedef {import("./sums.js").Bill & {items: Item[], currency: string, subtotal: number, discount: number}} Quote
 */

/** A ticket's price as the cinema set it, from which showBill leads to the total. @param {Item | undefined} item */
export const setPriceOf = (item) => item && item.price + item.discount - (item.booking_fee ?? 0) - (item.added_tax ?? 0);

/** What the holders of a quote's tickets will be asked for at the door. @param {Quote | undefined} quote */
export const proofsOf = (quote) => [...new Set(quote?.items.flatMap(({ proof }) => proof ?? []))].join(" · ");

/** Whether a booking's refusal calls for a new quote. @param {Problem} problem */
export const outdatesQuote = ({ code }) => ["price_changed", "fee_not_accepted", "insufficient_balance", "unknown_gift_card"].includes(code);

/** @template [T=Quote] */
export class Quoter {
  /** The quote for the selection as it stands, and never for an earlier one. @type {T | undefined} */
  quote;
  /** Why there is no quote. One that is passing is being tried again. @type {Problem | undefined} */
  problem;
  /** Whether a quote is still to come. */
  pending = false;
  /** @type {object | undefined} */
  #selection;
  #turn = 0;
  #answered = Promise.resolve();
  #draw;
  #request;

  /**
   * @param {() => void} draw is called whenever quote, problem or pending has changed
   * @param {(selection: object | undefined) => Promise<T>} [request] for another kind of quote, such as a refund's
   */
  constructor(draw, request = (selection) => api("POST", "/v1/quotes", selection, { limit: 8000 })) {
    this.#draw = draw;
    this.#request = request;
  }

  /**
   * Prices a selection, in place of any earlier one. Resolves as settled does.
   * @param {object} [selection] the body of POST /v1/quotes, or nothing for an empty basket
   */
  ask(selection) {
    this.#selection = selection;
    this.quote = this.problem = undefined;
    this.pending = Boolean(selection);
    const turn = ++this.#turn;
    this.#answered = selection ? this.#fetch(turn) : Promise.resolve();
    this.#draw();
    return this.settled();
  }

  /** Prices the same selection afresh, as when the show's prices have changed. */
  again() {
    return this.ask(this.#selection);
  }

  /**
   * Waits for the answer to the latest request.
   * @returns {Promise<T | undefined>} the quote, or nothing if there is a problem
   */
  async settled() {
    const awaited = this.#answered;
    await awaited;
    return awaited === this.#answered ? this.quote : this.settled();
  }

  /** @param {number} turn */
  async #fetch(turn, failures = 0) {
    const answer = await this.#request(this.#selection).catch((error) => {
      if (error instanceof Problem) return error;
      throw error;
    });
    if (turn !== this.#turn) return;
    [this.quote, this.problem] = answer instanceof Problem ? [undefined, answer] : [answer, undefined];
    this.pending = Boolean(this.problem?.passing);
    if (this.pending) {
      setTimeout(() => {
        if (turn === this.#turn) this.#answered = this.#fetch(turn, failures + 1);
      }, Math.min(500 * 2 ** failures, 8000) * (1 + Math.random()));
    }
    this.#draw();
  }
}
