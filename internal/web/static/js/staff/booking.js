// One booking: a refund is quoted before it can be made.
import { api, Problem } from "../api.js";
import { money, t } from "../i18n.js";
import { find, on } from "../ui.js";
import { read } from "./fields.js";
import { reword } from "./forms.js";

let latest = 0;

async function quote() {
  const form = find("#refund form", HTMLFormElement);
  const [notice, confirm] = [find("#quote"), find(".primary", HTMLButtonElement, form)];
  const { seats } = read(form);
  const turn = ++latest;
  // To the API, no seats means all of them.
  confirm.disabled = true;
  notice.className = "notice";
  notice.textContent = t(seats.length ? "frame.loading" : "staff.booking.choose");
  if (!seats.length) return;
  const offer = await api("GET", `${form.dataset.path}/refund-quote?${new URLSearchParams({ seats: seats.join() })}`).catch(reword);
  if (turn !== latest) return;
  if (!offer.refundable) {
    notice.className = "notice bad";
    notice.textContent = (offer instanceof Problem ? offer : new Problem({ status: 409, ...offer })).message;
    return;
  }
  const [amount, fee] = [offer.amount, offer.fee].map((sum) => money(sum, String(form.dataset.currency)));
  notice.textContent = t(offer.fee ? "staff.booking.quote_with_fee" : "staff.booking.quote", { amount, fee });
  find("[name=accept_fee]", HTMLInputElement).checked = offer.must_accept_fee;
  confirm.disabled = false;
}

on("click", "[data-form=refund]", quote);
on("change", "#refund form", quote);

const change = Number(new URLSearchParams(location.search).get("change"));
const reminder = document.querySelector("[data-change]");
if (change > 0) reminder?.append(t("staff.counter.give_change", { amount: money(change, String(reminder.getAttribute("data-change"))) }));
