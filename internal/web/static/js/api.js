// The JSON API, called as the visitor. A write whose reply is lost is repeated under its key, which gets its answer.
import { hasText, language, t } from "./i18n.js";
import { seatNames } from "./seats.js";

/** A refusal, or with the status 0 a request that got no answer. Its message is fit to show. */
export class Problem extends Error {
  /** @param {{status: number, code: string, detail?: string, field?: string, seats?: string[]} & Record<string, any>} body */
  constructor(body) {
    super(wordsFor(body));
    this.status = body.status;
    this.code = body.code;
    this.field = body.field ?? "";
    this.seats = body.seats ?? [];
    /** The whole reply, with any further facts. */
    this.body = body;
    /** Whether the write may have been carried out all the same. The message then says so. */
    this.inDoubt = false;
    /** Sends the same write under the same key, to learn what became of it. @type {() => Promise<any>} */
    this.again = () => Promise.reject(this);
  }

  /** Whether the same request may yet succeed, or has done so unseen. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/** The most exact text that locales/ has for a refusal. @param {Record<string, any>} body */
function wordsFor({ code, status, field = "", seats, ...facts }) {
  const [, index, input] = /(?:\[(\d+)\]\.)?(\w*)$/.exec(field) ?? [];
  const general = status >= 500 ? "problem.unavailable" : status === 404 ? "problem.not_found" : "problem.unknown";
  const key = [`problem_at.${code}.${input}`, `problem.${code}`, `staff.refusal.${code}`].find(hasText) ?? general;
  return t(key, { row: Number(index) + 1, ...facts, seats: seatNames(seats ?? []) });
}

/**
 * @typedef {object} Options
 * @property {string} [key] the Idempotency-Key. By default the same write keeps one key until it has a verdict
 * @property {string} [ifMatch] the ETag of what is edited
 * @property {string} [accept] the consequences that an edit may have
 * @property {number} [limit] milliseconds for each try
 * @property {AbortSignal} [signal] takes the place of limit
 * @property {number} [repeats] how often a write that got no verdict is sent again before the caller hears of it
 * @property {boolean} [tagged] adds the ETag to the reply, as its member etag
 */

/** @typedef {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} Method */

/** These POSTs only ask, so there is no outcome to be in doubt about. */
const questions = /\/(quotes|plan-previews|preview|refresh|queue)$|[?&]dry_run=true/;
/** These POSTs look something up or show a code. They are repeated like writes, but leave nothing to be in doubt about. */
const lookups = /\/(find|balance|pay-code|gift-card-codes)$/;
/** These refusals come before any work is done. */
const turnedAway = ["rate_limited", "overloaded", "seats_contested", "address_hold_limit", "sign_in_busy", "too_many_attempts", "login_throttled"];
/** These say nothing of an earlier try, which may be what used up the token or the role. */
const shutOut = ["token_required", "invalid_token", "forbidden", "invalid_reset_token", "invalid_invitation"];

/** The writes that have had no verdict. @type {Map<string, {key: string, inDoubt: boolean, resting: boolean}>} */
const undecided = new Map();
/** Names for the files that were sent, which JSON can't tell apart. @type {WeakMap<Blob, string>} */
const files = new WeakMap();

/**
 * Resolves to the reply's JSON, or to null when it has none. Throws a Problem.
 * @param {Method} method
 * @param {string} path
 * @param {any} [body]
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export function api(method, path, body, options = {}) {
  if (method === "GET" || questions.test(path) || body?.dry_run) return call(method, path, body, { limit: 70_000, ...options, key: undefined });
  const { limit = 10_000, repeats = 2 } = options;
  if (body instanceof Blob && !files.has(body)) files.set(body, randomID());
  const request = JSON.stringify([method, path, files.get(body) ?? body, options.key]);
  const sent = undecided.get(request) ?? { key: options.key ?? randomID(), inDoubt: false, resting: false };
  undecided.set(request, sent);

  /** @type {(tries?: number) => Promise<any>} */
  const write = async (tries = 0) => {
    sent.resting = false;
    try {
      const reply = await call(method, path, body, { ...options, limit, key: sent.key });
      // Block, unblock, block: the third is a new wish, even if the first one's reply never came.
      for (const [other, { resting }] of undecided) if (resting || other === request) undecided.delete(other);
      return reply;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      sent.inDoubt ||= error.passing && !turnedAway.includes(error.code) && !lookups.test(path);
      if (error.passing && error.status !== 429 && tries < repeats) {
        await sleep((error.status ? 2000 : 500 * (tries + 1)) * (1 + Math.random()));
        return write(tries + 1);
      }
      sent.resting = true;
      error.inDoubt = sent.inDoubt && (error.passing || shutOut.includes(error.code));
      error.again = () => write();
      if (error.inDoubt) error.message = error.passing ? t("problem.in_doubt") : t("problem.maybe_done");
      else if (!error.passing) undecided.delete(request);
      throw error;
    }
  };
  return write();
}

/**
 * @param {Method} method
 * @param {string} path
 * @param {unknown} body
 * @param {Options & {limit: number}} options
 */
async function call(method, path, body, { key, ifMatch, accept, limit, signal = AbortSignal.timeout(limit), tagged }) {
  const headers = new Headers({ "Accept-Language": language });
  const isFile = body instanceof Blob;
  if (body !== undefined) headers.set("Content-Type", isFile ? body.type || "application/octet-stream" : "application/json");
  if (key) headers.set("Idempotency-Key", key);
  if (ifMatch) headers.set("If-Match", ifMatch);
  if (accept) headers.set("Accept-Consequences", accept);
  let response, reply;
  try {
    response = await fetch(path, { method, headers, body: isFile ? body : JSON.stringify(body), signal });
    reply = response.headers.get("Content-Type")?.includes("json") ? await response.json() : null;
  } catch {
    throw new Problem({ status: 0, code: "offline" });
  }
  // A proxy that finds a file too large has truly refused it.
  if (response.status === 413) throw new Problem({ code: "body_too_large", ...reply, status: 413 });
  if (!isUshers(response)) throw new Problem({ status: 0, code: "offline" });
  if (!response.ok) throw new Problem({ ...reply, status: response.status });
  return tagged ? { ...reply, etag: response.headers.get("ETag") } : reply;
}

/** What a proxy says in usher's place, such as a 404 or a maintenance page, is no verdict. @param {Response} response */
function isUshers({ ok, status, headers }) {
  const type = headers.get("Content-Type") ?? "";
  return ok ? type.includes("json") || [202, 204].includes(status) : type.includes("problem+json");
}

/** crypto.randomUUID is missing on plain http. */
export const randomID = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
