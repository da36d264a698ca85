// Gives each scan a verdict in time: usher's if it answers, and otherwise the list's.
import { api, Problem, randomID } from "../../api.js";
import { find } from "../../ui.js";
import { knownGroup, undoGroup } from "./groups.js";
import * as journal from "./journal.js";
import { isWhole } from "./keyboard.js";
import { cinema, hashOf, list, loaded } from "./offline.js";
import { heard, link, send, sync } from "./sync.js";

const { mine } = journal;

/** @typedef {import("./journal.js").Scan} Scan */
/** @typedef {Pick<Scan, "verdict" | "reason" | "ticket" | "group">} Verdict */

/** How long usher has to answer, which leaves time to show a verdict within two seconds. */
const patience = 1500;
/** No open page checks a scan for this long. */
const abandonedAfter = 10_000;

/** The newest check of each code. Different codes don't wait for each other. @type {Map<string, Promise<unknown>>} */
const turns = new Map();

/**
 * @param {string} code
 * @param {string} [showID]
 * @returns {Promise<Scan>}
 */
export function check(code, showID) {
  const [signal, start] = [AbortSignal.timeout(patience), begin(code, showID)];
  const turn = (turns.get(code) ?? loaded).then(() => judge(code, start, signal));
  turns.set(code, turn.catch(() => {}));
  return turn;
}

let lastMade = 0;

/** @param {string} code @param {string} [showID] */
function begin(code, showID) {
  const id = randomID();
  mine.set(id, code);
  // The newest scan must come last, even when the device's clock has been set back.
  lastMade = Math.max(Date.now(), lastMade + 1, (journal.all().at(-1)?.made ?? 0) + 1);
  return { id, made: lastMade, at: new Date(Date.now() + (list?.skew ?? 0)).toISOString(), by: String(find(".door").dataset.name), showID };
}

/**
 * @param {string} code
 * @param {ReturnType<typeof begin>} start
 * @param {AbortSignal} signal
 */
async function judge(code, start, signal) {
  // A list that arrives while usher is being asked could show the ticket as used by this very scan.
  const before = list;
  const hash = await hashOf(code);
  const ticket = before?.shows.flatMap((show) => show.tickets).find((entry) => entry.hash === hash);
  abandon((other) => Boolean(hash) && other.hash === hash && !mine.has(other.id));
  // It is stored before it is sent, so that no ticket is used up unseen if the page closes.
  const scan = journal.save({ ...start, hash, ticket, code: ticket ? undefined : code, verdict: "checking" });
  /** @type {Partial<Scan>} */
  let outcome;
  try {
    // usher can't judge a ticket until it knows what this device did with it.
    await send(journal.unsent().filter((other) => other.hash === hash), signal);
    // A connection that broke at once leaves time for another try.
    const verdict = await ask(scan, code, signal).catch((error) => (error.status === 0 && !signal.aborted ? ask(scan, code, signal) : Promise.reject(error)));
    outcome = { ...verdict, code: undefined, settled: Date.now() };
    heard();
  } catch (error) {
    heard(error);
    const group = knownGroup(scan, before);
    if (link === "signed_out") outcome = { verdict: "unknown", reason: { code: "signed_out" } };
    // It has let nobody in, so there is nothing to send, and it is older news than any list.
    else if (group) outcome = { verdict: "group", group, reason: { code: "group_offline" }, code: undefined, settled: 1 };
    else outcome = fromList(scan, before);
  }
  const stored = journal.read(scan.id);
  // Another tab may have given it up, and usher then takes it back.
  return stored && stored.verdict !== "checking" ? stored : journal.save({ ...scan, ...outcome });
}

/**
 * @param {Scan} scan
 * @param {string} code
 * @param {AbortSignal} signal
 * @returns {Promise<Verdict>}
 */
