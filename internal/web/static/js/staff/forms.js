// Buttons and forms that call the API with no script of their own:
//
//   data-api="PATCH /v1/…"  the call. A form sends its inputs (see fields.js), a button its data-body
//   data-form="id"          a button that opens this dialog instead, and lends its form the other attributes
//   data-json               what the form starts from. A PATCH sends only what was changed.
//                           Its member etag goes as If-Match, and a refusal shows what changed meanwhile
//   data-only="POST"        a fieldset that only this method has
//   data-ask, data-detail   a question to be asked first
//   data-next="/…/{id}"     where to go afterwards, with members of the reply. By default the page is redrawn
//   data-done               what to say afterwards
//
// A call that turns out to affect others is put to the person first: see consequences.js.
import { api, Problem, randomID } from "../api.js";
import { hasText, money, t, whenThere } from "../i18n.js";
import { seatNames } from "../seats.js";
import { ask, el, find, on, onClick, onSubmit, refresh, showProblem, toast } from "../ui.js";
import { listAffected, withConsent } from "./consequences.js";
import { fill, inputNamed, read } from "./fields.js";
import { catchUp } from "./meanwhile.js";

/** @typedef {import("./fields.js").Values} Values */

/** @type {(() => void)[]} */
const painters = [];

/** Runs paint now, and after each redraw. @param {() => void} paint */
export function whenDrawn(paint) {
  painters.push(paint);
  paint();
}

/** @type {((reply: any) => void)[]} */
const listeners = [];

/** Passes on each call's reply, once the page is redrawn. @param {(reply: any) => void} listener */
export const whenSent = (listener) => listeners.push(listener);

/** Shows the page as the server now has it. @param {Parameters<typeof refresh>[0]} [options] */
export async function redraw(options) {
  await refresh(options);
  for (const paint of painters) paint();
}

/** What each form read when it was filled. @type {WeakMap<HTMLFormElement, Values>} */
const before = new WeakMap();
/** What each form was filled from. @type {WeakMap<HTMLElement, Values>} */
const sources = new WeakMap();
/** A form's POST keeps its key until it has worked, so that a change after a lost reply adds nothing twice. @type {Map<string, string>} */
const keys = new Map();

/**
 * @param {HTMLFormElement} form
 * @param {Values} values
 */
function start(form, values) {
  form.reset();
  showProblem(form);
  for (const only of form.querySelectorAll("fieldset[data-only]")) {
    const absent = !form.dataset.api?.startsWith(`${only.getAttribute("data-only")} `);
    only.toggleAttribute("disabled", absent);
    only.toggleAttribute("hidden", absent);
  }
  fill(form, values);
  before.set(form, read(form));
  sources.set(form, values);
}

/**
 * Opens the dialog that a button names.
 * @param {HTMLElement} button
 * @param {Values} [values] in place of the button's data-json
 */
export function openForm(button, values = JSON.parse(button.dataset.json ?? "{}")) {
  const dialog = find(`#${button.dataset.form}`, HTMLDialogElement);
  const form = find("form", HTMLFormElement, dialog);
  if (button.dataset.api) Object.assign(form.dataset, { api: button.dataset.api, next: button.dataset.next ?? "" });
  form.querySelector("[data-title]")?.replaceChildren(button.textContent ?? "");
  start(form, values);
  dialog.showModal();
}

/** The members that differ from the start. One that was blanked is cleared with 0 or "". @param {HTMLFormElement} form */
function changes(form) {
  const [was, now] = [before.get(form) ?? {}, read(form)];
  const changed = Object.keys({ ...was, ...now }).filter((name) => JSON.stringify(was[name]) !== JSON.stringify(now[name]));
  return Object.fromEntries(changed.map((name) => [name, now[name] ?? (typeof was[name] === "number" ? 0 : "")]));
}

/** The forms whose page is known to be behind. @type {WeakSet<HTMLElement>} */
const outdated = new WeakSet();

/** @param {HTMLFormElement} form */
function redrawOnClose(form) {
  outdated.add(form);
  form.closest("dialog")?.addEventListener("close", () => outdated.delete(form) && redraw({ unasked: true }).catch(() => location.reload()), { once: true });
}

