// A room's seats, to look at or choose from by touch, mouse, keyboard or screen reader.
import { t } from "./i18n.js";
import { el, toast } from "./ui.js";

/**
 * @typedef {{id: string, row: string, number: number, column: number, line: number, kind: string, partner?: string}} Seat
 * @typedef {{columns: number, seats: Seat[]}} Plan a screen, or a plan's preview, as the API gives it
 * @typedef {"free" | "held" | "sold" | "blocked"} State
 * @typedef {object} Options
 * @property {State[]} [pickable] the states that can be chosen: free by default, and none for a preview
 * @property {number} [max] the most seats to choose
 * @property {(kind: string) => string} [price] a kind's price, for the legend and each seat's name
 * @property {(chosen: string[]) => void} [onChange] called when the person changes the choice
 */

const takenStates = /** @type {const} */ (["held", "sold", "blocked"]);
// In pixels: a seat's cell at its largest, when zoomed in, and the least that a finger or a mouse can hit.
const cell = { largest: 40, zoomed: 36, tappable: matchMedia("(any-pointer: coarse)").matches ? 26 : 18 };
const margins = 50;

export class SeatMap {
  /** @type {Map<string, Seat & {button: HTMLButtonElement}>} */
  #seats = new Map();
  /** @type {Map<string, State>} */
  #states = new Map();
  /** @type {Set<string>} */
  #chosen = new Set();
  #columns = 1;
  #zoomed = false;
  #grid = el("div", { role: "grid", "aria-label": t("seats.map"), "aria-multiselectable": "true" });
  #view = el("div", { class: "seatmap-view" },
    el("div", { class: "seatmap-room" }, el("div", { class: "seatmap-screen" }, t("seats.screen")), this.#grid));
  #zoom = el("button", { type: "button", class: "seatmap-zoom" });
  #legend = el("ul", { class: "seatmap-legend", "aria-label": t("seats.legend") });
  #root;
  #options;

  /**
   * @param {HTMLElement} container is emptied; it should lie on a .card
   * @param {Plan} plan
   * @param {Options} [options]
   */
  constructor(container, plan, options = {}) {
    this.#root = container;
    this.#options = { pickable: ["free"], max: Infinity, ...options };
    container.classList.add("seatmap");
    container.replaceChildren(this.#zoom, this.#view, this.#legend);
    this.#grid.addEventListener("click", (event) => this.#click(event));
    this.#grid.addEventListener("keydown", (event) => this.#key(event));
    this.#zoom.addEventListener("click", () => this.#setZoom(!this.#zoomed, this.chosen[0]));
    // A frame later, since fitting changes the height that is observed.
    new ResizeObserver(() => requestAnimationFrame(() => this.#fit())).observe(container);
    this.#draw(plan);
  }

  /** The chosen seats, in the plan's order. */
  get chosen() {
    return [...this.#seats.keys()].filter((id) => this.#chosen.has(id));
  }

  /** @param {string} id */
  seat(id) {
    return /** @type {Seat | undefined} */ (this.#seats.get(id));
  }

  /** @param {string} id */
  stateOf(id) {
    return this.#states.get(id) ?? "free";
  }

  /** @param {Plan} plan */
  #draw(plan) {
    this.#columns = plan.columns;
    let line = 0;
    for (const seat of plan.seats) {
      if (seat.line !== line) {
        this.#grid.append(el("div", { role: "row", class: seat.line > line + 1 ? "seatmap-row after-walkway" : "seatmap-row" },
          el("span", { role: "rowheader", class: "seatmap-label" }, seat.row)));
        line = seat.line;
      }
      const button = el("button", {
        type: "button", role: "gridcell", class: "seat", tabindex: this.#seats.size ? -1 : 0, title: seat.id,
        "data-seat": seat.id, "data-kind": seat.kind, "data-half": seat.partner && (this.#seats.has(seat.partner) ? "right" : "left"),
      });
      button.style.gridColumn = String(seat.column + 1);
      this.#grid.lastElementChild?.append(button);
      this.#seats.set(seat.id, { ...seat, button });
    }
    this.#drawLegend(new Set(plan.seats.map((seat) => seat.kind)));
    this.#paint();
    this.#fit();
  }

  /**
   * Shows which seats are taken. Returns the chosen seats that this took away.
   * @param {{held?: string[], sold?: string[], blocked?: string[]}} taken
   */
  setTaken(taken) {
    this.#states = new Map(takenStates.flatMap((state) => (taken[state] ?? []).map((id) => [id, state])));
    const lost = this.chosen.filter((id) => !this.#canPick(id));
    for (const id of lost) this.#chosen.delete(id);
    this.#paint();
    return lost;
  }

  /** Replaces the choice with those of the seats that can be chosen, and scrolls to it. @param {string[]} ids */
  choose(ids) {
    this.#chosen = new Set(ids.filter((id) => this.#seats.has(id) && this.#canPick(id)));
    this.#paint();
    const chosen = this.chosen;
    if (chosen.length) this.#centre(chosen[chosen.length >> 1]);
  }

  /** @param {string} id */
  #canPick(id) {
    return this.#options.pickable.includes(this.stateOf(id));
  }

  /** @param {Set<string>} kinds */
  #drawLegend(kinds) {
    const { price, pickable } = this.#options;
    const states = pickable.length ? ["chosen", ...takenStates] : [];
    this.#legend.replaceChildren(
      ...["standard", "premium", "massage", "couple", "wheelchair"].filter((kind) => kinds.has(kind)).map((kind) =>
        el("li", {}, el("span", { class: "seat", "data-kind": kind }),
          el("span", {}, t(`kind.${kind}`), " ", price ? el("b", {}, price(kind)) : ""))),
      ...states.map((state) => el("li", {}, el("span", { class: "seat", "data-state": state }), t(`state.${state}`))));
  }

  #paint() {
    for (const { id, row, number, kind, button } of this.#seats.values()) {
      const state = this.stateOf(id);
      const chosen = String(this.#chosen.has(id));
      if (button.dataset.state === state && button.ariaSelected === chosen) continue;
      const note = state === "free" ? this.#options.price?.(kind) : t(`state.${state}`);
      button.dataset.state = state;
      button.ariaSelected = chosen;
      button.ariaDisabled = String(!this.#canPick(id));
      button.ariaLabel = [t("seats.name", { row, number }), t(`kind.${kind}`), note].filter(Boolean).join(", ");
    }
  }

  /** The size of a cell at which the whole room shows. */
  get #fitted() {
    return Math.max(6, Math.min(cell.largest, Math.floor(((this.#root.clientWidth - margins) / this.#columns) * 4) / 4));
  }

  #fit() {
    const cramped = this.#fitted < cell.tappable;
    const zoomed = cramped && this.#zoomed;
    this.#zoom.hidden = !cramped;
    this.#zoom.textContent = zoomed ? "−" : "+";
    this.#zoom.ariaLabel = this.#zoom.title = t(zoomed ? "seats.zoom_out" : "seats.zoom_in");
    this.#root.classList.toggle("zoomed", zoomed);
    this.#view.style.setProperty("--cell", `${zoomed ? cell.zoomed : this.#fitted}px`);
    this.#view.style.setProperty("--columns", String(this.#columns));
  }

  /**
   * @param {boolean} zoomed
   * @param {string} [around] a seat
   */
  #setZoom(zoomed, around) {
    this.#zoomed = zoomed;
    this.#fit();
    this.#centre(around);
  }

  /** @param {string} [id] by default the middle of the room */
  #centre(id) {
    const view = this.#view;
    const button = this.#seats.get(id ?? "")?.button;
    const x = button ? button.offsetLeft + button.offsetWidth / 2 : view.scrollWidth / 2;
    const y = button ? button.offsetTop : view.scrollHeight / 2;
    view.scrollTo(x - view.clientWidth / 2, y - view.clientHeight / 2);
  }

  /** @param {Event} event */
  #seatOf({ target }) {
    return this.#seats.get((target instanceof HTMLElement && target.dataset.seat) || "");
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const seat = this.#seatOf(event);
    if (!seat) return;
    this.#focus(seat.button);
    // A finger on a tiny seat may have missed, so it gets a closer look too.
    const touched = event instanceof PointerEvent && event.pointerType === "touch";
    if (touched && !this.#zoomed && !this.#zoom.hidden) {
      this.#setZoom(true, seat.id);
      seat.button.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    const together = seat.partner ? [seat.id, seat.partner] : [seat.id];
    const { max, onChange } = this.#options;
    if (this.#chosen.has(seat.id)) {
      for (const id of together) this.#chosen.delete(id);
    } else if (!together.every((id) => this.#canPick(id))) {
      return;
    } else if (this.#chosen.size + together.length > max) {
      toast(t("seats.too_many", { count: max }), "warn");
      return;
    } else {
      for (const id of together) this.#chosen.add(id);
    }
    this.#paint();
    onChange?.(this.chosen);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const from = this.#seatOf(event);
    if (!from || event.altKey || event.metaKey) return;
    const seats = [...this.#seats.values()];
    const row = seats.filter((seat) => seat.line === from.line);
    const nearestIn = (/** @type {Seat | undefined} */ other) =>
      seats.filter((seat) => seat.line === other?.line).sort((a, b) => Math.abs(a.column - from.column) - Math.abs(b.column - from.column))[0];
    /** @type {Record<string, typeof from | undefined>} */
    const moves = {
      ArrowLeft: row[row.indexOf(from) - 1],
      ArrowRight: row[row.indexOf(from) + 1],
      ArrowUp: nearestIn(seats.findLast((seat) => seat.line < from.line)),
      ArrowDown: nearestIn(seats.find((seat) => seat.line > from.line)),
      Home: row[0],
      End: row.at(-1),
      PageUp: nearestIn(seats[0]),
      PageDown: nearestIn(seats.at(-1)),
    };
    if (!(event.key in moves)) return;
    event.preventDefault();
    this.#focus((moves[event.key] ?? from).button);
  }

  /** The map is one tab stop: the seat last visited. @param {HTMLButtonElement} button */
  #focus(button) {
    this.#grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    button.tabIndex = 0;
    button.focus();
  }
}
