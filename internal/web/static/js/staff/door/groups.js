// A group's code admits nobody until a count is sent. Only usher can count, since other doors may be admitting the same group.
import { api, Problem } from "../../api.js";
import * as journal from "./journal.js";
import { cinema } from "./offline.js";
import { heard, send } from "./sync.js";

/** @typedef {import("./journal.js").Scan} Scan */

/**
 * The scan's id goes with the count, so trying again after a lost reply admits nobody more.
 * @param {Scan} scan
 * @param {number} count
 */
export async function admitGroup(scan, count) {
  try {
    // The count must know of the single tickets that this device has admitted offline.
    await send(journal.unsent(), AbortSignal.timeout(5000));
    const body = { code: journal.mine.get(scan.id), count, scan_id: scan.id, cinema_id: cinema, show_id: scan.showID };
    const admission = await api("POST", "/v1/group-check-ins", body, { limit: 5000, repeats: 0 });
    heard();
    return settle(scan, admission);
  } catch (error) {
    if (!(error instanceof Problem) || ![404, 409, 422].includes(error.status)) {
      heard(error);
      return journal.save({ ...scan, reason: { code: "group_no_answer" } });
    }
    const { group = scan.group, used_at, opens_at, ended_at, used_by_name: name } = error.body;
    const reason = { code: error.code, at: used_at ?? opens_at ?? ended_at, name };
    return journal.save({ ...scan, group, reason, verdict: error.code === "too_few_tickets" ? "group" : "no" });
  }
}

/** @param {Scan} scan */
export const undoGroup = async (scan) => settle(scan, await api("DELETE", `/v1/group-check-ins/${scan.admission?.id}`));

/**
 * @param {Scan} scan
 * @param {{id: string, admitted: number, undone: boolean, group: import("./offline.js").Group}} admission
 */
const settle = (scan, { group, undone, ...admission }) =>
  journal.save({ ...scan, group, admission, reason: undefined, verdict: undone ? "undone" : "yes", settled: Date.now() });

/**
 * What the device last knew of a group, if the scan is of one.
 * @param {Scan} scan
 * @param {import("./offline.js").List} [list]
 */
export function knownGroup({ hash }, list) {
  const since = journal.all().findLast((other) => hash && other.hash === hash && other.group && Number(other.settled) >= (list?.askedAt ?? 0));
  return since?.group ?? list?.shows.flatMap((show) => show.groups ?? []).find((group) => group.hash === hash);
}
