// A group at the counter: seats by the row, tickets by the number, and then a sale or a reservation.
import { Problem } from "../api.js";
import { companyOf } from "../company.js";
import { money, nameOf, t } from "../i18n.js";
import { watchSeats } from "../live.js";
import { PlaceCount } from "../places.js";
import { Quoter } from "../quote.js";
import { SeatMap } from "../seatmap.js";
import { seatNames } from "../seats.js";
import { dataOf, el, find, on, onClick, onSubmit, toast } from "../ui.js";
import { explaining, reword } from "./forms.js";
import { Till } from "./till.js";

const form = find("#group", HTMLFormElement);
const input = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
const typed = (/** @type {string} */ name) => input(name).value.trim() || undefined;

/** @type {import("../live.js").Show & {counter_prices?: {type: string}[]}} */
const show = dataOf("#group");
/** @type {import("../seatmap.js").Plan} */
const plan = dataOf("#map");
const types = [...new Set((show.counter_prices ?? show.prices).map(({ type }) => type))];
const map = show.unreserved ? new PlaceCount(find("#map")) : new SeatMap(find("#map"), plan, { onChange: quote });
const quoter = new Quoter(draw);
const till = new Till(`${form.dataset.cashier}.group`, () => find("#finding-out").removeAttribute("hidden"));

/** The plan's seats by the name of their row. @type {Map<string, {id: string}[]>} */
const rows = new Map();
for (const seat of show.unreserved ? [] : plan.seats) {
  const name = [seat.section, seat.row].filter(Boolean).join(" ");
  rows.set(name, [...(rows.get(name) ?? []), seat]);
}
const freeIn = (/** @type {{id: string}[]} */ seats) => seats.map(({ id }) => id).filter((id) => map.stateOf(id) === "free");

const counter = (/** @type {string} */ type) => input(`count.${type}`);
const countOf = (/** @type {string} */ type) => Math.max(0, Math.trunc(Number(counter(type).value)));
const others = () => types.slice(1).reduce((sum, type) => sum + countOf(type), 0);
const size = () => (show.unreserved ? countOf(types[0]) + others() : map.chosen.length);

/** Reserved seats get the types in turn, and the first type takes all that are left. */
function selection() {
  const asked = { show_id: show.id, promo_code: typed("promo_code") };
  if (show.unreserved) return { ...asked, quantities: Object.fromEntries(types.map((type) => [type, countOf(type)])) };
  const seats = map.chosen;
  const inTurn = types.slice(1).flatMap((type) => Array(countOf(type)).fill(type));
  return { ...asked, seats, ticket_types: Object.fromEntries(inTurn.map((type, i) => [seats[i], type])) };
}

function quote() {
  if (!show.unreserved) counter(types[0]).value = String(Math.max(0, size() - others()));
  const tender = typed("method") === "cash" ? "cash" : undefined;
  return quoter.ask(size() && others() <= size() ? { ...selection(), channel: "counter", tender } : undefined);
}

const total = () => (quoter.quote && typed("method") === "complimentary" ? 0 : quoter.quote?.total);

function draw() {
  const [chosen, amount, later] = [new Set(map.chosen), total(), !typed("method")];
  for (const button of find("#rows").querySelectorAll("[data-whole-row]")) {
    const free = freeIn(rows.get(String(button.textContent)) ?? []);
    button.toggleAttribute("disabled", !free.length);
    button.ariaPressed = String(free.length > 0 && free.every((id) => chosen.has(id)));
    button.classList.toggle("primary", button.ariaPressed === "true");
  }
  find("#chosen").textContent = t("staff.groups.chosen", { count: size() });
  find("#total").textContent = amount === undefined ? (quoter.pending ? "…" : "—") : money(amount, show.currency);
  const refusal = others() > size() ? t("staff.groups.too_many") : quoter.problem && reword(quoter.problem).message;
  Object.assign(find("#no-quote"), { textContent: refusal ?? "", hidden: !refusal });
  Object.assign(find("#later"), { hidden: !later, disabled: !later });
  Object.assign(find("#book"), { textContent: t(later ? "staff.groups.reserve" : "staff.groups.sell"), disabled: amount === undefined && !till.attempt });
}

/** @param {string[]} seats */
function choose(seats) {
  map.choose(seats);
  quote();
}

/** Keeps the order as it was sent until it has a verdict. @param {Promise<import("./till.js").Sale>} booking */
async function follow(booking) {
  find("#desk").inert = true;
  try {
    location.assign(`/staff/bookings/${encodeURIComponent((await booking).booking.id)}`);
  } catch (error) {
    find("#desk").inert = false;
    find("#finding-out").hidden = true;
    if (error instanceof Problem) {
      // The form has no nesting.
      error.field = error.field?.replace("contact.", "");
      dropLost();
      quoter.again();
    }
    throw error;
  }
}

function book() {
  if (till.attempt) return follow(till.resume(till.attempt));
  const method = typed("method");
  const paying = method ? { payment: { provider: "counter", method } } : { pay_by: typed("pay_by"), organiser: typed("organiser") };
  const contact = { email: typed("email"), phone: typed("phone") };
  return follow(till.sell({ ...selection(), ...paying, expected_total: total(), contact, company: companyOf(typed) }, 0));
}

/** What the cashier had chosen when the map last changed. @type {string[]} */
let wanted = [];

function dropLost() {
  const lost = wanted.filter((id) => map.stateOf(id) !== "free");
  if (!lost.length) return draw();
  toast(t("staff.groups.lost", { seats: seatNames(lost) }), "warn");
  choose(wanted);
  wanted = [];
}

find("#rows").append(...[...rows.keys()].map((name) => el("button", { class: "small", "data-whole-row": "" }, name)));
find("#types").append(...types.map((type, i) => el("label", {}, nameOf("ticket_type", type),
  el("input", { name: `count.${type}`, type: "number", min: "0", max: "5000", placeholder: "0", readonly: i === 0 && !show.unreserved }))));

on("click", "[data-whole-row]", (button) => {
  const row = freeIn(rows.get(String(button.textContent)) ?? []);
  choose(button.ariaPressed === "true" ? map.chosen.filter((id) => !row.includes(id)) : [...map.chosen, ...row]);
});
onClick("#whole-hall", () => {
  if (map instanceof PlaceCount) counter(types[0]).value = String(Math.min(map.free, show.seats_total) - others());
  choose(show.unreserved ? [] : freeIn(plan.seats));
});
onClick("#no-seats", () => {
  for (const type of types) counter(type).value = "";
  choose([]);
});
on("input", "#types input, [name=method]", quote);
on("change", "[name=promo_code]", quote);
onSubmit("#group", () => explaining(form, book));

watchSeats(show.id, (taken) => {
  // The seats of a booking under way may be its own.
  const underWay = find("#desk").inert;
  if (!underWay || !wanted.length) wanted = map.chosen;
  map.setTaken(taken);
  if (!underWay) dropLost();
});
draw();
if (till.attempt) explaining(form, book);