async function ask({ id, at, showID }, code, signal) {
  try {
    const body = { code, scan_id: id, scanned_at: at, cinema_id: cinema, show_id: showID };
    return { verdict: "yes", ticket: await api("POST", "/v1/check-ins", body, { signal, repeats: 0 }) };
  } catch (error) {
    if (!(error instanceof Problem) || ![404, 409, 422].includes(error.status)) throw error;
    if (error.code === "count_required") return { verdict: "group", group: error.body.group };
    const { ticket, group, used_at, opens_at, ended_at, used_by_name: name } = error.body;
    const reason = { code: error.status === 422 ? "ticket_not_found" : error.code, at: used_at ?? opens_at ?? ended_at, name, cinema: error.body.cinema };
    return { verdict: "no", ticket, group, reason };
  }
}

/**
 * Judges as usher does and in the same order, from the list and from what this device has learnt since.
 * @param {Scan} scan
 * @param {import("./offline.js").List} [from]
 * @returns {Verdict}
 */
function fromList(scan, from) {
  const isNews = (/** @type {Scan} */ other) => (other.settled ? other.settled >= (from?.askedAt ?? 0) : ["yes", "undone"].includes(other.verdict));
  const last = journal.all().findLast((other) => scan.hash && other.hash === scan.hash && isNews(other));
  const ticket = scan.ticket?.status === "void" ? scan.ticket : (last?.ticket ?? scan.ticket);
  const show = from?.shows.find(({ id }) => id === ticket?.show_id);
  /** @type {(code: string, at?: string | null, name?: string | null) => Verdict} */
  const no = (code, at, name) => ({ verdict: "no", ticket, reason: { code, at, name } });

  if ((scan.code && !isWhole(scan.code)) || (scan.ticket && last?.reason?.code === "ticket_not_found")) return no("ticket_not_found");
  if (ticket?.status === "void" || show?.cancelled) return no("ticket_void");
  if (ticket && scan.showID && scan.showID !== ticket.show_id) return no("wrong_show");
  if (last?.verdict === "yes") return no("ticket_used", last.at, last.by);
  if (ticket?.status === "used") return no("ticket_used", ticket.used_at, ticket.used_by_name);
  if (!show) return { verdict: "unknown", reason: { code: from ? "not_listed" : "no_list" } };
  if (Date.parse(scan.at) < Date.parse(show.opens_at)) return no("too_early", show.opens_at);
  if (Date.parse(scan.at) >= Date.parse(show.ends_at)) return no("show_ended", show.ends_at);
  return { verdict: "yes", ticket };
}

/** Gives up on scans whose page closed before it had a verdict. Nobody was let in on them. @param {(scan: Scan) => boolean} which */
function abandon(which) {
  for (const scan of journal.all()) {
    if (scan.verdict === "checking" && which(scan)) journal.save({ ...scan, verdict: "unknown", reason: { code: "interrupted" } });
  }
}
addEventListener("pagehide", () => abandon(({ id }) => mine.has(id)));
setInterval(() => abandon(({ id, made }) => !mine.has(id) && Date.now() - made > abandonedAfter), abandonedAfter);

/**
 * Records that someone whose ticket couldn't be checked was let in. It is a new scan, as usher may have heard that the first let nobody in.
 * @param {Scan} scan
 */
export function admitAnyway({ id, hash, showID }) {
  const code = String(mine.get(id));
  journal.save({ ...begin(code, showID), hash, code, verdict: "yes" });
}

/** Takes back this device's own admission, which needs no network, or the one that made it refuse. @param {Scan} scan */
export async function undo(scan) {
  if (scan.admission) {
    await undoGroup(scan);
    return;
  }
  if (scan.verdict === "yes") {
    // Where another door admitted the ticket too, it stays used.
    const ticket = scan.ticket && !scan.conflict ? { ...scan.ticket, status: "valid" } : scan.ticket;
    journal.save({ ...scan, ticket, verdict: "undone", settled: undefined, conflict: undefined });
    sync();
    return;
  }
  await send(journal.unsent());
  const ticket = await api("DELETE", `/v1/tickets/${scan.ticket?.ticket_id}/check-in`);
  journal.save({ ...scan, ticket, verdict: "undone", code: undefined, settled: Date.now() });
}
