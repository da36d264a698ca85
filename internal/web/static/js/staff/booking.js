// One booking: a refund is quoted before it can be made.
import { api, Problem } from "../api.js";
import { money, nameOf, t } from "../i18n.js";
import { refundQuery } from "../many-seats.js";
import { find, on, toast } from "../ui.js";
import { read } from "./fields.js";
import { redraw, reword, whenSent } from "./forms.js";

let latest = 0;

async function quote() {
  const form = find("#refund form", HTMLFormElement);
  const [notice, confirm] = [find("#quote"), find(".primary", HTMLButtonElement, form)];
  // The purchase of a gift card has no seats to choose from.
  const { seats } = read(form);
  const none = seats?.length === 0;
  const turn = ++latest;
  // To the API, no seats means all of them.
  confirm.disabled = true;
  notice.className = "notice";
  notice.textContent = t(none ? "staff.booking.choose" : "frame.loading");
  if (none) return;
  const offer = await api("GET", `${form.dataset.path}/refund-quote?${refundQuery(form, seats?.join() ?? "")}`).catch(reword);
  if (turn !== latest) return;
  if (!offer.refundable) {
    notice.className = "notice bad";
    notice.textContent = (offer instanceof Problem ? offer : new Problem({ status: 409, ...offer })).message;
    // A refusal that the form has shown needn't be said twice.
    form.querySelector(`[data-problem="${CSS.escape(offer.code)}"]`)?.remove();
    if (offer.passing) setTimeout(() => turn === latest && form.closest("dialog[open]") && quote(), 1500);
    return;
  }
  const [amount, fee] = [offer.amount, offer.fee].map((sum) => money(sum, String(form.dataset.currency)));
  const ofTickets = offer.fee ? "staff.booking.quote_with_fee" : "staff.booking.quote";
  notice.textContent = t(seats ? ofTickets : "bought_card.refund_detail", { amount, fee });
  find("[name=accept_fee]", HTMLInputElement).checked = offer.must_accept_fee;
  offerHandOver(offer.in_person ?? {}, String(form.dataset.currency));
  confirm.disabled = false;
}

/**
 * @param {Record<string, number>} inPerson what goes back by each tender of the counter
 * @param {string} currency
 */
function offerHandOver(inPerson, currency) {
  const parts = Object.entries(inPerson).map(([tender, amount]) => `${nameOf("staff.tender", tender)} ${money(amount, currency)}`);
  find("#hand-over b").textContent = parts.join(" · ");
  find("#hand-over").hidden = find("#hand-over input", HTMLInputElement).disabled = !parts.length;
}

on("click", "[data-form=refund]", quote);
on("change", "#refund form", quote);
// The terms can change while the dialog is open, as when the time for taking back a slip runs out.
on("refused", "#refund form", quote);

// A refusal often means that the booking has changed in another tab, so closing its dialog shows what is true now.
document.addEventListener(
  "close",
  ({ target }) => {
    if (target instanceof HTMLDialogElement && target.querySelector("[data-problem]")?.textContent) redraw({ unasked: true }).catch(() => {});
  },
  true,
);

const countReissues = () => document.querySelectorAll("[data-reissued]").length;
let reissues = 0;
on("click", "[data-api]", () => {
  reissues = countReissues();
});
whenSent(() => {
  if (countReissues() > reissues) toast(t("staff.booking.reissued"));
});
