// One show: its seats as they are now, and its cancellation.
import { api, sleep } from "../api.js";
import { money, t } from "../i18n.js";
import { watchSeats, watchShow } from "../live.js";
import { PlaceCount } from "../places.js";
import { SeatMap } from "../seatmap.js";
import { seatNames } from "../seats.js";
import { dataOf, el, find, onClick } from "../ui.js";
import { offerActions } from "./blocking.js";
import { redraw, whenDrawn } from "./forms.js";

const showID = String(find("#map").dataset.show);
/** @type {SeatMap | PlaceCount} */
let map;
/** @type {import("../live.js").Taken | undefined} */
let taken;
/** @type {Record<string, string[]>} */
let blocks = { pending: [], show: [], screen: [] };
let readings = 0;
/** The seats that were chosen until the last redraw. @type {string[]} */
let chosenBefore = [];

function paintSeats() {
  if (taken) {
    map.setTaken(taken);
    const free = find("#free");
    free.textContent = String(Number(free.dataset.total) - taken.held.length - taken.sold.length - taken.blocked.length);
  }
  for (const seat of find("#map").querySelectorAll("[data-seat]")) {
    seat.toggleAttribute("data-block-pending", blocks.pending.includes(String(seat.getAttribute("data-seat"))));
  }
  offerActions(map, blocks.pending);
}

async function listBlocks() {
  const reading = ++readings;
  // The last list stands in for one that can't be had.
  const stored = await api("GET", `/v1/shows/${showID}/blocks`).catch(() => blocks);
  if (reading !== readings) return;
  blocks = stored;
  const mayLift = document.querySelector("[data-seats=unblock]");
  find("#blocks").replaceChildren(...["pending", "show", "screen"].filter((kind) => blocks[kind].length).map((kind) => {
    const lift = { class: "small", "data-api": `POST /v1/shows/${showID}/unblock-seats`, "data-body": JSON.stringify({ seats: blocks[kind] }) };
    return el("li", { "data-blocks": kind },
      el("span", { class: "grow" }, t(`blocks.${kind}`, { seats: seatNames(blocks[kind]) })), mayLift ? el("button", lift, t("blocks.lift")) : "");
  }));
  paintSeats();
}

whenDrawn(() => {
  chosenBefore = map?.chosen ?? [];
  map = find("#map").hasAttribute("data-unreserved") ? new PlaceCount(find("#map"))
    : new SeatMap(find("#map"), dataOf("#map"), { pickable: ["free", "held", "sold", "blocked"], onChange: () => offerActions(map, blocks.pending) });
  paintSeats();
  listBlocks();
});

watchSeats(showID, (now) => {
  if (taken && String(now.blocked) !== String(taken.blocked)) listBlocks();
  taken = now;
  paintSeats();
});

/** Whether the page shows this version. Sales don't count, as the map follows them. @param {Record<string, unknown>} show */
function isDrawn(show) {
  const { etag, seats_available, ...drawn } = dataOf("#heading");
  return [...Object.keys(drawn), "unreserved", "capacity"].every((name) => JSON.stringify(drawn[name]) === JSON.stringify(show[name]));
}

watchShow(showID, async (show) => {
  if (!show) return location.assign(find("#heading .back", HTMLAnchorElement).href);
  const heading = find("#heading");
  // The redraw waits for an open dialog to close.
  while (heading.isConnected && !isDrawn(show)) {
    if (!document.querySelector("dialog[open]")) {
      await redraw({ unasked: true });
      map.choose(chosenBefore);
      paintSeats();
    }
    await sleep(500);
  }
});

onClick("#cancel-show", async (button) => {
  const { bookings, holds, amount, currency } = await api("POST", `${button.dataset.path}/cancel`, { dry_run: true });
  find("#dry-run").textContent = t("staff.cancel.dry_run", { bookings, holds, amount: money(amount, currency) });
  find("#cancel", HTMLDialogElement).showModal();
});
