// A gift card that was given as goodwill. Its code is in no page: each time that it is asked for, the server makes one more.
import { api } from "./api.js";
import { language, t } from "./i18n.js";
import { el, onClick } from "./ui.js";

onClick("[data-goodwill-code]", async (button) => {
  /** @type {{code: string, expires_at: string | null}} */
  const { code, expires_at: end } = await api("POST", String(button.dataset.goodwillCode));
  const day = end && new Date(Date.parse(end) - 1000).toLocaleDateString(language, { dateStyle: "long", timeZone: button.dataset.zone });
  button.replaceWith(el("code", {}, code), el("small", {}, day ? t("bought_card.last_day", { day }) : ""));
});
