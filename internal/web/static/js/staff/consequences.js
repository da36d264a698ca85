// Whom an edit affects: said before it is made, and listed afterwards.
import { Problem } from "../api.js";
import { money, t, whenThere } from "../i18n.js";
import { seatNames } from "../seats.js";
import { answerOf, el } from "../ui.js";

/**
 * @typedef {{id: string, reference: string, status: string, movie: string, starts_at: string, seats: string[]}} Booking
 * @typedef {object} Consequence
 * @property {string} kind
 * @property {string} [old]
 * @property {string} [new]
 * @property {number} shows
 * @property {number} booking_count
 * @property {Booking[]} [bookings]
 * @property {string[]} [seats]
 * @property {{of: string, name?: string, amount: number}[]} [amounts]
 */

/** A list of more bookings than this starts folded. */
const shortList = 5;

/**
 * Makes a write, and asks the person first if it turns out to have consequences. Resolves to undefined if they decline.
 * @param {(accept: string) => Promise<any>} write sends its argument as Accept-Consequences
 * @param {string} [accept]
 * @returns {Promise<any>}
 */
export async function withConsent(write, accept = "none") {
  try {
    return await write(accept);
  } catch (error) {
    if (!(error instanceof Problem) || error.code !== "has_consequences") throw error;
    /** @type {Consequence[]} */
    const found = error.body.consequences;
    const buttons = [el("button", { autofocus: true }, t("frame.go_back")), el("button", { class: "primary", value: "yes" }, t("consequence.accept"))];
    const agreed = await present("before", found, t("consequence.will_tell"), buttons);
    return agreed ? withConsent(write, found.map(({ kind }) => kind).join(", ")) : undefined;
  }
}

/** Lists whom a write has affected, if anyone. @param {{consequences?: Consequence[]} | null} reply */
export function listAffected(reply) {
  if (reply?.consequences) present("after", reply.consequences, t("consequence.told"), [el("button", { class: "primary", autofocus: true }, t("consequence.close"))]);
}

/**
 * @param {"before" | "after"} moment
 * @param {Consequence[]} consequences
 * @param {string} aboutBuyers
 * @param {HTMLElement[]} buttons
 * @returns {Promise<boolean>} whether the person agreed
 */
function present(moment, consequences, aboutBuyers, buttons) {
  const title = t(`consequence.${moment}`);
  const buyersAreTold = consequences.some((c) => c.booking_count && c.kind !== "show_played");
  const dialog = el("dialog", { id: `consequences-${moment}`, class: "wide", "aria-label": title },
    el("form", { method: "dialog", class: "stack" },
      el("h2", {}, title),
      ...consequences.map(describe),
      buyersAreTold ? el("p", { class: "soft" }, aboutBuyers) : "",
      el("div", { class: "actions" }, ...buttons)));
  return answerOf(dialog);
}

/** @param {Consequence} consequence */
function describe({ kind, old = t("consequence.unstated"), new: now = t("consequence.unstated"), shows, booking_count: count, bookings = [], seats = [], amounts = [] }) {
  const [from, to] = kind === "show_delayed" ? [old, now].map(whenThere) : [old, now];
  return el("section", { class: "stack tight" },
    el("p", { class: "notice warn" }, t(`consequence.kind.${kind}`, { old: from, new: to, count: shows, seats: seatNames(seats) })),
    ...amounts.map(({ of, name = "", amount }) => el("p", {}, t(`consequence.amount.${of}`, { name, old: money(amount, old), new: money(amount, now) }))),
    count ? el("details", { open: count <= shortList },
      el("summary", {}, t("consequence.bookings", { count })),
      el("ul", { class: "list" }, ...bookings.map(bookingLine)),
      count > bookings.length ? el("p", { class: "soft" }, t("consequence.more", { count: count - bookings.length })) : "") : "");
}

/** @param {Booking} booking */
function bookingLine({ id, reference, status, movie, starts_at, seats }) {
  // Support, who alone may open any booking, has this page in its menu.
  const mayOpen = document.querySelector('.staff-nav a[href^="/staff/attention"]');
  const name = mayOpen ? el("a", { class: "mono", href: `/staff/bookings/${id}`, target: "_blank" }, reference) : el("b", { class: "mono" }, reference);
  const facts = [seatNames(seats), movie, whenThere(starts_at), status === "held" && t("consequence.unpaid")];
  return el("li", {}, name, el("span", { class: "soft small" }, facts.filter(Boolean).join(" · ")));
}
