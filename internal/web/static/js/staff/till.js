// Makes one sale at a time. Its key is stored before it is sent, so that it is found after a lost reply or a reload,
// and no other till's sale of the same seats is taken for it.
import { api, Problem, randomID, sleep } from "../api.js";

/**
 * @typedef {{show_id: string, seats?: string[]} & Record<string, unknown>} Request the body of POST /v1/bookings
 * @typedef {{key: string, request: Request, change: number, sentAt: number}} Attempt
 * @typedef {{id: string, reference: string, show_id: string, show: {movie: string}, seats: string[], total: number, currency: string, replaces?: object}} Booking
 * @typedef {{booking: Booking & {payment?: {method: string}}, change: number}} Sale
 */

/** Milliseconds after which a request is no longer on its way. */
const longestJourney = 60_000;

export class Till {
  /** The sale that has no verdict yet. @type {Attempt | undefined} */
  attempt;
  /** @type {Sale | undefined} */
  last;
  #name;
  #doubted;

  /**
   * @param {string} cashierID a key finds a sale only for the cashier who made it
   * @param {() => void} doubted is called while a sale's outcome is being found out
   */
  constructor(cashierID, doubted) {
    this.#name = `usher.till.${cashierID}`;
    this.#doubted = doubted;
    Object.assign(this, JSON.parse(sessionStorage.getItem(this.#name) ?? "{}"));
  }

  /**
   * Resolves once the sale is made, however long it takes to learn that. Throws its refusal.
   * @param {Request} request
   * @param {number} change
   */
  sell(request, change) {
    const key = randomID();
    // No seat map shows whether a sale of places was made, so it carries its own mark.
    const marked = request.seats ? request : { ...request, metadata: { till: key } };
    return this.#settle({ key, request: marked, change, sentAt: Date.now() }, false);
  }

  /** Is sell, for the attempt that an earlier page left. @param {Attempt} attempt */
  async resume(attempt) {
    this.#doubted();
    // Sending an old one that never arrived would sell to a customer who has long gone.
    if (Date.now() - attempt.sentAt > longestJourney && (await neverMade(attempt))) {
      this.#keep(undefined);
      throw new Problem({ status: 409, code: "not_sold" });
    }
    return this.#settle(attempt, true);
  }

  /**
   * @param {Attempt} attempt
   * @param {boolean} inDoubt
   * @returns {Promise<Sale>}
   */
  async #settle(attempt, inDoubt) {
    for (;;) {
      this.#keep({ ...attempt, sentAt: Date.now() });
      try {
        const booking = await api("POST", "/v1/bookings", attempt.request, { key: attempt.key, repeats: 0 });
        this.last = { booking, change: attempt.change };
        this.#keep(undefined);
        return this.last;
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        inDoubt ||= error.inDoubt;
        // Being signed out says nothing of the earlier try, so the attempt waits for the cashier to sign in again.
        if (inDoubt && [401, 403].includes(error.status)) throw new Problem({ status: error.status, code: "sale_needs_sign_in" });
        if (!inDoubt || !error.passing) {
          this.#keep(undefined);
          throw error;
        }
      }
      this.#doubted();
      await pause();
    }
  }

  /** @param {Attempt | undefined} attempt */
  #keep(attempt) {
    this.attempt = attempt;
    sessionStorage.setItem(this.#name, JSON.stringify(this));
  }
}

const pause = () => sleep(1000 + Math.random() * 1000);

/** @param {Attempt} attempt */
async function neverMade({ key, request: { show_id, seats } }) {
  for (; ; await pause()) {
    try {
      if (!seats) {
        /** @type {{items: {metadata?: {till?: string}}[]}} */
        const { items } = await api("GET", `/v1/bookings?${new URLSearchParams({ show_id, limit: "100" })}`, undefined, { limit: 10_000 });
        return !items.some(({ metadata }) => metadata?.till === key);
      }
      const { held, sold } = await api("GET", `/v1/shows/${encodeURIComponent(show_id)}/seats`, undefined, { limit: 10_000 });
      return !seats.some((seat) => held.includes(seat) || sold.includes(seat));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      // A show that has a sale can't be deleted.
      if (!error.passing) return error.status === 404;
    }
  }
}
