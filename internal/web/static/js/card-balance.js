// Says what a gift card can pay. The code goes in a request's body, and never into an address.
import { api } from "./api.js";
import { lastDay, money, t } from "./i18n.js";
import { el, find, onSubmit } from "./ui.js";

onSubmit("#check", async ({ code }) => {
  find("#balance").replaceChildren();
  const { balance, reserved, currency, status, expires_at, cinema, time_zone } = await api("POST", "/v1/gift-cards/balance", { code });
  const active = status === "active";
  find("#balance").append(el("div", { class: `notice stack tight ${active ? "good" : "warn"}` },
    el("b", {}, active ? t("giftcard.can_spend", { amount: money(balance, currency) }) : t(`giftcard.cause.${status}`)),
    ...[
      reserved && t("giftcard.reserved_text", { amount: money(reserved, currency) }),
      t("giftcard.issued_by", { cinema }),
      expires_at ? t("giftcard.valid_until", { day: lastDay(expires_at, time_zone) }) : t("giftcard.never_expires"),
    ].flatMap((line) => (line ? el("p", { class: "small" }, line) : []))));
});
