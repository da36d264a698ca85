// What the device keeps to work without usher: the list of tickets, and the page itself.
import { api } from "../../api.js";
import { find } from "../../ui.js";

/**
 * A ticket as the API describes it, in a verdict and in the list alike.
 * @typedef {{ticket_id: string, show_id: string, status: string, seat: string, type: string, proof?: string, movie: string, age_rating: string,
 *   screen: string, starts_at: string, used_at: string | null, used_by_name: string | null}} Ticket
 * @typedef {{tickets: number, left: number, proofs?: string[], movie: string, age_rating: string, screen: string, starts_at: string}} Group
 * @typedef {{id: string, version: string, opens_at: string, ends_at: string, cancelled: boolean, tickets: (Ticket & {hash: string})[],
 *   groups?: (Group & {hash: string})[]}} Show
 * @typedef {object} List
 * @property {Show[]} shows
 * @property {string} at usher's time
 * @property {number} askedAt the device's time before it asked
 * @property {number} skew how far usher's clock is ahead
 */

export const cinema = String(find(".door").dataset.cinema);
/** Browsers give hashes, caches and service workers only to https and localhost. */
export const canWorkOffline = isSecureContext;

const path = `/v1/cinemas/${cinema}/door-list`;
// A browser that refuses storage still has the list while the page is open.
const opening = canWorkOffline ? caches.open("door").catch(() => undefined) : Promise.resolve(undefined);

/** @type {List | undefined} */
export let list;
/** Whether a reload would work without a network. */
export let isKept = false;

export const loaded = opening.then(async (cache) => {
  list = await (await cache?.match(path))?.json();
});

/** @param {string} code */
export async function hashOf(code) {
  if (!canWorkOffline) return "";
  const sum = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(code));
  return Array.from(new Uint8Array(sum), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Fetches the shows that have changed. */
export async function refreshList() {
  const askedAt = Date.now();
  const have = new Map(list?.shows.slice(0, 200).map((show) => [show.version, show]));
  /** @type {{at: string, shows: Show[]}} */
  const { at, shows } = await api("GET", have.size ? `${path}?have=${[...have.keys()]}` : path, undefined, { limit: 15_000 });
  list = { at, askedAt, skew: Date.parse(at) - Date.now(), shows: shows.map((show) => have.get(show.version) ?? show) };
  keep().catch(() => {
    isKept = false;
  });
}

async function keep() {
  const cache = await opening;
  if (!cache) return;
  await cache.put(path, Response.json(list));
  if (isKept) return;
  const page = new URL(location.href);
  page.searchParams.set("cinema", cinema);
  const assets = performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname).filter((name) => name.startsWith("/static/"));
  const wanted = new Set([page.href, "/static/icons.svg", "/static/favicon.svg", ...assets]);
  await cache.addAll([...wanted].map((url) => new Request(url, { redirect: "error", headers: { "X-Door-Keep": "1" } })));
  await navigator.serviceWorker.register("/static/js/staff/door/worker.js", { scope: "/staff/door" });
  await navigator.serviceWorker.ready;
  isKept = true;
  dispatchEvent(new Event("door"));
}

/** Someone who may no longer work the door keeps no list. */
export async function forgetList() {
  list = undefined;
  isKept = false;
  await (await opening)?.delete(path);
}
