// A sale at the counter: seats, ticket types, the tender. The page stays open for the next customer.
import { drawbacksOf } from "../advice.js";
import { api, Problem } from "../api.js";
import { changesTo } from "../changes.js";
import { firstLines, payOutOf, replaces, takenByOthers } from "../exchange.js";
import { CardField, refusedCard } from "../gift-cards.js";
import { companyInputs, companyOf, foldCompany } from "../company.js";
import { money, nameOf, t } from "../i18n.js";
import { watchSeats, watchShow } from "../live.js";
import { itemOf, PlaceCount, placeIDs, ticketsOf } from "../places.js";
import { outdatesQuote, proofsOf, Quoter, setPriceOf } from "../quote.js";
import { SeatMap } from "../seatmap.js";
import { seatName, seatNames } from "../seats.js";
import { showBill } from "../sums.js";
import { minorUnits } from "../typed.js";
import { dataOf, el, find, on, onClick, onSubmit, showProblem } from "../ui.js";
import "./counter-keys.js";
import { explaining, reword } from "./forms.js";
import { showSale } from "./last-sale.js";
import { MemberField, memberOf } from "./member.js";
import { Order } from "./order.js";
import { Till } from "./till.js";

/** @typedef {import("../live.js").Show & {counter_sales: string, counter_prices?: import("../live.js").Show["prices"]}} Show */

const mostSeats = 10;
const form = find("#sale", HTMLFormElement);
const inputs = ["promo_code", "method", "given", ...companyInputs];
const input = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
const typed = (/** @type {string} */ name) => input(name).value.trim();

/** @type {(show: Show) => Show} */
const withCounterPrices = (show) => ({ ...show, prices: show.counter_prices ?? show.prices });

let show = withCounterPrices(dataOf("#sale"));
const path = `/v1/shows/${encodeURIComponent(show.id)}`;
const types = [...new Set(show.prices.map(({ type }) => type))];
/** @param {string} type */
function typeName(type) {
  const name = nameOf("ticket_type", type);
  return show.prices.some((price) => price.type === type && price.members_only) ? t("members.only", { type: name }) : name;
}
/** @type {(kind: string, category?: string) => string} */
const priceOf = (kind, category) => money(show.prices.find((/** @type {{kind: string, category?: string}} */ price) => price.kind === kind && price.category === category)?.price ?? 0, show.currency);
const map = show.unreserved ? new PlaceCount(find("#map")) : new SeatMap(find("#map"), dataOf("#map"), { max: mostSeats, roomy: true, price: priceOf, onChange: pick });
const order = new Order(show.id);
if (!order.lines.length) order.lines = firstLines(Boolean(show.unreserved));
const quoter = new Quoter(quoted);
const cardField = new CardField(setCards);
const memberField = new MemberField(setMember);
const till = new Till(String(form.dataset.cashier), () => say("#finding-out", t("counter.finding_out")));

/** Whether the best seats that were last asked for have come, and together. */
let seated = Promise.resolve(true);
/** Counts the cashier's choices of seats, so that a late answer overrules no later one. */
let choices = 0;

const lostLines = () => order.lines.filter(({ seat }) => !map.seat(seat) || map.stateOf(seat) !== "free");
const selection = () => ({
  show_id: show.id,
  ...ticketsOf(order.lines),
  replaces: replaces && { ...replaces, handed_over: true, accept_fee: quoter.quote?.exchange?.must_accept_fee },
  promo_code: typed("promo_code") || undefined,
  gift_cards: order.cards.length ? order.cards : undefined,
  ...memberOf(order.member),
});
/** What is paid of a quoted amount. @param {number | undefined} amount */
const paid = (amount) => (amount && typed("method") === "complimentary" ? 0 : amount);

const roundsCash = () => "rounds" in form.dataset && typed("method") === "cash";

/** The change for the cash given, if any is typed. */
function change() {
  if (!quoter.quote || typed("method") !== "cash" || !typed("given")) return undefined;
  return minorUnits(typed("given"), show.currency, "given") - quoter.quote.amount_due;
}

/**
 * Fills a notice, or with no text hides it.
 * @param {string} selector
 * @param {string} text
 */
function say(selector, text) {
  if (find(selector).textContent !== text) find(selector).textContent = text;
  find(selector).hidden = !text;
}

