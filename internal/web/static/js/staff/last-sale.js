// The sale just made: its change, its tickets and its receipt, shown while the next customer is served.
import { Problem } from "../api.js";
import { money, nameOf, t } from "../i18n.js";
import { seatNames } from "../seats.js";
import { find, onClick } from "../ui.js";

const link = find("#sold a", HTMLAnchorElement);

/** @param {import("./till.js").Sale} sale */
export function showSale({ booking, change }) {
  const { id, reference, seats, total, currency, show, payment } = booking;
  find("#sold").hidden = false;
  find("#sold-for").textContent = [show.movie, seatNames(seats), payment && nameOf("staff.tender", payment.method), t("staff.counter.sold", { total: money(total, currency) })]
    .filter(Boolean).join(" · ");
  find("#sold b").textContent = change ? t("staff.counter.give_change", { amount: money(change, currency) }) : "";
  link.href = `/staff/bookings/${encodeURIComponent(id)}`;
  link.textContent = reference;
  find("#paper").replaceChildren();
}

const offline = () => Promise.reject(new Problem({ status: 0, code: "offline" }));

/**
 * A part of another page.
 * @param {string} path
 * @param {string} selector
 */
async function fetchPart(path, selector) {
  const html = await fetch(path, { redirect: "error", signal: AbortSignal.timeout(10_000) }).then((reply) => (reply.ok ? reply.text() : offline())).catch(offline);
  return find(selector, HTMLElement, new DOMParser().parseFromString(html, "text/html"));
}

onClick("#print-receipt", async () => {
  const receipts = await fetchPart(`${link.pathname.replace("/staff", "")}/receipts`, ".receipts");
  if (!receipts.children.length) throw new Problem({ status: 409, code: "no_receipt" });
  find("#paper").replaceChildren(receipts);
  print();
});

// The tickets come from the booking's page, so one that has been refunded since is not printed.
onClick("#print-sale", async () => {
  const tickets = await fetchPart(link.href, ".tickets");
  if (!tickets.children.length) throw new Problem({ status: 409, code: "no_tickets" });
  find("#paper").replaceChildren(tickets);
  await Promise.all([...tickets.querySelectorAll("img")].map((qr) => qr.decode())).catch(offline);
  print();
});
