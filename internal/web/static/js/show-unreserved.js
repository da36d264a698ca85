// Choosing how many tickets of each type, for a show without seat numbers.
import { Basket } from "./basket.js";
import { tellChanges } from "./changes.js";
import { Checkout } from "./checkout.js";
import { takenByOthers } from "./exchange.js";
import { money, nameOf, t } from "./i18n.js";
import { watchSeats, watchShow } from "./live.js";
import { PlaceCount, placeIDs } from "./places.js";
import { listedFor } from "./points.js";
import { isPlace } from "./seats.js";
import { showRunningTotal } from "./sums.js";
import { dataOf, el, find, on, refreshParts } from "./ui.js";

/** @type {() => {show: import("./live.js").Show, version: string, max: number, member: boolean}} */
const facts = () => dataOf("#facts");
let { show, max, member } = facts();
let booked = false;

const places = new PlaceCount(find("#map"));
const basket = new Basket(show, drawBasket);
const checkout = new Checkout(show, basket, {
  booked(id) {
    booked = true;
    basket.forget();
    location.assign(`/bookings/${id}`);
  },
  refused: (problem) => find("#news").replaceChildren(el("p", { class: "notice warn" }, problem.message)),
});

/** The type of each ticket. */
const chosenTypes = () => basket.choice.lines.map(({ type }) => type ?? show.prices[0].type);

/** @param {string[]} types */
function choose(types) {
  find("#news").replaceChildren();
  basket.replace(placeIDs(types.length).map((seat, i) => ({ seat, type: types[i] })));
}

/** A type that the cinema has withdrawn stays until the buyer has taken it out. */
function drawTypes() {
  find("#quantities").replaceChildren(...[...new Set([...show.prices.map(({ type }) => type), ...chosenTypes()])].map((type) => {
    const name = nameOf("ticket_type", type);
    const listed = show.prices.find((price) => price.type === type);
    const step = (/** @type {string} */ way, /** @type {string} */ sign) =>
      el("button", { type: "button", "data-step": way, "aria-label": t(`places.${way}`, { type: name }) }, sign);
    return el("li", { "data-type": type },
      el("span", {}, el("b", {}, name), " ", el("span", { class: "soft" }, listed ? money(listedFor(listed, member), show.currency) : "")),
      step("fewer", "−"), el("output", { class: "number", "aria-label": name }), step("more", "+"));
  }));
}

function drawBasket() {
  const types = chosenTypes();
  for (const row of find("#quantities").children) {
    const count = types.filter((type) => type === row.getAttribute("data-type")).length;
    const output = find("output", HTMLElement, row);
    if (output.textContent !== String(count)) output.textContent = String(count);
    // A disabled button would drop the focus at the last step.
    find("[data-step=fewer]", HTMLElement, row).ariaDisabled = String(count === 0);
    find("[data-step=more]", HTMLElement, row).ariaDisabled = String(types.length >= Math.min(max, places.free));
  }
  // The choice is never cut down for the buyer: the places that are gone may be their own, after a lost reply.
  const shortage = places.free === 0 ? t("show.full") : types.length > places.free && t("places.too_few", { count: places.free });
  find("#hint").hidden = types.length > 0;
  find("#continue", HTMLButtonElement).disabled = types.length === 0 || Boolean(shortage);
  find("#unpriced").textContent = shortage || ((basket.quoter.problem ?? basket.codeProblem)?.message ?? "");
  showRunningTotal(find("#running"), types.length, basket.quoter.quote, show.currency);
  checkout.drawFigures();
}

on("click", "[data-step]", (button) => {
  if (button.ariaDisabled === "true") return;
  const [types, type] = [chosenTypes(), String(button.parentElement?.dataset.type)];
  choose(button.dataset.step === "more" ? [...types, type] : types.filter((_, i) => i !== types.lastIndexOf(type)));
});

on("click", "#continue", () => checkout.open());

drawTypes();
// Seats that were chosen while the show had them become as many places.
if (basket.seats.every(isPlace)) basket.price();
else choose(chosenTypes());
checkout.resume();

watchSeats(show.id, (taken) => {
  if (booked) return;
  places.setTaken(takenByOthers(taken));
  drawBasket();
  find("#map").dataset.live = "";
});

watchShow(show.id, async (now) => {
  if (booked) return;
  if (now?.sales !== "open" || !now.unreserved) return location.reload();
  const before = show;
  await refreshParts();
  ({ show, max, member } = facts());
  tellChanges(before, show);
  checkout.follow(show);
  if (JSON.stringify([before.prices, before.currency]) === JSON.stringify([show.prices, show.currency])) return;
  drawTypes();
  basket.price();
}, facts().version);
