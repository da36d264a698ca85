// What a customer at the counter has asked for. Only the cashier makes it smaller, and it outlives a reload.
import { memorySuffix, spareType } from "../exchange.js";

/** @typedef {{seat: string, type: string}} Line */

export class Order {
  /** A line stays when someone else takes its seat. @type {Line[]} */
  lines = [];
  /** The form's other inputs, by name. @type {Record<string, string>} */
  typed = {};
  /** The codes of gift cards. @type {string[]} */
  cards = [];
  /** @type {import("./member.js").Member | undefined} */
  member;
  #name;

  /** @param {string} showID */
  constructor(showID) {
    this.#name = `usher.order.${showID}${memorySuffix}`;
    Object.assign(this, JSON.parse(sessionStorage.getItem(this.#name) ?? "{}"));
  }

  get seats() {
    return this.lines.map(({ seat }) => seat);
  }

  save() {
    sessionStorage.setItem(this.#name, JSON.stringify(this));
  }

  clear() {
    this.lines = [];
    this.typed = {};
    this.cards = [];
    this.member = undefined;
    sessionStorage.removeItem(this.#name);
  }

  /**
   * Moves the party to these seats. A new seat takes over a line that has none, with its type, and lines left over go.
   * @param {string[]} seats
   * @param {string} type of any further ticket
   * @param {Line[]} [waiting] lines that stay until they have a seat
   */
  seat(seats, type, waiting = []) {
    const added = seats.filter((seat) => !this.seats.includes(seat));
    this.lines = this.lines.flatMap((line) => {
      if (seats.includes(line.seat)) return line;
      const seat = added.shift();
      return seat ? { ...line, seat } : waiting.filter((other) => other === line);
    });
    for (const seat of added) this.lines.push({ seat, type: spareType(this.lines) ?? type });
  }
}
