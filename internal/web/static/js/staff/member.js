// The member whom a cashier names for a sale.
import { api, Problem } from "../api.js";
import { t } from "../i18n.js";
import { el, find, on, onSubmit } from "../ui.js";

/** @typedef {{typed: string, name: string, member_number: string, points: number, may_spend: boolean, spends?: boolean}} Member */

/** The part of a quote or a sale that is about its member. @param {Member | undefined} member */
export const memberOf = (member) => ({ member: member?.typed, points: member?.spends ? member.points : undefined });

/** It does nothing on the page of a cinema where members get nothing. */
export class MemberField {
  #input = /** @type {HTMLInputElement | null} */ (document.querySelector("#member input"));
  /** @type {Member | undefined} */
  #member;
  #change;

  /** @param {(member: Member | undefined) => void} change must lead to a draw */
  constructor(change) {
    this.#change = change;
    // As for gift cards, a scanner's Enter must send no order.
    document.body.append(el("form", { id: "member-entry", method: "post", hidden: true }));
    onSubmit("#member-entry", () => this.findTyped());
    on("change", "#use-points", (box) => change(this.#member && { ...this.#member, spends: /** @type {HTMLInputElement} */ (box).checked }));
    on("click", "#drop-member", () => {
      this.#input?.focus();
      change(undefined);
    });
  }

  /** Looks up what is in the input, and says whether there was anything. */
  async findTyped() {
    const input = this.#input;
    const typed = input?.value.trim();
    if (!input || !typed) return false;
    const found = await api("POST", "/v1/members/find", { cinema_id: find("#member").dataset.cinema, member: typed }).catch((error) => {
      if (error instanceof Problem) return error;
      throw error;
    });
    // The cashier may have gone on to the next customer.
    if (input.value.trim() !== typed) return true;
    if (found instanceof Problem) Object.assign(find("#member-problem"), { hidden: false, textContent: found.message });
    else this.#change({ ...found, typed, spends: found.may_spend && found.points > 0 });
    return true;
  }

  /** @param {Member | undefined} member */
  draw(member) {
    if (!this.#input) return;
    this.#member = member;
    this.#input.value = "";
    find("#member-problem").hidden = true;
    find("#member-found").hidden = !member;
    if (!member) return;
    find("#member-found b").textContent = `${member.name || member.member_number} · ${t("points.amount", { count: member.points })}`;
    find("#member-found label").hidden = !member.points || !member.may_spend;
    find("#member-found p").hidden = !member.points || member.may_spend;
    find("#use-points", HTMLInputElement).checked = Boolean(member.spends);
  }
}
