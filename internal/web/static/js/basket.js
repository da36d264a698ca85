// What a buyer has chosen for a show, and its quote. It outlives a reload, a change of language and signing in.
import { firstLines, memorySuffix, replaces, spareType } from "./exchange.js";
import { refusedCard } from "./gift-cards.js";
import { ticketsOf } from "./places.js";
import { Quoter } from "./quote.js";

/**
 * @typedef {{seat: string, type?: string}} Line without a type, it has the cinema's default
 * @typedef {object} Choice
 * @property {Line[]} lines
 * @property {Line[]} lost those that were taken from the buyer, who has yet to say how to go on
 * @property {string} code the promo code as typed
 * @property {string[]} cards the codes of gift cards
 * @property {number} points the most that the member would pay with
 * @property {Record<string, string>} details what was entered at checkout, by the input's name
 */

export class Basket {
  /** @type {Choice} */
  #choice;
  /** Whether the code is to be priced. While it is being typed it is not. */
  #codeApplies = true;
  /** Why the code was refused. The quote is then without it. @type {import("./api.js").Problem | undefined} */
  codeProblem;
  /** The gift card that was last refused, and taken out. @type {import("./gift-cards.js").Refusal | undefined} */
  cardRefusal;
  /** Whether the points were refused, and taken out. */
  pointsRefused = false;
  quoter = new Quoter(() => this.#quoted());
  #showID;
  #draw;

  /**
   * @param {import("./live.js").Show} show
   * @param {() => void} draw is called after each change of the choice or its quote
   */
  constructor(show, draw) {
    this.#showID = show.id;
    this.#draw = draw;
    this.#choice = { lines: firstLines(Boolean(show.unreserved)), lost: [], code: "", cards: [], points: 0, details: {}, ...JSON.parse(sessionStorage.getItem(this.#memory) ?? "{}") };
  }

  /** @returns {Readonly<Choice>} */
  get choice() {
    return this.#choice;
  }

  get seats() {
    return this.#choice.lines.map((line) => line.seat);
  }

  get lostSeats() {
    return this.#choice.lost.map((line) => line.seat);
  }

  /** The part of a request that a quote and a booking share. */
  get selection() {
    const { lines, code } = this.#choice;
    return {
      show_id: this.#showID,
      ...ticketsOf(lines),
      replaces,
      gift_cards: this.#choice.cards.length ? this.#choice.cards : undefined,
      points: this.#choice.points || undefined,
      promo_code: this.#codeApplies && !this.codeProblem ? code.trim() : "",
    };
  }

  /** The buyer's own choice. A new seat has the ticket type of the one that it replaces. @param {string[]} seats */
  choose(seats) {
    const before = [...this.#choice.lines, ...this.#choice.lost];
    const replaced = before.filter((line) => !seats.includes(line.seat));
    const lines = seats.map((seat) => before.find((line) => line.seat === seat) ?? { ...replaced.shift(), seat });
    for (const line of lines) line.type ??= spareType(lines);
    // Someone who replaces lost seats one by one still has the others to answer for.
    const added = seats.some((seat) => !this.seats.includes(seat));
    this.#change({ lines, lost: added ? replaced.filter((line) => this.#choice.lost.includes(line)) : [] });
  }

  /** @param {Line[]} lines */
  replace(lines) {
    this.#change({ lines, lost: [] });
  }

  /** @param {string[]} seats that can no longer be had */
  lose(seats) {
    const { lines, lost } = this.#choice;
    const gone = lines.filter((line) => seats.includes(line.seat));
    this.#change({ lines: lines.filter((line) => !gone.includes(line)), lost: [...lost, ...gone] });
  }

  /**
   * @param {string} seat
   * @param {string} type
   */
  setType(seat, type) {
    this.#change({ lines: this.#choice.lines.map((line) => (line.seat === seat ? { ...line, type } : line)) });
  }

  /** @param {string[]} cards */
  setCards(cards) {
    this.cardRefusal = undefined;
    this.#change({ cards });
  }

  /** @param {number} points */
  setPoints(points) {
    this.pointsRefused = false;
    this.#change({ points });
  }

  /** An edited code takes nothing off until it is applied. @param {string} code */
  typeCode(code) {
    const wasPriced = this.selection.promo_code;
    this.#codeApplies = false;
    this.codeProblem = undefined;
    this.#save({ code });
    if (wasPriced) this.price();
    else this.#draw();
  }

  /** Resolves to the quote, or to nothing if there is none or the code is refused. */
  async applyCode() {
    const { code } = this.#choice;
    // Asking again could bring a total that the buyer has not seen.
    const isPriced = this.quoter.quote && this.selection.promo_code === code.trim();
    this.#codeApplies = true;
    const quote = isPriced ? this.quoter.quote : await this.price();
    return this.codeProblem || code !== this.#choice.code ? undefined : quote;
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  setDetail(name, value) {
    this.#save({ details: { ...this.#choice.details, [name]: value } });
  }

  /** Asks for the quote afresh. */
  price() {
    this.codeProblem = undefined;
    return this.quoter.ask(this.seats.length ? this.selection : undefined);
  }

  forget() {
    sessionStorage.removeItem(this.#memory);
  }

  get #memory() {
    return `basket:${this.#showID}${memorySuffix}`;
  }

  /** @param {Partial<Choice>} change */
  #save(change) {
    this.#choice = { ...this.#choice, ...change };
    sessionStorage.setItem(this.#memory, JSON.stringify(this.#choice));
  }

  /** @param {Partial<Choice>} change */
  #change(change) {
    this.#save(change);
    this.price();
  }

  #quoted() {
    const { problem } = this.quoter;
    const refusal = refusedCard(this.#choice.cards, problem);
    if (refusal) {
      this.cardRefusal = refusal;
      return this.#change({ cards: this.#choice.cards.filter((code) => code !== refusal.code) });
    }
    if (problem?.field === "points" && this.#choice.points) {
      this.pointsRefused = true;
      return this.#change({ points: 0 });
    }
    if (!problem?.code.includes("promo_code") || !this.selection.promo_code) return this.#draw();
    this.codeProblem = problem;
    this.quoter.ask(this.selection);
  }
}
