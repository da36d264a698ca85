// One show: its seats as they are now, and its cancellation.
import { api } from "../api.js";
import { money, t } from "../i18n.js";
import { watchSeats } from "../live.js";
import { SeatMap } from "../seatmap.js";
import { dataOf, find, onClick } from "../ui.js";
import { offerActions } from "./blocking.js";
import { whenDrawn } from "./forms.js";

/** @type {SeatMap} */
let map;
let taken = {};

whenDrawn(() => {
  map = new SeatMap(find("#map"), dataOf("#map"), { pickable: ["free", "held", "sold", "blocked"], onChange: () => offerActions(map) });
  map.setTaken(taken);
});

watchSeats(String(find("#map").dataset.show), (now) => {
  taken = now;
  map.setTaken(taken);
  offerActions(map);
});

onClick("#cancel-show", async (button) => {
  const { bookings, holds, amount, currency } = await api("POST", `${button.dataset.path}/cancel`, { dry_run: true });
  find("#dry-run").textContent = t("staff.cancel.dry_run", { bookings, holds, amount: money(amount, currency) });
  find("#cancel", HTMLDialogElement).showModal();
});
