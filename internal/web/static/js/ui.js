// What every page does with its document. Handlers are delegated, so they outlive refresh().
import { Problem } from "./api.js";
import { t } from "./i18n.js";

/**
 * The element that a page is known to have.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [type]
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * Makes an element. Strings become text, never markup; false and undefined attributes are left out.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number | boolean | undefined>} [attributes]
 * @param {(Node | string)[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children);
  return element;
}

/**
 * What the template wrote as data-json="{{json ...}}".
 * @param {string} selector
 */
export const dataOf = (selector) => JSON.parse(find(selector).dataset.json ?? "null");

/**
 * @param {string} type
 * @param {string} selector
 * @param {(target: HTMLElement, event: Event) => unknown} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const target = event.target instanceof Element && event.target.closest(selector);
    if (target instanceof HTMLElement) handle(target, event);
  });
}

/**
 * Runs work on a click, with the button busy. A Problem becomes a toast.
 * @param {string} selector
 * @param {(button: HTMLElement) => unknown} work
 */
export function onClick(selector, work) {
  on("click", selector, (button) => whileBusy(button, () => work(button), (problem) => toast(problem.message, "bad")));
}

/**
 * Runs work on a submit, with the button busy. A Problem is shown in the form, and marks the input named as its field.
 * @param {string} selector
 * @param {(values: Record<string, string>, form: HTMLFormElement) => unknown} work
 */
export function onSubmit(selector, work) {
  on("submit", selector, (target, event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (target);
    const { submitter } = /** @type {SubmitEvent} */ (event);
    const values = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form, submitter)));
    showProblem(form);
    whileBusy(submitter ?? form, () => work(values, form), (problem) => showProblem(form, problem));
  });
}

/**
 * @param {HTMLElement} control
 * @param {() => unknown} work
 * @param {(problem: Problem) => void} refused
 */
async function whileBusy(control, work, refused) {
  if (control.ariaBusy) return;
  control.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    refused(error);
  } finally {
    control.ariaBusy = null;
  }
}

/**
 * Shows a form's problem above its buttons, or with none clears the last.
 * @param {HTMLFormElement} form
 * @param {Problem} [problem]
 */
export function showProblem(form, problem) {
  form.querySelector("[data-problem]")?.remove();
  for (const input of form.querySelectorAll("[aria-invalid]")) input.ariaInvalid = null;
  if (!problem) return;
  const notice = el("p", { class: "notice bad", role: "alert", "data-problem": problem.code }, problem.message);
  form.insertBefore(notice, form.querySelector(":scope > :is(.actions, button)"));
  notice.scrollIntoView({ block: "nearest" });
  const input = form.querySelector(`[name="${CSS.escape(problem.field)}"]`);
  if (input instanceof HTMLElement) {
    input.ariaInvalid = "true";
    input.focus();
  }
}

/**
 * Says something briefly, to screen readers too.
 * @param {string} text
 * @param {"good" | "warn" | "bad" | "info"} [tone]
 */
export function toast(text, tone = "good") {
  const notice = el("p", { class: `notice ${tone}` }, text);
  find("#toasts").replaceChildren(notice);
  setTimeout(() => notice.remove(), 6000);
}

/**
 * Asks before something that can't be undone.
 * @param {{title: string, text?: string, yes: string, no?: string}} question
 * @returns {Promise<boolean>}
 */
export function ask({ title, text = "", yes, no = t("frame.go_back") }) {
  const dialog = el("dialog", { "aria-label": title },
    el("form", { method: "dialog", class: "stack" },
      el("h2", {}, title),
      el("p", { class: "soft" }, text),
      el("div", { class: "actions" }, el("button", {}, no), el("button", { class: "primary", value: "yes" }, yes))));
  return answerOf(dialog);
}

/**
 * Shows a dialog from its top, and removes it once it is closed.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<boolean>} whether its button with the value yes closed it
 */
export function answerOf(dialog) {
  document.body.append(dialog);
  dialog.showModal();
  dialog.scrollTo(0, 0);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

/** Has the server render the page again. Resolves to nothing if that leads elsewhere, and goes there. */
async function render() {
  const response = await fetch(location.href, { signal: AbortSignal.timeout(15_000) }).catch(() => null);
  if (response?.redirected) return void location.assign(response.url);
  const html = response && response.status < 429 && (await response.text().catch(() => ""));
  const fresh = new DOMParser().parseFromString(html || "", "text/html");
  // A proxy's own page is no answer either.
  if (!fresh.querySelector("body[data-visitor]")) throw new Problem({ status: 0, code: "offline" });
  return fresh;
}

/** Redraws only the parts marked data-follows, by their ids. A page that no longer has one of them is reloaded. */
export async function refreshParts() {
  const fresh = await render();
  if (!fresh) return;
  for (const part of document.querySelectorAll("[data-follows]")) {
    const redrawn = fresh.getElementById(part.id);
    if (!redrawn) return location.reload();
    if (!redrawn.isEqualNode(part)) part.replaceWith(redrawn);
  }
  document.title = fresh.title;
}

/**
 * Swaps in the page as the server now renders it, keeping the scroll and, by id, the focus.
 * @param {{unasked?: boolean}} [options] unasked leaves the page as it is if a dialog is open by then
 */
export async function refresh({ unasked } = {}) {
  const fresh = await render();
  if (!fresh || (unasked && document.querySelector("main dialog[open]"))) return;
  fresh.querySelector("noscript")?.remove();
  const focused = find("main").contains(document.activeElement) ? document.activeElement : null;
  for (const part of [".masthead", "main"]) find(part).replaceChildren(...find(part, HTMLElement, fresh).childNodes);
  document.title = fresh.title;
  if (focused) (document.getElementById(focused.id) ?? find("main")).focus({ preventScroll: true });
}
