// Choosing seats: the live map, the best seats, the basket, and what changes under the buyer's hands.
import { bestSeats, drawbacksOf, explainLoss } from "./advice.js";
import { Problem } from "./api.js";
import { Basket } from "./basket.js";
import { tellChanges } from "./changes.js";
import { Checkout } from "./checkout.js";
import { takenByOthers } from "./exchange.js";
import { money, nameOf, t } from "./i18n.js";
import { watchShow } from "./live.js";
import { listedFor } from "./points.js";
import { SeatMap } from "./seatmap.js";
import { className, seatName, seatNames } from "./seats.js";
import { figure, showRunningTotal } from "./sums.js";
import { dataOf, el, find, on, onClick, refreshParts } from "./ui.js";

/** @type {() => {show: import("./live.js").Show, version: string, plan: import("./seatmap.js").Plan, max: number, member: boolean}} */
const facts = () => dataOf("#facts");
let { show, plan, member } = facts();
/** @type {Partial<import("./live.js").Taken>} */
let taken = {};
let map = drawMap();
let booked = false;

const basket = new Basket(show, drawBasket);
const checkout = new Checkout(show, basket, {
  booked(id) {
    booked = true;
    basket.forget();
    location.assign(`/bookings/${id}`);
  },
  refused,
});

/**
 * The list price of the default ticket type, which comes first.
 * @param {string} kind
 * @param {string} [category]
 */
function listPrice(kind, category) {
  /** @type {{kind: string, category?: string, price: number, member_price?: number}[]} */
  const prices = show.prices;
  const listed = prices.find((one) => one.kind === kind && one.category === category);
  const price = money(listed ? listedFor(listed, member) : 0, show.currency);
  return kind === "couple" ? t("show.each", { price }) : price;
}

function drawMap() {
  find("#wheelchair").hidden = !plan.seats.some((seat) => seat.kind === "wheelchair");
  const container = el("div", { id: "map", "data-live": find("#map").dataset.live });
  find("#map").replaceWith(container);
  return new SeatMap(container, plan, { max: facts().max, price: listPrice, onChange: () => choose() });
}

function drawBasket() {
  const { lines, lost } = basket.choice;
  const { quote, problem } = basket.quoter;
  const currency = quote?.currency ?? show.currency;
  find("#hint").hidden = lines.length > 0;
  find("#continue", HTMLButtonElement).disabled = lines.length === 0 || lost.length > 0;
  // A quote must not take the focus from a seat's button, so they are made only for a new choice.
  const chosen = find("#chosen");
  if (chosen.dataset.seats !== basket.seats.join()) {
    chosen.dataset.seats = basket.seats.join();
    chosen.replaceChildren(...basket.seats.map((seat) => el("li", {}, el("button", { "data-drop": seat }))));
  }
  for (const [i, { seat, type }] of lines.entries()) {
    const item = quote?.items.find((quoted) => quoted.seat === seat);
    const about = [className(map.seat(seat) ?? { kind: "standard" }), type && nameOf("ticket_type", type)].filter(Boolean).join(" · ");
    chosen.children[i].firstElementChild?.replaceChildren(
      el("small", { class: "unseen" }, t("show.drop")), " ", el("b", {}, seatName(seat)), " ",
      el("span", { class: "soft" }, about), " ", el("span", {}, figure(item && item.price + item.discount, currency)));
  }
  showRunningTotal(find("#running"), lines.length, quote, currency);
  find("#unpriced").textContent = (problem ?? basket.codeProblem)?.message ?? "";
  checkout.drawFigures();
}

/** Takes the buyer's choice from the map, and drops news of an earlier one. @param {string[]} [seats] replaces it */
function choose(seats) {
  if (seats) map.choose(seats);
  basket.choose(map.chosen);
  find("#news").replaceChildren();
  if (basket.lostSeats.length) offerOthers();
}

/** @param {(Node | string)[]} words */
function tell(...words) {
  const notice = el("div", { class: "notice warn stack tight" }, el("p", {}, ...words));
  find("#news").replaceChildren(notice);
  return notice;
}

/** @param {Problem} problem */
function refused(problem) {
  if (problem.code === "seats_taken") lose(problem.seats);
  else tell(problem.message);
}

/** The buyer can't go on with fewer seats until they have said so. @param {string[]} seats */
function lose(seats) {
  checkout.close();
  basket.lose(seats);
  map.choose(basket.seats);
  offerOthers();
}

