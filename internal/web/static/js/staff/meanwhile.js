// What a colleague saved while a form was open, put into words and into the form.
import { t } from "../i18n.js";
import { fill, inputsOf, read, rowsIn } from "./fields.js";

/** @typedef {import("./fields.js").Values} Values */

/** @type {(a: unknown, b: unknown) => boolean} */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {(rows: Values[], row: Values) => boolean} */
const has = (rows, row) => rows.some((other) => same(other, row));

/**
 * Fills a form from the current version, except where the person has typed.
 * @param {HTMLFormElement} form
 * @param {Values} original what the form was filled from
 * @param {Values} current
 * @returns {{stored: Values, lines: string[]}} how the form reads the current version, and what differs in it
 */
export function catchUp(form, original, current) {
  const [oldForm, newForm] = [original, current].map((values) => copyOf(form, values));
  const [was, stored, typed] = [read(oldForm), read(newForm), read(form)];
  const merged = { ...typed };
  const lines = [];
  for (const name of Object.keys({ ...was, ...stored })) {
    if (same(was[name], stored[name])) continue;
    const [from, to] = [oldForm, newForm].map((copy) => inputsOf(copy).filter((input) => input.name === name));
    const untouched = same(was[name], typed[name]);
    if (to[0].dataset.as === "rows") {
      const { own, overruled } = clashes(was[name], stored[name], typed[name]);
      const ownRows = inputsOf(form).filter((input) => input.name === name).flatMap(rowsIn).filter((_, i) => own.includes(typed[name][i]));
      lines.push(...rowChanges(from[0], to[0], was[name], stored[name]), ...ownRows.map((row) => t("meanwhile.clash", { row: rowText(row) })));
      merged[name] = untouched ? stored[name] : mergeRows(was[name], stored[name], typed[name]).filter((row) => !overruled.includes(row));
    } else {
      lines.push(t("meanwhile.changed", { label: labelOf(to[0]), was: shown(from) || "—", now: shown(to) || "—" }));
      if (untouched) merged[name] = stored[name];
    }
  }
  fill(form, merged);
  for (const input of inputsOf(form)) {
    if (input.name in merged && merged[input.name] === undefined) input.value = "";
  }
  return { stored, lines: lines.length ? lines : [t("meanwhile.elsewhere")] };
}

/** @type {(form: HTMLFormElement, values: Values) => HTMLFormElement} */
function copyOf(form, values) {
  const copy = /** @type {HTMLFormElement} */ (form.cloneNode(true));
  copy.reset();
  fill(copy, values);
  return copy;
}

/**
 * The person's rows, less those that were removed meanwhile, and with those that were added in their places.
 * @type {(was: Values[], stored: Values[], typed: Values[]) => Values[]}
 */
function mergeRows(was, stored, typed) {
  const rows = typed.filter((row) => has(stored, row) || !has(was, row));
  for (const [i, row] of stored.entries()) {
    if (!has(was, row) && !has(rows, row)) rows.splice(i, 0, row);
  }
  return rows;
}

/**
 * Finds the person's own versions of rows that a colleague has changed or removed too, and the colleague's versions.
 * @type {(was: Values[], stored: Values[], typed: Values[]) => {own: Values[], overruled: Values[]}}
 */
function clashes(was, stored, typed) {
  /** @type {(rows: Values[], ...others: Values[][]) => Values[]} */
  const onlyIn = (rows, ...others) => rows.filter((row) => !has(others.flat(), row));
  const [contested, theirs] = [onlyIn(was, stored, typed), onlyIn(stored, was, typed)];
  const [own, overruled] = /** @type {Values[][]} */ ([[], []]);
  for (const row of onlyIn(typed, was, stored)) {
    const original = versionOf(row, contested);
    const rival = original ? versionOf(original, theirs) : namesake(row, theirs);
    if (original || rival) own.push(row);
    if (rival) overruled.push(rival);
  }
  return { own, overruled };
}

/** @type {(row: Values, rows: Values[]) => Values | undefined} */
const namesake = (row, rows) => rows.find(({ name }) => name && name === row.name);

/**
 * Rows have no ids, so another version of one is known by its name, or by differing in a single member.
 * @type {(row: Values, rows: Values[]) => Values | undefined}
 */
const versionOf = (row, rows) =>
  namesake(row, rows) ?? rows.find((other) => Object.keys({ ...row, ...other }).filter((member) => !same(row[member], other[member])).length === 1);

/** @type {(from: Element, to: Element, was: Values[], stored: Values[]) => string[]} */
function rowChanges(from, to, was, stored) {
  const lines = [
    ...rowsIn(from).filter((_, i) => !has(stored, was[i])).map((row) => t("meanwhile.removed", { row: rowText(row) })),
    ...rowsIn(to).filter((_, i) => !has(was, stored[i])).map((row) => t("meanwhile.added", { row: rowText(row) })),
  ];
  return lines.length ? lines : [t("meanwhile.reordered")];
}

/** @param {Element} row */
function rowText(row) {
  const filled = inputsOf(row).filter((input) => (input.type === "checkbox" ? input.checked : shown([input])));
  return filled.map((input) => (input.matches("select, [data-as=choice]") ? shown([input]) : `${labelOf(input)} ${shown([input])}`)).join(" · ");
}

/** @param {HTMLInputElement} input */
function labelOf(input) {
  const label = input.closest(".choices")?.querySelector("legend") ?? input.closest("label");
  return [...(label?.childNodes ?? [])].map((node) => node.textContent?.trim()).find(Boolean) ?? input.ariaLabel ?? "";
}

/** What the inputs of one name show. @param {HTMLInputElement[]} inputs */
function shown(inputs) {
  const texts = inputs.filter((input) => !input.disabled).map((input) => {
    if (input instanceof HTMLSelectElement) return input.selectedOptions[0]?.text;
    if (input.dataset.as === "choice") return input.checked && input.closest("label")?.textContent;
    if (input.type === "checkbox") return input.checked ? t("staff.on") : t("staff.off");
    return input.type === "datetime-local" ? input.value.replace("T", " ") : input.value.replaceAll("\n", " / ");
  });
  return texts.filter(Boolean).join(", ");
}
