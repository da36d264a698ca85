// A room's seats, to look at or choose from by touch, mouse, keyboard or screen reader.
import { t } from "./i18n.js";
import { furnish } from "./seatmap-room.js";
import { className, seatName } from "./seats.js";
import { el, toast } from "./ui.js";

/**
 * @typedef {import("./seatmap-room.js").Seat} Seat
 * @typedef {import("./seatmap-room.js").Plan} Plan
 * @typedef {"free" | "held" | "sold" | "blocked"} State
 * @typedef {object} Options
 * @property {State[]} [pickable] the states that can be chosen: free by default, and none for a preview
 * @property {number} [max] the most seats to choose
 * @property {(kind: string, category?: string) => string} [price] for the legend and each seat's name
 * @property {boolean} [roomy] starts zoomed in wherever the whole room would have seats under 24 pixels
 * @property {(chosen: string[]) => void} [onChange] called when the person changes the choice
 */

const takenStates = /** @type {const} */ (["held", "sold", "blocked"]);
const kinds = ["standard", "premium", "massage", "couple", "wheelchair"];
// In pixels: a seat's cell at its largest, when zoomed in, in a roomy map, with space for its number, and the least that a finger or a mouse can hit.
const cell = { largest: 40, zoomed: 36, roomy: 30, numbered: 22, tappable: matchMedia("(any-pointer: coarse)").matches ? 26 : 18 };
const margins = 50;

export class SeatMap {
  /** @type {Map<string, Seat & {button: HTMLButtonElement}>} */
  #seats = new Map();
  /** @type {Map<string, State>} */
  #states = new Map();
  /** @type {Set<string>} */
  #chosen = new Set();
  /** By category. @type {Map<string, string>} */
  #colors = new Map();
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
    this.#zoomed = Boolean(options.roomy);
    container.classList.add("seatmap");
    container.replaceChildren(this.#zoom, this.#view, this.#legend);
    this.#grid.addEventListener("click", (event) => this.#click(event));
    this.#grid.addEventListener("keydown", (event) => this.#key(event));
    this.#zoom.addEventListener("click", () => this.#setZoom(!this.#zoomed, this.chosen[0]));
    // A frame later, since fitting changes the height that is observed.
    new ResizeObserver(() => requestAnimationFrame(() => this.#fit())).observe(container);
    this.#draw(plan);
    if (options.roomy) this.#centre();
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
    this.#colors = new Map(plan.categories.map(({ name, color }) => [name, color]));
    this.#columns = furnish(this.#grid, plan, (seat) => {
      const button = el("button", {
        type: "button", role: "gridcell", class: "seat", tabindex: this.#seats.size ? -1 : 0, title: seatName(seat.id),
        "data-seat": seat.id, "data-number": seat.number, "data-half": seat.partner && (this.#seats.has(seat.partner) ? "right" : "left"),
      });
      this.#seats.set(seat.id, { ...seat, button });
      return this.#dress(button, seat);
    });
    this.#drawLegend(plan.seats);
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
    // The map may have been hidden until now, and so have no size yet.
    this.#fit();
    const chosen = this.chosen;
    if (chosen.length) this.#centre(chosen[chosen.length >> 1]);
  }

  /** @param {string} id */
  #canPick(id) {
    return this.#options.pickable.includes(this.stateOf(id));
  }

  /** Gives an element the look of a seat's kind and category. @type {(element: HTMLElement, seat: Seat) => HTMLElement} */
  #dress(element, { kind, category }) {
    element.dataset.kind = kind;
    if (category) element.style.setProperty("--color", this.#colors.get(category) ?? "");
    element.classList.toggle("colored", Boolean(category));
    return element;
  }

  /** @param {Seat[]} seats */
  #drawLegend(seats) {
    const { price, pickable } = this.#options;
    const states = pickable.length ? ["chosen", ...takenStates] : [];
    const classes = [...new Map(seats.map((seat) => [className(seat), seat])).values()].sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
    this.#legend.replaceChildren(
      ...classes.map((seat) =>
        el("li", {}, this.#dress(el("span", { class: "seat" }), seat),
          el("span", {}, className(seat), " ", price ? el("b", {}, price(seat.kind, seat.category)) : ""))),
      ...states.map((state) => el("li", {}, el("span", { class: "seat", "data-state": state }), t(`state.${state}`))));
  }

  #paint() {
    for (const { id, section, row, number, kind, category, button } of this.#seats.values()) {
      const state = this.stateOf(id);
      const chosen = String(this.#chosen.has(id));
      if (button.dataset.state === state && button.ariaSelected === chosen) continue;
      const note = state === "free" ? this.#options.price?.(kind, category) : t(`state.${state}`);
      button.dataset.state = state;
      button.ariaSelected = chosen;
      button.ariaDisabled = String(!this.#canPick(id));
      button.ariaLabel = [id.includes(":") && section, t("seats.name", { row, number }), className({ kind, category }), note].filter(Boolean).join(", ");
    }
  }

  /** The size of a cell at which the whole room shows. */
  get #fitted() {
    return Math.max(6, Math.min(cell.largest, Math.floor(((this.#root.clientWidth - margins) / this.#columns) * 4) / 4));
  }

  #fit() {
    const { roomy } = this.#options;
    const cramped = this.#fitted < (roomy ? cell.roomy : cell.tappable);
    const zoomed = cramped && this.#zoomed;
    const size = zoomed ? (roomy ? cell.roomy : cell.zoomed) : this.#fitted;
    this.#zoom.hidden = !cramped;
    this.#zoom.textContent = zoomed ? "−" : "+";
    this.#zoom.ariaLabel = this.#zoom.title = t(zoomed ? "seats.zoom_out" : "seats.zoom_in");
    this.#root.classList.toggle("zoomed", zoomed);
    this.#root.classList.toggle("numbered-seats", size >= cell.numbered);
    this.#view.style.setProperty("--cell", `${size}px`);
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
    const [box, frame] = [button?.getBoundingClientRect(), view.getBoundingClientRect()];
    const x = box ? view.scrollLeft + box.left - frame.left + box.width / 2 : view.scrollWidth / 2;
    const y = box ? view.scrollTop + box.top - frame.top : view.scrollHeight / 2;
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
      seats.filter((seat) => seat.line === other?.line).sort((a, b) => Math.abs(a.x - from.x) - Math.abs(b.x - from.x))[0];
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
