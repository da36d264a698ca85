// The waiting room: joins the queue, shows the place in it, and moves on when admitted.
import { api, Problem } from "./api.js";
import { tellChanges } from "./changes.js";
import { asCustomer } from "./customer.js";
import { t, when } from "./i18n.js";
import { dataOf, el, find, onClick, refreshParts } from "./ui.js";

/**
 * @typedef {{sales: string, seats_available: number, seats_held: number, version: string}} Outlook
 * @typedef {{admitted: boolean, status: string, position: number, expected_wait_seconds: number, poll_seconds: number, opens_at?: string, show: Outlook}} Place
 */

/** @type {{show: import("./live.js").Show, version: string, place: Place}} */
const facts = dataOf("#facts");
let { show, version } = facts;
/** @type {string} */
let sales = show.sales;
const path = `/v1/shows/${show.id}/queue`;
const progress = find("#progress", HTMLProgressElement);

/** @param {Place} place */
function describe({ status, position, expected_wait_seconds: wait, opens_at: opens, show: { sales } }) {
  if (status === "ended") return [el("h3", {}, t("queue.ended")), el("p", { class: "soft" }, t("queue.ended_text"))];
  if (status === "lobby") {
    return [el("h3", {}, opens ? t("movie.opens", { when: when(opens, show.time_zone) }) : ""), el("p", { class: "soft" }, t("queue.lobby"))];
  }
  return [
    el("p", {}, t("queue.position")),
    el("p", { class: "position" }, String(position)),
    // Nobody is admitted during a pause, so there is no telling how long it takes.
    ...(sales === "paused" ? [] : [el("p", { class: "wait" }, wait < 60 ? t("queue.wait_short") : t("queue.wait", { count: Math.round(wait / 60) }))]),
  ];
}

/** What may make the wait not worth it. @param {Outlook} outlook */
function warnings({ sales, seats_available: free, seats_held: held }) {
  const reasons = [sales === "paused" && "queue.paused", free === 0 && (held ? "queue.all_held" : "queue.sold_out")];
  return reasons.flatMap((key) => (key ? [el("p", { class: "notice warn" }, t(key))] : []));
}

/** @param {Outlook} outlook */
async function followShow(outlook) {
  // When sales open, the whole queue must not ask for the page at once.
  const edited = outlook.version !== version && outlook.sales === sales;
  if (edited) await refreshParts();
  ({ version, sales } = outlook);
  if (edited) tellChanges(show, dataOf("#facts").show);
  show = dataOf("#facts").show;
}

/** @param {HTMLElement[]} words */
function say(words) {
  // A screen reader speaks each change, so there must be none for nothing.
  if (words.map((word) => word.textContent).join("") !== find("#place").textContent) find("#place").replaceChildren(...words);
}

/** @param {Place} place */
function follow(place) {
  if (place.admitted) return location.replace(`/shows/${show.id}${location.search}`);
  if (place.status === "not_joined") return ask("POST");
  say([...warnings(place.show), ...describe(place)]);
  followShow(place.show).catch(() => {}); // The next poll tries again.
  progress.hidden = place.status !== "waiting";
  progress.max = Math.max(progress.max, place.position + 1);
  progress.value = progress.max - place.position;
  find("#rejoin").hidden = place.status !== "ended";
  find("#advice").hidden = place.status === "ended";
  if (place.status !== "ended") setTimeout(() => ask("GET"), place.poll_seconds * 1000);
}

/** @param {"GET" | "POST"} method */
async function ask(method) {
  try {
    follow(await asCustomer(() => api(method, path)));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    say([el("p", { class: "notice warn" }, error.passing ? t("queue.reconnecting") : error.message)]);
    if (error.passing) setTimeout(() => ask(method), 3000 + Math.random() * 4000);
  }
}

onClick("#rejoin", () => ask("POST"));
follow(facts.place);
