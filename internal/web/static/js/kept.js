// A write that a reload doesn't forget: its key and body stay in the tab until it has a verdict.
import { api, Problem, randomID, sleep } from "./api.js";

/** After this, nobody wishes a request sent again unasked, and the page itself shows whatever came of it. */
const life = 5 * 60_000;

export class KeptWrite {
  #path;
  #memory;

  /**
   * @param {string} path of the POST
   * @param {string} [subject] tells it from other writes to that path
   */
  constructor(path, subject = "") {
    this.#path = path;
    this.#memory = `undecided:${path}:${subject}`;
  }

  /** The body of a recent write that has had no verdict. Sending it again gets that verdict. */
  get undecided() {
    const kept = this.#kept;
    return kept && Date.now() - kept.at < life ? kept.body : undefined;
  }

  /** Is api, but under the key of the undecided write if the body is the same. @param {object} body */
  send(body) {
    const kept = this.#kept;
    const repeat = kept && JSON.stringify(kept.body) === JSON.stringify(body);
    const key = repeat ? kept.key : randomID();
    sessionStorage.setItem(this.#memory, JSON.stringify({ key, body, at: Date.now() }));
    return this.#follow(api("POST", this.#path, body, { key }), key, Boolean(repeat));
  }

  /** @returns {{key: string, body: any, at: number} | null} */
  get #kept() {
    return JSON.parse(sessionStorage.getItem(this.#memory) ?? "null");
  }

  /**
   * @param {Promise<any>} reply
   * @param {string} key
   * @param {boolean} repeat
   */
  async #follow(reply, key, repeat) {
    let inDoubt = false;
    try {
      return await reply;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      // A repeat that is turned away says nothing of the first try.
      error.inDoubt ||= repeat && error.passing;
      inDoubt = error.inDoubt;
      const { again } = error;
      error.again = () => this.#follow(again(), key, repeat);
      throw error;
    } finally {
      if (!inDoubt && this.#kept?.key === key) sessionStorage.removeItem(this.#memory);
    }
  }
}

/**
 * Resolves to a write's reply, asking again under its key for as long as its outcome is unknown. Throws the refusal.
 * @param {Promise<any>} reply
 * @returns {Promise<any>}
 */
export async function verdictOf(reply) {
  try {
    return await reply;
  } catch (error) {
    if (!(error instanceof Problem) || !error.passing) throw error;
    await sleep(3000 + Math.random() * 4000);
    return verdictOf(error.again());
  }
}
