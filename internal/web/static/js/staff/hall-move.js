// Moves a show to another screen, with seats or a refund for each party that doesn't fit there.
import { api, Problem } from "../api.js";
import { money, t } from "../i18n.js";
import { SeatMap } from "../seatmap.js";
import { seatNames } from "../seats.js";
import { ask, el, find, on, onSubmit, showProblem, toast } from "../ui.js";
import { listAffected } from "./consequences.js";
import { explaining, redraw } from "./forms.js";

/**
 * @typedef {object} Party
 * @property {string} booking_id
 * @property {string} reference
 * @property {string} status
 * @property {string} [organiser]
 * @property {string[]} seats
 * @property {number} refund
 * @property {number} wheelchairs
 * @property {string[]} [suggested]
 * @property {boolean} together
 * @typedef {{version: string, staying: number, taken: string[], blocked: string[], parties: Party[]}} Plan
 * @typedef {{party: Party, seats: string[], refund: boolean, byHand: boolean, row: HTMLElement}} Choice
 */

/** @type {Plan | undefined} */
let plan;
/** @type {Choice[]} */
let choices = [];
/** The party whose seats the map chooses. @type {Choice | undefined} */
let active;
/** @type {SeatMap} */
let map;
let readings = 0;

const theForm = () => find("#hall-move form", HTMLFormElement);
const screenID = () => find("select", HTMLSelectElement, theForm()).value;
const inMoney = (/** @type {number} */ amount) => money(amount, String(theForm().dataset.currency));
const isSettled = (/** @type {Choice} */ { party, seats, refund }) => refund || seats.length === party.seats.length;
/** @param {Choice} [choice] */
const seatsOfOthers = (choice) => choices.flatMap((other) => (other === choice ? [] : other.seats));

/** Reads the plan for the chosen screen. What was chosen by hand stays, where it still can. @param {Choice[]} [earlier] */
async function load(earlier = []) {
  const reading = ++readings;
  [plan, choices, active] = [undefined, [], undefined];
  find("#misfits").replaceChildren();
  paint();
  if (!screenID()) return;
  const [read, screen] = await Promise.all([
    api("GET", `/v1/shows/${theForm().dataset.show}/move?screen_id=${encodeURIComponent(screenID())}`),
    api("GET", `/v1/screens/${encodeURIComponent(screenID())}`),
  ]);
  if (reading !== readings) return;
  plan = /** @type {Plan} */ (read);
  map = new SeatMap(find("#move-map"), screen, { onChange: chooseSeats });
  choices = plan.parties.map((party) => {
    const same = earlier.find((was) => was.byHand && JSON.stringify([was.party.booking_id, was.party.seats, was.party.refund]) === JSON.stringify([party.booking_id, party.seats, party.refund]));
    return { seats: party.suggested ?? [], refund: false, byHand: false, ...same, party, row: el("li") };
  });
  const gone = new Set([...plan.taken, ...plan.blocked]);
  for (const choice of choices.toSorted((a, b) => Number(b.byHand) - Number(a.byHand))) {
    if (choice.seats.some((seat) => gone.has(seat))) choice.seats = [];
    for (const seat of choice.seats) gone.add(seat);
  }
  find("#misfits").replaceChildren(...choices.map(drawRow));
  paint();
}

