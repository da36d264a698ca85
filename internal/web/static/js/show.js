// Choosing seats: the live map, the best seats, the running price, and seats lost to others.
import { api } from "./api.js";
import { Checkout } from "./checkout.js";
import { list, money, t } from "./i18n.js";
import { SeatMap } from "./seatmap.js";
import { dataOf, el, find, on, onClick } from "./ui.js";

/** @type {{show: import("./checkout.js").Show, plan: import("./seatmap.js").Plan, max: number}} */
const { show, plan, max } = dataOf("#show");
// The choice outlives a reload, a change of language and signing in.
const memory = `seats:${show.id}`;

/** The seats lost since the visitor last changed their choice. @type {string[]} */
let missing = [];

/** The default ticket type comes first. @param {string} [kind] */
const priceOf = (kind) => show.prices.find((price) => price.kind === kind)?.price ?? 0;

const map = new SeatMap(find("#map"), plan, { max, price: (kind) => money(priceOf(kind), show.currency), onChange: () => choose() });
const checkout = new Checkout(show, {
  booked(id) {
    sessionStorage.removeItem(memory);
    location.assign(`/bookings/${id}`);
  },
  refused(problem) {
    if (problem.code === "seats_taken") lose(problem.seats);
    else tell(problem.message);
  },
});

/** Shows the choice, and drops news of an earlier one. @param {string[]} [seats] replaces it */
function choose(seats) {
  if (seats) map.choose(seats);
  const { chosen } = map;
  missing = [];
  sessionStorage.setItem(memory, chosen.join());
  const kindOf = (/** @type {string} */ id) => map.seat(id)?.kind;
  find("#news").replaceChildren();
  find("#hint").hidden = chosen.length > 0;
  find("#continue", HTMLButtonElement).disabled = chosen.length === 0;
  find("#chosen").replaceChildren(...chosen.map((id) =>
    el("li", {}, el("button", { "data-drop": id },
      el("small", { class: "unseen" }, t("show.drop")), " ", el("b", {}, id), " ",
      el("span", { class: "soft" }, t(`kind.${kindOf(id)}`)), " ", el("span", {}, money(priceOf(kindOf(id)), show.currency))))));
  const total = chosen.reduce((sum, id) => sum + priceOf(kindOf(id)), 0);
  find("#running").replaceChildren(
    el("small", { class: "soft" }, t("show.count", { count: chosen.length })), " ", el("b", {}, money(total, show.currency)));
}

/** @param {string} text */
function tell(text) {
  const notice = el("div", { class: "notice warn stack tight" }, el("p", {}, text));
  find("#news").replaceChildren(notice);
  return notice;
}

/** @param {Record<string, string | number>} wish */
function bestSeats(wish) {
  const query = new URLSearchParams(Object.entries(wish).filter(([, value]) => value).map(([name, value]) => [name, String(value)]));
  return api("GET", `/v1/shows/${show.id}/best-seats?${query}`);
}

/** Names the seats that went to someone else, keeps the rest, and offers the nearest free ones. @param {string[]} seats */
async function lose(seats) {
  checkout.close();
  const lost = [...new Set([...missing, ...seats])];
  const kept = map.chosen.filter((id) => !lost.includes(id));
  choose(kept);
  missing = lost;
  const notice = tell(t("problem.seats_taken", { seats: list(lost) }));
  if (kept.length) notice.firstElementChild?.append(" ", t("show.kept", { seats: list(kept) }));
  const wheelchair = lost.filter((id) => map.seat(id)?.kind === "wheelchair").length;
  const near = (kept.length ? kept : lost).join();
  const other = await bestSeats({ count: lost.length, wheelchair, near, exclude: [...kept, ...lost].join() }).catch(() => null);
  if (other) notice.append(el("button", { class: "primary small", "data-take": other.seats.join() }, t("show.take", { seats: list(other.seats) })));
}

onClick("[data-best]", async (button) => {
  const wheelchair = Number(find("#wheelchair input", HTMLInputElement).checked);
  const best = await bestSeats({ count: Number(button.dataset.best), wheelchair });
  choose(best.seats);
  if (!best.together) tell(t("show.split"));
});

on("click", "[data-take]", (button) => {
  const offered = String(button.dataset.take).split(",");
  choose([...map.chosen, ...offered]);
  const gone = offered.filter((id) => map.stateOf(id) !== "free");
  if (gone.length) lose(gone);
  find("#continue").focus();
});

on("click", "[data-drop]", ({ dataset: { drop = "" } }) => {
  choose(map.chosen.filter((id) => id !== drop && id !== map.seat(drop)?.partner));
  find(map.chosen.length ? "#continue" : '.seat[tabindex="0"]').focus({ preventScroll: true });
});

on("click", "#continue", () => checkout.open(map.chosen));

find("#wheelchair").hidden = !plan.seats.some((seat) => seat.kind === "wheelchair");
choose(sessionStorage.getItem(memory)?.split(","));

checkout.attempts.watch(show.id, (taken) => {
  const lost = map.setTaken(taken);
  if (lost.length) lose(lost);
  else if (plan.seats.every((seat) => map.stateOf(seat.id) !== "free")) tell(t("show.full")).dataset.full = "";
  else document.querySelector("[data-full]")?.remove();
  find("#map").dataset.live = "";
});