/** Says what became of the lost seats, and offers the nearest free ones. */
async function offerOthers() {
  const { seats: kept, lostSeats: lost } = basket;
  const { words, toReplace } = await explainLoss(show.id, lost, (seat) => !map.seat(seat) || map.stateOf(seat) === "blocked");
  if ([kept, lost].join("/") !== [basket.seats, basket.lostSeats].join("/")) return;
  const notice = tell(...words, kept.length ? t("show.kept", { seats: seatNames(kept) }) : "");
  const inHall = (/** @type {string[]} */ seats) => seats.filter((seat) => map.seat(seat)).join();
  const other = toReplace.length && await bestSeats(show.id, {
    count: toReplace.length,
    wheelchair: toReplace.filter((seat) => map.seat(seat)?.kind === "wheelchair").length,
    near: inHall(kept.length ? kept : lost),
    exclude: inHall([...kept, ...lost]),
  }).catch(() => null);
  if (other) {
    if (drawbacksOf(other)) notice.append(el("p", {}, drawbacksOf(other)));
    notice.append(el("button", { class: "primary small", "data-take": other.seats.join() }, t("show.take", { seats: seatNames(other.seats) })));
  }
  if (kept.length) notice.append(el("button", { class: "small", id: "make-do" }, t("show.make_do", { seats: seatNames(kept) })));
}

/** Puts the basket on the map. What the map won't take is lost. */
function placeBasket() {
  map.setTaken(taken);
  map.choose(basket.seats);
  const gone = basket.seats.filter((seat) => !map.chosen.includes(seat));
  if (gone.length || basket.lostSeats.length) lose(gone);
  else basket.price();
}

onClick("[data-best]", async (button) => {
  const wheelchair = Number(find("#wheelchair input", HTMLInputElement).checked);
  const best = await bestSeats(show.id, { count: Number(button.dataset.best), wheelchair });
  choose(best.seats);
  // Naming the size of the party settles any seats that were lost.
  if (basket.lostSeats.length) choose();
  if (drawbacksOf(best)) tell(drawbacksOf(best));
});

onClick("[data-take]", async (button) => {
  const offered = String(button.dataset.take).split(",");
  const gone = offered.filter((seat) => map.stateOf(seat) !== "free");
  if (gone.length) {
    await offerOthers();
    /** @type {HTMLElement | null} */ (document.querySelector("[data-take]"))?.focus();
    throw new Problem({ status: 409, code: "seats_taken", seats: gone });
  }
  choose([...map.chosen, ...offered]);
  find("#continue").focus();
});

on("click", "#make-do", () => {
  choose();
  find("#continue").focus();
});

on("click", "[data-drop]", ({ dataset: { drop = "" } }) => {
  choose(map.chosen.filter((id) => id !== drop && id !== map.seat(drop)?.partner));
  find(map.chosen.length ? "#continue" : '.seat[tabindex="0"]').focus({ preventScroll: true });
});

on("click", "#continue", () => checkout.open());

placeBasket();

// The show may have changed while the buyer was signing in.
const seen = sessionStorage.getItem(`show:${show.id}`);
if (seen && basket.seats.length + basket.lostSeats.length) tellChanges(JSON.parse(seen), show);
addEventListener("pagehide", () => sessionStorage.setItem(`show:${show.id}`, JSON.stringify(show)));

checkout.resume();

checkout.attempts.watch(show.id, (now) => {
  taken = takenByOthers(now);
  const lost = map.setTaken(taken);
  if (lost.length) lose(lost);
  else if (plan.seats.some((seat) => map.stateOf(seat.id) === "free")) document.querySelector("[data-full]")?.remove();
  else if (!basket.lostSeats.length) tell(t("show.full")).dataset.full = "";
  find("#map").dataset.live = "";
});

watchShow(show.id, async (now) => {
  if (booked) return;
  if (now?.sales !== "open" || now.unreserved) return location.reload();
  const before = { show, plan };
  await refreshParts();
  ({ show, plan, member } = facts());
  tellChanges(before.show, show);
  checkout.follow(show);
  const hall = (/** @type {typeof before} */ { show, plan }) => JSON.stringify([plan, show.prices, show.currency]);
  if (hall(before) === hall({ show, plan })) return;
  map = drawMap();
  placeBasket();
}, facts().version);
