// Moves some of a party to seats that are chosen on the show's live map.
import { api, Problem } from "../api.js";
import { t } from "../i18n.js";
import { watchSeats } from "../live.js";
import { SeatMap } from "../seatmap.js";
import { seatName } from "../seats.js";
import { find, on, onClick, onSubmit, showProblem, toast } from "../ui.js";
import { explaining, redraw } from "./forms.js";

/** @type {SeatMap} */
let map;
/** @type {{held: string[], sold: string[], blocked: string[]}} */
let taken;
/** The moves whose outcome is unknown. They may be what has taken the chosen seats, so the map must not drop those. @type {Record<string, string> | undefined} */
let sent;

const theForm = () => find("#reseat form", HTMLFormElement);
const moving = () => new FormData(theForm()).getAll("moving").map(String);

/** Who goes where. Each keeps their seat if it is chosen, or else its kind if they can. */
function chosenMoves() {
  const left = map.chosen;
  /** @type {Map<string, string>} */
  const moves = new Map();
  /** @type {((from: string, to: string) => boolean)[]} */
  const preferences = [(from, to) => from === to, (from, to) => map.seat(from)?.kind === map.seat(to)?.kind, () => true];
  for (const suits of preferences) {
    for (const from of moving().filter((seat) => !moves.has(seat))) {
      const index = left.findIndex((to) => suits(from, to));
      if (index >= 0) moves.set(from, left.splice(index, 1)[0]);
    }
  }
  return Object.fromEntries([...moves].filter(([from, to]) => from !== to));
}

function describe() {
  const [wanted, chosen] = [moving().length, map.chosen.length];
  const moves = Object.entries(chosenMoves()).map((pair) => pair.map(seatName).join(" → "));
  const whole = wanted > 0 && chosen === wanted;
  find("#reseat-moves").textContent = whole ? moves.join(", ") || t("reseat.unchanged") : t(wanted ? "reseat.choose" : "reseat.nobody", { chosen, wanted });
  find(".primary", HTMLButtonElement, theForm()).disabled = !whole || !moves.length;
}

/** The seats that are being left count as free, so that a party can move along by one. */
function paint() {
  if (sent) return;
  const own = new Set(moving());
  const others = (/** @type {string[]} */ seats) => seats.filter((seat) => !own.has(seat));
  map.setTaken({ held: others(taken.held), sold: others(taken.sold), blocked: taken.blocked });
  for (const seat of theForm().querySelectorAll("[data-seat]")) seat.toggleAttribute("data-leaving", own.has(String(seat.getAttribute("data-seat"))));
  describe();
}

function changed() {
  sent = undefined;
  paint();
}

onClick("#open-reseat", async () => {
  const showID = String(theForm().dataset.show);
  const [show, seats] = await Promise.all([api("GET", `/v1/shows/${showID}`), api("GET", `/v1/shows/${showID}/seats`)]);
  const screen = await api("GET", `/v1/screens/${show.screen_id}`);
  const dialog = find("#reseat", HTMLDialogElement);
  theForm().reset();
  showProblem(theForm());
  dialog.showModal();
  map = new SeatMap(find("#reseat-map"), screen, { onChange: changed });
  taken = seats;
  changed();
  const stop = watchSeats(showID, (now) => {
    taken = now;
    if (dialog.open) paint();
  });
  dialog.addEventListener("close", stop, { once: true });
});

on("change", "#reseat form", changed);

onSubmit("#reseat form", (_, form) => explaining(form, async () => {
  sent ??= chosenMoves();
  try {
    await api("POST", `/v1/bookings/${form.dataset.booking}/reseat`, { moves: sent });
  } catch (error) {
    if (error instanceof Problem && !error.inDoubt) changed();
    throw error;
  }
  form.closest("dialog")?.close();
  await redraw().catch(() => location.reload());
  toast(t("reseat.done"));
}));
