// Finds a gift card, and shows a new code once.
import { api } from "../api.js";
import { money } from "../i18n.js";
import { find, onClick, onSubmit } from "../ui.js";
import { whenSent } from "./forms.js";

/** What is longer than a booking's reference may be a code, which must stay out of the address. */
const longestReference = 12;

onSubmit("#find-card", async ({ code: typed, cinema }) => {
  const q = typed.trim();
  if (q.length <= longestReference) return location.assign(`/staff/gift-cards?${new URLSearchParams({ cinema, q })}`);
  const card = await api("POST", "/v1/gift-cards/find", { code: q });
  location.assign(`/staff/gift-cards/${encodeURIComponent(card.id)}`);
});

whenSent((card) => {
  if (!card?.code) return;
  const dialog = find("#made", HTMLDialogElement);
  /** @type {(code: string, worth: string) => void} */
  const show = (code, worth) => {
    find("#new-code", HTMLElement, dialog).textContent = code;
    find("#worth", HTMLElement, dialog).textContent = worth;
  };
  show(card.code, money(card.balance, card.currency));
  dialog.addEventListener("close", () => show("", ""), { once: true });
  dialog.showModal();
});

onClick("#print-card", () => print());