function drawLines() {
  find("#lines").replaceChildren(...order.lines.map(({ seat, type }) =>
    el("li", { "data-line": seat },
      el("label", {}, el("b", {}, seatName(seat)), el("select", { name: `ticket_types.${seat}` },
        ...[...new Set([...types, type])].map((value) => el("option", { value, selected: value === type }, typeName(value))))),
      el("span", { class: "number" }))));
  find("#no-seats").hidden = order.lines.length > 0;
  find("#clear").hidden = order.lines.length === 0 && !order.member;
  say("#split", "");
  drawLosses();
  quote();
}

function drawLosses() {
  const lost = lostLines().map(({ seat }) => seat);
  if (map.chosen.length + lost.length !== order.lines.length || map.chosen.some((seat) => !order.seats.includes(seat))) map.choose(order.seats);
  for (const line of find("#lines").children) line.classList.toggle("lost", lost.includes(String(line.getAttribute("data-line"))));
  find("#lost").hidden = !lost.length;
  say("#lost p", lost.length ? t("counter.lost", { seats: seatNames(lost) }) : "");
  drawFigures();
}

function drawFigures() {
  const { quote: offer, pending, problem } = quoter;
  const write = (/** @type {number | undefined} */ amount) => (amount === undefined || amount < 0 ? (pending ? "…" : "—") : money(amount, show.currency));
  for (const line of find("#lines").children) {
    find(".number", HTMLElement, line).textContent = write(paid(setPriceOf(itemOf(offer, order.lines, String(line.getAttribute("data-line"))))));
  }
  find("#sell", HTMLButtonElement).disabled = show.counter_sales !== "open" || lostLines().length > 0;
  find("#cash").hidden = typed("method") !== "cash";
  find("#total").textContent = write(paid(offer?.amount_due));
  showBill(find("#sums"), offer, show.currency);
  // A total alone is the large figure already.
  find("#sums").hidden = find("#sums").children.length === 1 || typed("method") === "complimentary";
  say("#proofs", proofsOf(offer) && t("proof.ask", { proof: proofsOf(offer) }));
  say("#pay-out", payOutOf(quoter.quote));
  say("#no-quote", problem && !lostLines().length ? reword(problem).message : "");
  try {
    find("#change").textContent = write(change());
  } catch {
    // Half-typed cash is explained if the sale is made with it.
    find("#change").textContent = write(undefined);
  }
}

/**
 * @param {string[]} codes
 * @param {import("../gift-cards.js").Refusal} [refusal] of a card that is no longer among them
 */
function setCards(codes, refusal) {
  order.cards = codes;
  cardField.draw(codes, refusal);
  quote();
}

/** @param {Order["member"]} member */
function setMember(member) {
  order.member = member;
  memberField.draw(member);
  drawLines();
}

function quoted() {
  const refusal = refusedCard(order.cards, quoter.problem);
  if (refusal) setCards(order.cards.filter((code) => code !== refusal.code), refusal);
  else drawFigures();
}

function quote() {
  order.save();
  showProblem(form);
  return quoter.ask(order.lines.length ? { ...selection(), channel: "counter", tender: roundsCash() ? "cash" : undefined } : undefined);
}

/** @param {string[]} chosen on the map */
function pick(chosen) {
  choices++;
  seated = Promise.resolve(true);
  order.seat(chosen, types[0], lostLines());
  drawLines();
}

/**
 * Gives the party the best seats.
 * @param {Record<string, string>} wish
 */
function seatBest(wish) {
  if (show.unreserved) {
    order.seat(placeIDs(Number(wish.count)), types[0]);
    return drawLines();
  }
  const choice = ++choices;
  const finding = api("GET", `${path}/best-seats?${new URLSearchParams(wish)}`, undefined, { limit: 10_000 }).then((best) => {
    if (choice !== choices) return false;
    order.seat(best.seats, types[0]);
    drawLines();
    say("#split", drawbacksOf(best));
    return !drawbacksOf(best);
  });
  const outcome = finding.catch(() => false);
  seated = outcome;
  // Once the answer is on the screen, Sell means what it shows.
  outcome.then(() => {
    if (seated === outcome) seated = Promise.resolve(true);
  });
  return finding;
}

function nextCustomer() {
  choices++;
  order.clear();
  form.reset();
  foldCompany(form);
  cardField.clear();
  memberField.draw(undefined);
  drawLines();
  find("#party").focus();
}

