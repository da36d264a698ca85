// A bought gift card. Its code is in no page: each time that it is asked for, the server makes one more.
import { api, Problem } from "./api.js";
import { lastDay, money, t } from "./i18n.js";
import { ask, dataOf, el, find, onClick } from "./ui.js";

async function showCode() {
  if (document.querySelector(".card-code img")) return;
  const { boughtCard: id, zone } = find("[data-bought-card]").dataset;
  /** @type {{code: string, qr_png: string, expires_at: string | null}} */
  const { code, qr_png: image, expires_at: end } = await api("POST", `/v1/bookings/${id}/gift-card-codes`);
  for (const place of document.querySelectorAll(".card-code")) {
    const qr = el("img", { src: `data:image/png;base64,${image}`, width: 290, height: 290, alt: t("bought_card.qr") });
    await qr.decode();
    place.replaceChildren(qr, el("code", {}, code), el("small", {}, end ? t("bought_card.last_day", { day: lastDay(end, zone) }) : ""));
  }
  find("#show-code").hidden = true;
  find("#print-card").focus();
}

onClick("#show-code", showCode);
onClick("#print-card", () => showCode().then(() => print()));

// booking.js hears of what these two change, and redraws the page.
const path = `/v1${location.pathname}`;

onClick("#cancel-order", async () => {
  if (await ask({ title: t("bought_card.cancel_ask"), yes: t("bought_card.cancel") })) await api("POST", `${path}/cancel`);
});

onClick("#refund-card", async () => {
  const quote = await api("GET", `${path}/refund-quote`);
  if (!quote.refundable) throw new Problem({ ...quote, status: 409 });
  const text = t("bought_card.refund_detail", { amount: money(quote.amount, dataOf("#booking").currency) });
  if (await ask({ title: t("bought_card.refund_ask"), text, yes: t("bought_card.refund"), no: t("bought_card.keep") })) await api("POST", `${path}/refunds`, {});
});
