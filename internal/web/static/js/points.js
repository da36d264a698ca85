// The points that a member pays with at the checkout.
import { api, Problem } from "./api.js";
import { money, t } from "./i18n.js";
import { find, on } from "./ui.js";

/** @typedef {{cinema_id: string, points: number, point_value: number, currency: string}} Balance */

/** It does nothing for a guest, or where points pay for nothing. */
export class PointsField {
  #field = /** @type {HTMLElement | null} */ (document.querySelector("#points"));
  #points = 0;
  #refused = false;

  /** @param {(points: number) => void} change must lead to a draw */
  constructor(change) {
    on("change", "#use-points", (box) => change(/** @type {HTMLInputElement} */ (box).checked ? this.#points : 0));
  }

  /** Reads the balance, which another tab may have changed. */
  async load() {
    const field = this.#field;
    if (!field) return;
    try {
      /** @type {{balances: Balance[]}} */
      const { balances } = await api("GET", "/v1/me/points?limit=1");
      const balance = balances.find(({ cinema_id }) => cinema_id === field.dataset.cinema);
      if (!balance) return;
      this.#points = balance.points;
      find("span", HTMLElement, field).textContent = t("points.use", { count: balance.points, value: money(balance.points * balance.point_value, balance.currency) });
      find("label", HTMLElement, field).hidden = !balance.points;
      field.hidden = !balance.points && !this.#refused;
    } catch (error) {
      // The buyer can pay without them.
      if (!(error instanceof Problem)) throw error;
    }
  }

  /**
   * @param {number} points those in the basket
   * @param {boolean} refused whether they have just been taken out of it
   */
  draw(points, refused) {
    if (!this.#field) return;
    find("#use-points", HTMLInputElement).checked = points > 0;
    find("#points-problem").hidden = !refused;
    if (refused && !this.#refused) this.load();
    this.#refused = refused;
  }
}

/**
 * What a listed price is for the visitor.
 * @param {{price: number, member_price?: number}} listed
 * @param {boolean} member
 */
export const listedFor = ({ price, member_price = price }, member) => (member ? member_price : price);