/**
 * Moves a form on to the version that is stored now, with what the person typed.
 * @param {HTMLFormElement} form
 * @param {string} path
 * @param {Problem} stale
 */
async function restart(form, path, stale) {
  const current = await api("GET", path, undefined, { tagged: true });
  const { stored, lines } = catchUp(form, sources.get(form) ?? {}, current);
  before.set(form, stored);
  sources.set(form, current);
  return Object.assign(stale, { message: t("meanwhile.title"), body: { lines } });
}

/**
 * @param {HTMLElement} control
 * @param {unknown} body
 */
async function send(control, body) {
  const { api: call = "", next, done } = control.dataset;
  const [method, path] = /** @type {[Parameters<typeof api>[0], string]} */ (call.split(" "));
  const form = control instanceof HTMLFormElement ? control : undefined;
  const { etag } = sources.get(control) ?? JSON.parse(control.dataset.json ?? "{}");
  if (form && method === "POST" && !keys.has(call)) keys.set(call, randomID());
  const reply = await withConsent((accept) => api(method, path, body, { key: form && keys.get(call), ifMatch: etag, accept })).catch(async (error) => {
    if (!["stale", "already_done", "idempotency_key_reused"].includes(error.code)) throw error;
    keys.delete(call);
    if (form) redrawOnClose(form);
    else await redraw();
    throw form && error.code === "stale" ? await restart(form, path, error) : error;
  });
  if (reply === undefined) return;
  // The key stays while the next page loads, which is when a double click's second half comes.
  if (next) return location.assign(next.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(reply[name])));
  keys.delete(call);
  outdated.delete(control);
  control.closest("dialog")?.close();
  // What was done stands even if the page can't be had, so it must not look refused.
  await redraw().catch(() => location.reload());
  toast(done ?? t("frame.saved"));
  listAffected(reply);
  for (const listener of listeners) listener(reply);
}

/**
 * Words a refusal for staff, where they have a text of their own.
 * @param {unknown} error
 */
export function reword(error) {
  if (!(error instanceof Problem)) throw error;
  const key = `staff.refusal.${error.code}`;
  const { left, currency } = error.body;
  if (hasText(key) && !error.inDoubt) error.message = t(key, { ...error.body, left: currency ? money(left, currency) : left, seats: seatNames(error.seats) });
  return error;
}

/**
 * Runs work, and shows its refusal at the input that it names, or else above the form's buttons.
 * The form then gets the event refused, unless the same request may yet succeed.
 * @param {HTMLFormElement} form
 * @param {() => unknown} work
 */
export async function explaining(form, work) {
  try {
    await work();
  } catch (error) {
    const problem = reword(error);
    showProblem(form, problem);
    const notice = find("[data-problem]", HTMLElement, form);
    for (const line of problem.body.lines ?? []) notice.append(el("span", { class: "clash" }, line));
    for (const clash of (problem.body.clashes ?? []).slice(0, 10)) {
      const [start, from, until] = [clash.starts_at, clash.other_starts_at, clash.other_busy_until].map(whenThere);
      notice.append(el("span", { class: "clash" }, t("staff.schedule.clash", { start, movie: clash.other_movie, from: from.slice(-5), until: until.slice(-5) })));
    }
    const input = inputNamed(form, problem.field);
    if (input?.checkVisibility()) {
      input.ariaInvalid = "true";
      input.closest(".choices, label, .line")?.append(notice);
      input.focus();
    }
    notice.scrollIntoView({ block: "nearest" });
    if (!problem.passing) form.dispatchEvent(new Event("refused", { bubbles: true }));
  }
}

on("click", "button[data-form]", (button) => openForm(button));

onSubmit("form[data-api]", (_, form) => explaining(form, () => send(form, form.dataset.api?.startsWith("PATCH") ? changes(form) : read(form))));

onClick("button[data-api]:not([data-form])", async (button) => {
  const { ask: title, detail: text, body } = button.dataset;
  if (title && !(await ask({ title, text, yes: button.firstChild?.textContent ?? "" }))) return;
  await send(button, body && JSON.parse(body)).catch((error) => Promise.reject(reword(error)));
});

whenDrawn(() => {
  for (const form of document.forms) {
    if (form.dataset.api && form.dataset.json) start(form, JSON.parse(form.dataset.json));
  }
});
