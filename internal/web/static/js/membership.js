// A member's number on their account's page, and the pay code that takes its place for a while.
import { api } from "./api.js";
import { t } from "./i18n.js";
import { dataOf, find, onClick } from "./ui.js";

const picture = find("#member-qr", HTMLImageElement);
picture.src = dataOf("#membership").qr;

onClick("#pay-code", async () => {
  /** @type {{code: string, qr: string}} */
  const { code, qr } = await api("POST", "/v1/me/pay-code");
  picture.src = qr;
  find("#member-code").textContent = code;
  find("#member-hint").textContent = t("points.show_code");
  find("#pay-code").textContent = t("points.new_code");
});
