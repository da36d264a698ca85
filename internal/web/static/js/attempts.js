// Tells seats that the visitor has booked, even if the reply was lost, from those that others took.
import { api } from "./api.js";
import { watchSeats } from "./live.js";

/** @typedef {import("./live.js").Taken} Taken */

export class Attempts {
  /** @type {{seats: string[], booked: (id: string) => void}} */
  #last = { seats: [], booked() {} };
  /** Whether the last attempt worked, or undefined if that is unknown. @type {Promise<boolean | undefined>} */
  #worked = Promise.resolve(false);

  /**
   * Calls booked when the reply, or later the map, shows that the seats are the visitor's. Throws the refusal.
   * @param {string[]} seats
   * @param {Promise<{id: string}>} reply
   * @param {(id: string) => void} booked
   */
  async follow(seats, reply, booked) {
    this.#last = { seats, booked };
    this.#worked = reply.then(() => true, (error) => (error.inDoubt ? undefined : false));
    booked((await reply).id);
  }

  /**
   * Is watchSeats, but holds the map back while it may show the visitor's own booking.
   * @param {string} showID
   * @param {(taken: Taken) => void} changed
   */
  watch(showID, changed) {
    let latest = 0;
    watchSeats(showID, async (taken) => {
      const turn = ++latest;
      const { seats, booked } = this.#last;
      if (seats.some((seat) => taken.held.includes(seat) || taken.sold.includes(seat))) {
        this.#worked = this.#worked.then(async (worked) => {
          if (worked !== undefined) return worked;
          const id = await ownBooking(showID, seats);
          if (id) booked(id);
          return Boolean(id);
        });
      }
      if (!(await this.#worked) && turn === latest) changed(taken);
    });
  }
}

/**
 * The id of the visitor's booking of just these seats, if they have one.
 * @param {string} showID
 * @param {string[]} seats
 * @returns {Promise<string | undefined>}
 */
async function ownBooking(showID, seats) {
  /** @type {{items: {id: string, seats: string[], ended_reason: string | null}[]} | null} */
  const own = await api("GET", `/v1/bookings?limit=10&show_id=${encodeURIComponent(showID)}`).catch((error) => (error.passing ? null : { items: [] }));
  if (own) return own.items.find((b) => !b.ended_reason && b.seats.length === seats.length && seats.every((seat) => b.seats.includes(seat)))?.id;
  await new Promise((resolve) => setTimeout(resolve, 3000 + Math.random() * 4000));
  return ownBooking(showID, seats);
}
