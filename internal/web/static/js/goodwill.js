// A gift card that was given as goodwill. Its code is in no page: each time that it is asked for, the server makes one more.
import { api } from "./api.js";
import { lastDay, t } from "./i18n.js";
import { el, onClick } from "./ui.js";

onClick("[data-goodwill-code]", async (button) => {
  /** @type {{code: string, expires_at: string | null}} */
  const { code, expires_at: end } = await api("POST", String(button.dataset.goodwillCode));
  button.replaceWith(el("code", {}, code), el("small", {}, end ? t("bought_card.last_day", { day: lastDay(end, button.dataset.zone) }) : ""));
});
