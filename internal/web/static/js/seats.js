// Seats in words. An id says all that the seat's sign does, so it needs no plan.
import { list, t } from "./i18n.js";

/** Whether an id is that of a nameless place in an unreserved show. @param {string} id */
export const isPlace = (id) => id.startsWith("~");

/** What people call a seat: F7, Row 3 Seat 12, or BOX 2 A1. It is seating.Name. @param {string} id */
export function seatName(id) {
  if (isPlace(id)) return t("places.name");
  const [, section = "", place] = /^(?:(.*):)?(.*)$/.exec(id) ?? [];
  const [, row, number] = /^(\d+)-(\d+)$/.exec(place) ?? [];
  return `${section.replaceAll("-", " ")} ${row ? t("seats.sign", { row, number }) : place}`.trim();
}

/** @param {string[]} ids */
export function seatNames(ids) {
  if (ids.some(isPlace)) return t("places.count", { count: ids.length });
  return ids.length > 20 ? `${ids.slice(0, 10).map(seatName).join(t("format.comma"))} ${t("group.more_seats", { count: ids.length })}` : list(ids.map(seatName));
}

/** A seat's category, and its kind unless that is the ordinary one. @param {{kind?: string, category?: string}} seat */
export const className = ({ kind, category }) => [category, category && kind === "standard" ? "" : t(`kind.${kind}`)].filter(Boolean).join(" · ");