/** @param {Choice} choice */
function drawRow(choice) {
  const { party, row } = choice;
  const unpaid = party.status === "held";
  const facts = [party.organiser, seatNames(party.seats), unpaid && t("consequence.unpaid"), party.wheelchairs && t("hall_move.wheelchairs", { count: party.wheelchairs })];
  const choose = el("button", { type: "button", class: "small" }, t("hall_move.choose"), el("span", { class: "unseen" }, ` ${party.reference}`));
  choose.addEventListener("click", () => {
    active = choice;
    paint();
    find("#move-seats").scrollIntoView({ block: "nearest" });
  });
  const refund = el("input", { type: "checkbox", checked: choice.refund });
  refund.addEventListener("change", () => {
    const others = seatsOfOthers(choice);
    const back = !refund.checked && party.suggested?.every((seat) => !others.includes(seat));
    Object.assign(choice, { refund: refund.checked, byHand: true, seats: back ? party.suggested : [] });
    if (active === choice) active = undefined;
    paint();
  });
  row.dataset.booking = party.booking_id;
  row.append(
    el("div", { class: "grow" }, el("b", { class: "mono" }, party.reference), el("p", { class: "soft small" }, facts.filter(Boolean).join(" · ")), el("p", { "data-outcome": true })),
    choose,
    theForm().hasAttribute("data-may-refund") ? el("label", { class: "check" }, refund, unpaid ? t("hall_move.release") : t("hall_move.refund", { amount: inMoney(party.refund) })) : "");
  return row;
}

/** @param {string[]} seats */
function chooseSeats(seats) {
  if (active) Object.assign(active, { seats, byHand: true });
  paintRows();
}

/** @param {Choice} choice */
function outcomeOf(choice) {
  const { party, seats, refund } = choice;
  if (refund) return [];
  if (!isSettled(choice)) return [el("span", { class: "badge bad" }, t("hall_move.unseated", { chosen: seats.length, wanted: party.seats.length }))];
  const warnings = [
    String(seats) === String(party.suggested) && !party.together && t("hall_move.apart"),
    seats.filter((seat) => map.seat(seat)?.kind === "wheelchair").length < party.wheelchairs && t("hall_move.no_wheelchair"),
  ];
  return [`→ ${seatNames(seats)} `, ...warnings.flatMap((text) => (text ? [el("span", { class: "badge warn" }, text)] : []))];
}

function paintRows() {
  for (const choice of choices) {
    find("[data-outcome]", HTMLElement, choice.row).replaceChildren(...outcomeOf(choice));
    find("button", HTMLButtonElement, choice.row).disabled = choice.refund;
  }
  find(".primary", HTMLButtonElement, theForm()).disabled = !plan || !choices.every(isSettled);
}

function paint() {
  const summary = find("#move-summary");
  summary.hidden = !plan;
  summary.textContent = choices.length ? t("hall_move.summary", { staying: plan?.staying ?? 0, misfits: choices.length }) : t("hall_move.all_fit");
  find("#move-seats").hidden = !active;
  if (plan && active) {
    find("#move-seats h3").textContent = t("hall_move.choosing", { reference: active.party.reference });
    map.setTaken({ sold: plan.taken, held: seatsOfOthers(active), blocked: plan.blocked });
    map.choose(active.seats);
  }
  paintRows();
}

on("click", "#open-hall-move", () => {
  theForm().reset();
  showProblem(theForm());
  load();
  find("#hall-move", HTMLDialogElement).showModal();
});

on("change", "#hall-move select", () => {
  showProblem(theForm());
  explaining(theForm(), load);
});

async function agreesToRefunds() {
  const refunded = choices.filter((choice) => choice.refund);
  const amount = inMoney(refunded.reduce((sum, { party }) => sum + party.refund, 0));
  return !refunded.length || ask({ title: t("hall_move.ask"), text: t("hall_move.ask_detail", { count: refunded.length, amount }), yes: t("hall_move.apply") });
}

onSubmit("#hall-move form", (_, form) => explaining(form, async () => {
  if (!plan || !(await agreesToRefunds())) return;
  const parties = choices.map(({ party, seats, refund }) => ({ booking_id: party.booking_id, ...(refund ? { refund } : { seats }) }));
  const move = { screen_id: screenID(), version: plan.version, parties };
  const show = await api("POST", `/v1/shows/${form.dataset.show}/move`, move, { limit: 60_000 }).catch(async (error) => {
    if (error instanceof Problem && error.code === "plan_outdated") await load(choices);
    throw error;
  });
  form.closest("dialog")?.close();
  await redraw().catch(() => location.reload());
  toast(t("hall_move.done"));
  listAffected(show);
}));
