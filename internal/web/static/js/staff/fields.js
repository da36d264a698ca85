// A form's inputs as JSON, and back. An input is named as the API's member, and says how it is read:
//
//   data-as="money"   major units of the form's data-currency, or of its input named currency
//   data-as="amounts" several of those, with spaces between
//   data-outgoing     a form whose money is sent as negative, however it is typed
//   data-as="list"    words between commas
//   data-as="plan"    a seat plan
//   data-as="choice"  one of several checkboxes that make a list
//   data-as="rows"    a fieldset whose template is repeated for each object of a list
//   data-row="add"    its button for another row, which starts from the button's data-json
//   data-one-of       a select whose options name inputs, of which it shows one
//   data-more         a details element, which starts open if one of its inputs has a value
import { amountsOf, listOf, majorUnits, minorUnits } from "../typed.js";
import { find, on } from "../ui.js";
import { planText, rowsOf } from "./plan-text.js";

/** @typedef {Record<string, any>} Values */

/** The inputs of a form or a row, without those of its own rows. @param {Element} scope */
export const inputsOf = (scope) =>
  /** @type {HTMLInputElement[]} */ ([...scope.querySelectorAll("[name]")]).filter((input) => scopeOf(input) === scope);

/** @param {Element} element */
const scopeOf = (element) => /** @type {Element} */ (element.closest("[data-as=rows] > div, form"));

/** @param {Element} fieldset */
export const rowsIn = (fieldset) => [...fieldset.querySelectorAll(":scope > div")];

/** @param {Element} element */
function currencyOf(element) {
  const form = /** @type {HTMLFormElement} */ (element.closest("form"));
  return form.dataset.currency ?? inputNamed(form, "currency")?.value.trim().toUpperCase() ?? "";
}

/**
 * The input that a problem's field, such as price_rules[2].until, points at or into.
 * @param {Element} scope
 * @param {string} field
 * @returns {HTMLInputElement | undefined}
 */
export function inputNamed(scope, field) {
  const [, name, index, rest = ""] = /^(\w*)(?:\[(\d+)\])?\.?(.*)/.exec(field) ?? [];
  const input = inputsOf(scope).find((candidate) => candidate.name === name);
  const row = input && rowsIn(input)[Number(index)];
  return row ? (inputNamed(row, rest) ?? inputsOf(row)[0]) : input;
}

/**
 * What is typed in. Blank and disabled inputs are left out.
 * @param {Element} scope
 * @param {string} [path] of the scope, for a Problem
 */
export function read(scope, path = "") {
  /** @type {Values} */
  const values = {};
  for (const input of inputsOf(scope)) {
    const { name, type, checked } = input;
    const { as } = input.dataset;
    const typed = type === "password" ? input.value : input.value?.trim();
    if (input.matches(":disabled")) continue;
    if (as === "rows") values[name] = rowsIn(input).map((row, i) => read(row, `${name}[${i}].`));
    else if (as === "choice") values[name] = [...(values[name] ?? []), ...(checked ? [typed] : [])];
    else if (type === "checkbox") values[name] = checked;
    else if (as === "amounts") values[name] = amountsOf(typed).map((amount) => minorUnits(amount, currencyOf(input), path + name));
    else if (!typed) continue;
    else if (as === "money" && input.closest("[data-outgoing]")) values[name] = -Math.abs(minorUnits(typed, currencyOf(input), path + name));
    else if (as === "money") values[name] = minorUnits(typed, currencyOf(input), path + name);
    else if (as === "list") values[name] = listOf(typed);
    else if (as === "plan") values[name] = rowsOf(typed);
    else values[name] = type === "number" ? Number(typed) : typed;
  }
  return values;
}

/**
 * Puts an API's object into the inputs. Those that it doesn't name stay as they are.
 * @param {Element} scope
 * @param {Values} values
 */
export function fill(scope, values) {
  for (const input of inputsOf(scope)) {
    const value = values[input.name];
    const { as } = input.dataset;
    if (as === "rows") {
      for (const row of rowsIn(input)) row.remove();
      for (const row of value ?? []) addRow(input, row);
    } else if (value === undefined || value === null) continue;
    else if (as === "choice") input.checked = value.includes(input.value);
    else if (input.type === "checkbox") input.checked = value;
    else if (as === "money") input.value = majorUnits(value, currencyOf(input));
    else if (as === "amounts") input.value = value.map((/** @type {number} */ amount) => majorUnits(amount, currencyOf(input))).join(" ");
    else if (as === "list") input.value = value.join(", ");
    else if (as === "plan") input.value = planText(value);
    // The API gives times with their cinema's offset, so the front is the local time.
    else input.value = input.type === "datetime-local" ? value.slice(0, 16) : value;
  }
  for (const select of /** @type {NodeListOf<HTMLSelectElement>} */ (scope.querySelectorAll("[data-one-of]"))) {
    if (scopeOf(select) !== scope) continue;
    const names = [...select.options].map((option) => option.value);
    select.value = names.find((name) => values[name]) ?? names.find((name) => name in values) ?? names[0];
    showOne(select);
  }
  for (const more of scope.querySelectorAll("details[data-more]")) {
    if (scopeOf(more) === scope) more.toggleAttribute("open", inputsOf(scope).some((input) => more.contains(input) && values[input.name]?.length));
  }
  for (const code of scope.querySelectorAll("[data-currency-code]")) code.textContent = currencyOf(code);
}

/** @param {HTMLSelectElement} select */
function showOne(select) {
  for (const { value } of select.options) {
    const input = find(`[name=${value}]`, HTMLInputElement, scopeOf(select));
    input.disabled = value !== select.value;
    input.closest("label")?.toggleAttribute("hidden", input.disabled);
  }
}

/**
 * @param {Element} fieldset
 * @param {Values} values
 */
function addRow(fieldset, values) {
  const template = find("template", HTMLTemplateElement, fieldset);
  const row = find("div", HTMLDivElement, document.importNode(template.content, true));
  template.before(row);
  fill(row, values);
  return row;
}

on("change", "[data-one-of]", (select) => showOne(/** @type {HTMLSelectElement} */ (select)));

on("click", "[data-row]", (button) => {
  const fieldset = /** @type {Element} */ (button.closest("[data-as=rows]"));
  const row = scopeOf(button);
  if (button.dataset.row === "add") {
    inputsOf(addRow(fieldset, JSON.parse(button.dataset.json ?? "{}")))[0].focus();
  } else if (button.dataset.row === "up") {
    if (row.previousElementSibling?.matches("div")) row.after(row.previousElementSibling);
  } else {
    row.remove();
    find("[data-row=add]", HTMLElement, fieldset).focus();
  }
});
