// Draws the door: the newest verdict, the list of scans, and whether usher can be reached.
import { hasText, nameOf, t, when } from "../../i18n.js";
import { seatName } from "../../seats.js";
import { el, find } from "../../ui.js";
import * as journal from "./journal.js";
import { canWorkOffline, isKept, list } from "./offline.js";
import { link } from "./sync.js";

/** @typedef {import("./journal.js").Scan} Scan */

const zone = String(find(".door").dataset.zone);
const clock = new Intl.DateTimeFormat("en-GB", { timeZone: zone, timeStyle: "medium" });
const tones = { checking: "", yes: "good", no: "bad", unknown: "warn", undone: "", group: "info", conflict: "bad" };

/** The scan in the large panel. One from another tab or from before a reload would look like the next person's. */
export const current = (scans = journal.all()) => scans.findLast(({ id }) => journal.mine.has(id));

/** @param {Scan} scan */
const lookOf = (scan) => (scan.conflict ? "conflict" : scan.verdict);

/** @param {import("./offline.js").Ticket} ticket */
const placeOf = (ticket) => `${ticket.screen} · ${seatName(ticket.seat)} · ${nameOf("ticket_type", ticket.type)}`;

/** @param {Scan} scan */
function reasonOf({ verdict, reason, ticket, conflict, group, admission }) {
  if (group && verdict !== "no") {
    const counts = { left: group.left, count: group.tickets };
    if (verdict === "yes") return `${group.screen} · ${t("staff.door.group_admitted", { ...counts, count: admission?.admitted ?? 0 })}`;
    if (reason?.code.startsWith("group_")) return t(`staff.door.${reason.code}`, counts);
    return `${reason ? t(`problem.${reason.code}`) : ""} ${t("group.left", counts)}`.trim();
  }
  if (conflict) return t(`staff.door.conflict_text.${conflict}`);
  if (verdict === "yes") return ticket ? placeOf(ticket) : t("staff.door.unchecked");
  if (verdict === "undone") return ticket?.status === "valid" ? t("staff.door.valid_again", { seat: seatName(ticket.seat) }) : "";
  if (!reason) return "";
  const key = [`staff.door.refusal.${reason.code}`, `problem.${reason.code}`].find(hasText) ?? "problem.unknown";
  const time = reason.at ? when(reason.at, zone) : "";
  return t(key, { time, name: reason.name || t("staff.source.staff"), cinema: reason.cinema ?? "", screen: (ticket ?? group)?.screen ?? "" });
}

/** Setting the same text again would have a screen reader repeat it. @param {string} selector @param {string} text */
function say(selector, text) {
  if (find(selector).textContent !== text) find(selector).textContent = text;
}

/** Offers all who are left, and keeps what was chosen for the same scan. @param {Scan} [scan] */
function drawCount(scan) {
  const [select, left] = [find("#group select", HTMLSelectElement), scan?.group?.left ?? 0];
  find("#group").hidden = !left;
  if (select.dataset.of === `${scan?.id} ${left}`) return;
  select.dataset.of = `${scan?.id} ${left}`;
  select.replaceChildren(...Array.from({ length: left }, (_, i) => el("option", {}, String(left - i))));
}

/** @param {Scan} [scan] */
function drawVerdict(scan) {
  const look = scan ? lookOf(scan) : "ready";
  const ticket = scan?.ticket;
  find("#verdict").dataset.verdict = look;
  say("#verdict h2", t(`staff.door.${look}`));
  say("#reason", scan ? reasonOf(scan) : t("staff.door.ready_text"));
  const proof = ["yes", "group"].includes(look) && (ticket?.proof ?? scan?.group?.proofs?.join(" · "));
  say("#proof", proof ? t("proof.ask", { proof }) : "");
  find("#proof").hidden = !proof;
  const sold = ticket ?? scan?.group;
  say("#ticket", sold ? [sold.movie, sold.age_rating, when(sold.starts_at, zone)].filter(Boolean).join(" · ") : "");
  drawCount(look === "group" ? scan : undefined);
  find("#undo").hidden = !(look === "yes" || (look === "no" && ticket && scan?.reason?.code === "ticket_used"));
  find("#anyway").hidden = !(look === "unknown" && ["not_listed", "no_list"].includes(String(scan?.reason?.code)));
}

/** @param {Scan} scan */
function row(scan) {
  const look = lookOf(scan);
  return el("li", { "data-scan": look },
    el("span", { class: `badge ${tones[look]}` }, t(`staff.door.${look}`)),
    el("span", { class: "grow" }, [...new Set([scan.ticket && placeOf(scan.ticket), reasonOf(scan)])].filter(Boolean).join(" · ")),
    el("small", { class: "soft" }, clock.format(new Date(scan.at)), scan.settled || look === "checking" ? "" : ` · ${t("staff.door.unsent")}`));
}

/** @param {Scan[]} scans */
function drawLink(scans) {
  const waiting = scans.filter((scan) => !scan.settled && scan.verdict !== "checking").length;
  const conflicts = scans.filter((scan) => scan.conflict).length;
  const time = list ? when(list.at, zone) : "";
  const state = link === "offline" && !list ? "offline_no_list" : link === "online" && isKept ? "ready" : link;
  find("#link").dataset.link = state;
  find("#link").className = link === "offline" || link === "signed_out" ? "notice warn" : "soft small";
  find("#link a").hidden = link !== "signed_out";
  say("#link span", [
    t(`staff.door.link.${state === "online" && !canWorkOffline ? "needs_https" : state}`, { time }),
    waiting ? t("staff.door.waiting", { count: waiting }) : "",
  ].join(" "));
  find("#conflicts").hidden = !conflicts;
  say("#conflicts", conflicts ? t("staff.door.conflicts", { count: conflicts }) : "");
}

export function draw() {
  const scans = journal.all();
  drawVerdict(current(scans));
  drawLink(scans);
  find("#scans").hidden = !scans.length;
  find("#scans ol").replaceChildren(...scans.reverse().filter((scan, age) => age < journal.listed || scan.conflict).map(row));
}
