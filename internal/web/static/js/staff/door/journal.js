// The device's scans. Each is an item of its own in localStorage, so that two tabs share them and neither overwrites the other's.
import { cinema } from "./offline.js";

/**
 * @typedef {object} Scan
 * @property {string} id the same whether it goes out at once or later
 * @property {number} made the device's time, which orders the scans
 * @property {string} at when it was made, corrected by usher's clock
 * @property {string} hash empty on plain http
 * @property {string} by the name of whoever scanned
 * @property {"checking" | "yes" | "no" | "unknown" | "undone" | "group"} verdict a group waits for its count
 * @property {string} [showID] the only show that the door admitted to
 * @property {string} [code] kept only for a ticket that is not on the list, and only until it is sent
 * @property {import("./offline.js").Ticket} [ticket]
 * @property {import("./offline.js").Group} [group]
 * @property {{id: string, admitted: number}} [admission] of some of the group
 * @property {{code: string, at?: string | null, name?: string | null, cinema?: string}} [reason] why it is not a yes
 * @property {number} [settled] when usher and the device last agreed on it. Without it, it is still to be sent
 * @property {string} [conflict] why usher would not have admitted it
 */

/** How many scans the page lists. */
export const listed = 50;
const prefix = `door.${cinema}.scan.`;
/** The codes of the scans made on this page, by id. They are not stored. @type {Map<string, string>} */
export const mine = new Map();

/** @param {string} id @returns {Scan | null} */
export const read = (id) => JSON.parse(localStorage.getItem(prefix + id) ?? "null");

/** The oldest first. */
export const all = () =>
  Object.keys(localStorage)
    .flatMap((key) => (key.startsWith(prefix) && read(key.slice(prefix.length))) || [])
    .sort((a, b) => a.made - b.made);

/** @param {Scan} scan */
export function save(scan) {
  localStorage.setItem(prefix + scan.id, JSON.stringify(scan));
  dispatchEvent(new Event("door"));
  return scan;
}

/** The scans whose outcome usher has yet to hear. */
export const unsent = () => all().filter((scan) => !scan.settled && scan.verdict !== "checking");

/** Forgets the scans that the page no longer lists, and that usher knew of by a time. @param {number} time */
export function prune(time) {
  const dayAgo = Date.now() - 24 * 3600_000;
  all().reverse().forEach((scan, age) => {
    const isListed = scan.made > dayAgo && (age < listed || scan.conflict);
    if (!isListed && scan.settled && scan.settled < time) localStorage.removeItem(prefix + scan.id);
  });
}