/** Keeps the order as it was sent until the sale has a verdict. @param {Promise<import("./till.js").Sale>} selling */
async function follow(selling) {
  const desk = find("#desk");
  desk.inert = true;
  const sale = await selling.finally(() => {
    desk.inert = false;
    say("#finding-out", "");
    drawLosses();
    find("#party").focus({ preventScroll: true });
  });
  if (replaces && sale.booking.replaces) {
    // The next customer exchanges nothing, and the till shows the last sale on any page.
    sessionStorage.setItem("usher.changes", payOutOf(quoter.quote));
    order.clear();
    return location.replace(location.pathname);
  }
  showSale(sale);
  say("#changes", "");
  if (sale.booking.show_id === show.id) nextCustomer();
  else new Order(sale.booking.show_id).clear();
  find("#sold").scrollIntoView({ block: "nearest" });
}

async function sell() {
  if (till.attempt) return follow(till.resume(till.attempt));
  // A gift card or a member that was only typed changes what is due, which the cashier must see first.
  if (cardField.addTyped() || (await memberField.findTyped())) return;
  const { cards, member } = order;
  // A quick cashier presses Enter before the seats or the price have come.
  if (!(await seated) || !order.lines.length) return;
  const choice = choices;
  const offer = (await quoter.settled()) ?? (await quote());
  if (!offer || choice !== choices || cards !== order.cards || member !== order.member || lostLines().length || till.attempt) return;
  const back = change() ?? 0;
  if (back < 0) throw new Problem({ status: 422, code: "too_little_cash", field: "given" });
  try {
    await follow(till.sell({ ...selection(), company: companyOf(typed), expected_total: paid(offer.total), expected_amount_due: offer.covered_by && paid(offer.amount_due), payment: { provider: "counter", method: typed("method") } }, back));
  } catch (error) {
    if (error instanceof Problem && outdatesQuote(error)) await quoter.again();
    throw error;
  }
}

watchSeats(show.id, (taken) => {
  map.setTaken(takenByOthers(taken));
  // The seats of a sale under way may be its own.
  if (!till.attempt) drawLosses();
});

watchShow(show.id, async (latest) => {
  if (!latest) return location.reload();
  const now = withCounterPrices(/** @type {Show} */ (latest));
  const repriced = JSON.stringify(now.prices) !== JSON.stringify(show.prices);
  const changes = changesTo(show, now);
  const plan = await api("GET", `/v1/screens/${encodeURIComponent(now.screen_id)}`, undefined, { limit: 10_000 });
  // The server draws the heading, the plan and its prices. The order and the till outlive the reload.
  if (changes.length || repriced || now.unreserved !== show.unreserved || JSON.stringify(plan.seats) !== JSON.stringify(dataOf("#map").seats)) {
    sessionStorage.setItem("usher.changes", changes.join(" "));
    return location.reload();
  }
  show = now;
  say("#sales", show.counter_sales === "open" ? "" : t(`show.sales_${show.counter_sales}`));
  drawFigures();
});

on("change", "#lines select", (select) => {
  const line = order.lines.find(({ seat }) => select.getAttribute("name") === `ticket_types.${seat}`);
  if (line) line.type = /** @type {HTMLSelectElement} */ (select).value;
  quote();
});
on("change", "#sale[data-rounds] [name=method]", quote);
// A half-typed code has no price, so there is no total until the cashier leaves its field.
on("input", "[name=promo_code]", () => (typed("promo_code") ? quoter.ask() : quote()));
on("focusout", "[name=promo_code]", () => quoter.quote || quoter.problem || quoter.pending || quote());
on("input", "#sale", () => {
  order.typed = Object.fromEntries(inputs.map((name) => [name, input(name).value]));
  order.save();
  drawFigures();
});

onClick("[data-best]", (button) => seatBest({ count: String(button.dataset.best) }));
onClick("#reseat", async () => {
  const seats = order.seats.filter((seat) => map.seat(seat));
  const wheelchair = seats.filter((seat) => map.seat(seat)?.kind === "wheelchair").length;
  await seatBest({ count: String(order.lines.length), wheelchair: String(wheelchair), ...(seats.length > 0 && { near: seats.join() }) });
  find("#sell").focus();
});
onClick("#drop", () => {
  order.seat(map.chosen, types[0]);
  drawLines();
  find("#sell").focus();
});
onClick("#clear", nextCustomer);
onSubmit("#sale", () => explaining(form, sell));

find("[data-currency-code]").textContent = show.currency;
say("#changes", sessionStorage.getItem("usher.changes") ?? "");
sessionStorage.removeItem("usher.changes");
for (const [name, value] of Object.entries(order.typed)) input(name).value = value;
foldCompany(form);
cardField.draw(order.cards);
memberField.draw(order.member);
drawLines();
if (till.last) showSale(till.last);
find("#party").focus({ preventScroll: true });
if (till.attempt) explaining(form, sell);
