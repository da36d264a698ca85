// The gift cards that a buyer pays with, at the checkout and at the counter.
import { t } from "./i18n.js";
import { el, find, on, onSubmit } from "./ui.js";

/**
 * @typedef {import("./api.js").Problem} Problem
 * @typedef {{code: string, problem: Problem}} Refusal
 */

const bare = (/** @type {string} */ code) => code.replace(/[\s\p{Pd}]/gu, "").toUpperCase();

/**
 * The card that a quote was refused for, if any.
 * @param {string[]} codes as they were sent
 * @param {Problem | undefined} problem
 * @returns {Refusal | undefined}
 */
export function refusedCard(codes, problem) {
  const code = problem?.field === "gift_cards" && (codes[problem.body.index] ?? codes.at(-1));
  return problem && code ? { code, problem } : undefined;
}

/** It does nothing on the page of a cinema that takes no cards. */
export class CardField {
  #input = /** @type {HTMLInputElement | null} */ (document.querySelector("#gift-cards input"));
  /** @type {string[]} */
  #codes = [];
  /** @type {Refusal | undefined} */
  #refusal;
  #change;

  /** @param {(codes: string[]) => void} change must lead to a draw */
  constructor(change) {
    this.#change = change;
    // The input has a form of its own, so that a scanner's Enter sends no order. Forms can't nest, so it is made here.
    document.body.append(el("form", { id: "card-entry", method: "post", hidden: true }));
    onSubmit("#card-entry", () => this.addTyped());
    on("click", "[data-drop-card]", (button) => {
      this.#input?.focus();
      change(this.#codes.filter((_, i) => i !== Number(button.dataset.dropCard)));
    });
  }

  clear() {
    this.#input?.form?.reset();
    this.draw([]);
  }

  /** Takes the code in the input, and says whether there was one. */
  addTyped() {
    const code = this.#input?.value.trim() ?? "";
    if (!this.#input || !code) return false;
    this.#input.value = "";
    if (/[\p{L}\p{N}]/u.test(code)) this.#change([...this.#codes.filter((other) => bare(other) !== bare(code)), code]);
    return true;
  }

  /**
   * @param {string[]} codes
   * @param {Refusal} [refusal]
   */
  draw(codes, refusal) {
    if (!this.#input) return;
    if (codes.join() !== this.#codes.join()) {
      find("#gift-cards ul").replaceChildren(...codes.map((code, i) => {
        const name = t("giftcard.ending", { hint: bare(code).slice(-4) });
        return el("li", { class: "row spread" }, name,
          el("button", { type: "button", class: "quiet small", "data-drop-card": i }, t("giftcard.remove"), el("span", { class: "unseen" }, ` ${name}`)));
      }));
    }
    this.#codes = codes;
    find("#gift-cards ul").hidden = !codes.length;
    if (refusal === this.#refusal) return;
    this.#refusal = refusal;
    const cause = refusal?.problem.body.cause;
    Object.assign(find("#card-problem"), { hidden: !refusal, textContent: cause ? t(`giftcard.cause.${cause}`) : (refusal?.problem.message ?? "") });
    // A slip is mended in place.
    if (refusal && !cause) this.#input.value ||= refusal.code;
  }
}
