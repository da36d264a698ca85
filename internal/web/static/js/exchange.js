// The tickets that the page's new ones replace, if its address names any.
import { money, nameOf, t } from "./i18n.js";
import { placeIDs } from "./places.js";
import { isPlace } from "./seats.js";
import { dataOf } from "./ui.js";

/**
 * @typedef {{seat: string, type: string}} Line
 * @typedef {{value: number, refund: number, fee: number, must_accept_fee: boolean, in_person?: Record<string, number>}} Exchange a quote's
 */

/** @type {{booking_id: string, same_show: boolean, items: Line[]} | undefined} */
const old = document.querySelector("#replacing") ? dataOf("#replacing") : undefined;
const oldSeats = old?.items.map(({ seat }) => seat) ?? [];

/** The member of a quote or a booking. */
export const replaces = old && { booking_id: old.booking_id, seats: oldSeats };

/** Keeps the choice for an exchange apart from that for a purchase. */
export const memorySuffix = old ? `:${old.booking_id}:${oldSeats}` : "";

/**
 * The choice that an exchange starts from: the same seats, or as many places.
 * @param {boolean} unreserved
 * @returns {Line[]}
 */
export function firstLines(unreserved) {
  const seats = unreserved ? placeIDs(oldSeats.length) : old?.same_show ? oldSeats.filter((seat) => !isPlace(seat)) : [];
  return seats.map((seat, i) => ({ seat, type: String(old?.items[i].type) }));
}

/**
 * The type of an old ticket that none of the lines has taken over.
 * @param {{type?: string}[]} lines
 */
export function spareType(lines) {
  const count = (/** @type {{type?: string}[]} */ among, /** @type {string} */ type) => among.filter((line) => line.type === type).length;
  return old?.items.find(({ type }) => count(old.items, type) > count(lines, type))?.type;
}

/**
 * The seats that are taken, for someone who gives theirs up.
 * @template {{sold: string[]}} T
 * @param {T} taken
 * @returns {T}
 */
export const takenByOthers = (taken) => (old?.same_show ? { ...taken, sold: taken.sold.filter((seat) => !oldSeats.includes(seat)) } : taken);

/** Tells a cashier what to give back, by tender. @param {import("./quote.js").Quote | undefined} quote */
export function payOutOf(quote) {
  const parts = Object.entries(quote?.exchange?.in_person ?? {}).map(([tender, amount]) => `${nameOf("staff.tender", tender)} ${money(amount, String(quote?.currency))}`);
  return parts.length ? t("exchange.pay_out", { parts: parts.join(" · ") }) : "";
}
