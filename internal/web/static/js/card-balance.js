// Says what a gift card can pay. The code goes in a request's body, and never into an address.
import { api } from "./api.js";
import { language, money, t } from "./i18n.js";
import { el, find, onSubmit } from "./ui.js";

onSubmit("#check", async ({ code }) => {
  find("#balance").replaceChildren();
  const { balance, reserved, currency, status, expires_at, cinema, time_zone } = await api("POST", "/v1/gift-cards/balance", { code });
  const lastDay = expires_at && new Date(Date.parse(expires_at) - 1).toLocaleDateString(language, { dateStyle: "long", timeZone: time_zone });
  const active = status === "active";
  find("#balance").append(el("div", { class: `notice stack tight ${active ? "good" : "warn"}` },
    el("b", {}, active ? t("giftcard.can_spend", { amount: money(balance, currency) }) : t(`giftcard.cause.${status}`)),
    ...[
      reserved && t("giftcard.reserved_text", { amount: money(reserved, currency) }),
      t("giftcard.issued_by", { cinema }),
      lastDay ? t("giftcard.valid_until", { day: lastDay }) : t("giftcard.never_expires"),
    ].flatMap((line) => (line ? el("p", { class: "small" }, line) : []))));
});
