// A booking's page. The server renders each state; this notices when there is a new one.
import "./goodwill.js";
import { api, Problem, sleep } from "./api.js";
import { Countdown } from "./countdown.js";
import { t } from "./i18n.js";
import { offerRefund } from "./refund.js";
import { ask, dataOf, find, onClick, refresh, toast } from "./ui.js";
import { payInWeChat } from "./wechat.js";

/** @typedef {{id: string, version: number, status: string, currency: string, expires_in_seconds: number}} Booking */

/** @returns {Booking} */
const shown = () => dataOf("#booking");
const path = `/v1${location.pathname}`;

let warned = false;
/** The last that was told. Two redraws can overlap, and the second must not take the focus again. */
let headline = find("h1").textContent;
/** Ends the request that waits for a change. */
let waiting = new AbortController();

const countdown = new Countdown("countdown", (seconds) => {
  if (seconds !== 60 || warned) return;
  warned = true;
  toast(t("booking.one_minute"), "warn");
});

/** @param {Booking} booking */
function setDeadline(booking) {
  countdown.seconds = booking.expires_in_seconds;
}

/** @param {Parameters<typeof refresh>[0]} [options] */
async function redraw(options) {
  await refresh(options);
  if (!shown()) return location.reload();
  setDeadline(shown());
  // The wait may be for another version than the one now shown.
  waiting.abort();
  const heading = find("h1");
  if (heading.textContent === headline) return;
  headline = heading.textContent;
  // Focus makes a screen reader tell the news.
  heading.tabIndex = -1;
  heading.focus();
}

/** A write stands even if this fails, and the wait for changes draws it later. */
const drawWritten = () => redraw().catch(() => {});

/** All that the page shows, but for the seconds. @param {Booking} booking */
const stateOf = (booking) => JSON.stringify({ ...booking, expires_in_seconds: booking.expires_in_seconds > 0 });

/** Redraws the page if a reply shows news. @param {Promise<Booking>} reply */
async function check(reply) {
  try {
    const booking = await reply;
    if (stateOf(booking) !== stateOf(shown())) await redraw({ unasked: true });
    else if (Math.abs(booking.expires_in_seconds - countdown.seconds) > 2) setDeadline(booking);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (!error.passing) location.reload();
  }
}

const askProvider = () => check(api("POST", `${path}/refresh`));

/** It never ends: a booking that has ended may still get a late payment, and a confirmed one a scan or a new time. */
async function awaitChanges() {
  while (shown()) {
    const { version, expires_in_seconds: left } = shown();
    // The deadline changes the page, but not the version.
    const seconds = left > 0 ? countdown.seconds : Number.POSITIVE_INFINITY;
    const wait = Math.max(1, Math.min(seconds, 25));
    waiting = new AbortController();
    const lost = setTimeout(() => waiting.abort(), (wait + 10) * 1000);
    if (!document.hidden) await check(api("GET", `${path}?wait=${wait}&version=${version}`, undefined, { signal: waiting.signal }));
    clearTimeout(lost);
    // Offline, hidden or behind a dialog, asking again at once would spin.
    if (shown()?.version === version) await sleep(1500);
  }
}

function follow() {
  const welcomeBack = () => (shown().status === "held" ? askProvider() : check(api("GET", path)));
  setDeadline(shown());
  // A browser has only six connections to a server, so a hidden tab gives its own up.
  document.addEventListener("visibilitychange", () => (document.hidden ? waiting.abort() : welcomeBack()));
  if (shown().status === "held" && !document.hidden) askProvider();
  awaitChanges();
  offerRefund(path, shown().currency, drawWritten);
}

onClick("#paid", async () => {
  await askProvider();
  toast(t("booking.asking"), "info");
});

onClick("#pay-in-wechat", async () => {
  const answer = await payInWeChat(dataOf("#pay-in-wechat"));
  if (answer === "fail") toast(t("paying.failed"), "warn");
  await askProvider();
});

onClick("[data-provider]", (button) => api("POST", `${path}/payments`, JSON.parse(String(button.dataset.json))).then(drawWritten));

// An organiser has chosen to pay, and so goes straight on to the checkout.
onClick("[data-checkout]", async (button) => {
  await api("POST", `${path}/payments`, JSON.parse(String(button.dataset.json)));
  await drawWritten();
  if (document.querySelector("[data-checkout]")) toast(t("reservation.not_opened"), "warn");
  document.getElementById("pay")?.click();
});

onClick("#cancel", async () => {
  if (!(await ask({ title: t("booking.cancel_title"), text: t("booking.cancel_text"), yes: t("booking.cancel"), no: t("booking.keep") }))) return;
  await api("POST", `${path}/cancel`);
  await drawWritten();
});

/** Opens the link in a mail. */
async function openLink() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  if (shown()) return history.replaceState(null, "", location.pathname);
  find("h1").textContent = t("frame.loading");
  find("#why-locked").textContent = "";
  try {
    const opened = await api("POST", "/v1/sessions/link", { token });
    history.replaceState(null, "", `/bookings/${opened.booking_id}`);
    location.reload();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    find("h1").textContent = t("booking.locked");
    find("#why-locked").textContent = error.message;
  }
}

if (shown()) follow();
openLink();
addEventListener("hashchange", openLink);
