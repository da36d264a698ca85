// The seat-plan editor. The API lays out the preview, so it is what will be stored.
import { api } from "../api.js";
import { t } from "../i18n.js";
import { SeatMap } from "../seatmap.js";
import { el, find, on, showProblem } from "../ui.js";
import { offerActions } from "./blocking.js";
import { reword, whenDrawn } from "./forms.js";
import { planText, rowsOf } from "./typed.js";

const typingPause = 200;
const editor = () => find("[name=rows]", HTMLTextAreaElement);
let timer = 0;

async function preview() {
  const typed = editor().value;
  const stored = JSON.parse(find("#plan").dataset.json ?? "null");
  // Only the seats of a stored plan can be blocked.
  const isStored = stored !== null && typed === planText(stored.rows);
  const plan = isStored ? stored : await api("POST", "/v1/plan-previews", { rows: rowsOf(typed) }).catch(reword);
  if (typed !== editor().value) return;
  const refused = plan instanceof Error;
  showProblem(find("#plan", HTMLFormElement));
  document.querySelector("#blocking")?.toggleAttribute("hidden", !isStored);
  find("#map").classList.toggle("stale", refused);
  if (refused) {
    editor().ariaInvalid = "true";
    editor().after(el("p", { class: "notice bad", role: "alert", "data-problem": "" }, plan.message));
    find("#capacity").textContent = "";
    return;
  }
  const room = el("div");
  find("#map").replaceChildren(room);
  /** @type {SeatMap} */
  const map = new SeatMap(room, plan, { pickable: isStored ? ["free", "blocked"] : [], onChange: () => offerActions(map) });
  map.setTaken({ blocked: stored?.blocked });
  offerActions(map);
  find("#capacity").textContent = t("show.count", { count: plan.seats.length });
}

/**
 * @param {string} text
 * @param {number} from
 * @param {number} to
 */
function type(text, from, to) {
  editor().setRangeText(text, from, to, "end");
  editor().focus();
  preview();
}

on("input", "[name=rows]", () => {
  clearTimeout(timer);
  timer = setTimeout(preview, typingPause);
});

on("click", "[data-insert]", (button) => type(String(button.dataset.insert), editor().selectionStart, editor().selectionEnd));

on("click", "#add-row", () => {
  const { label = "", seats = "SSSSSSSS" } = rowsOf(editor().value).findLast((row) => row.label) ?? {};
  const next = /\d$/.test(label) ? label.replace(/\d+$/, (n) => String(Number(n) + 1)) : nextLetters(label.toUpperCase());
  type(`\n${next} ${seats}`, editor().value.trimEnd().length, editor().value.length);
});

/**
 * Counts as a spreadsheet's columns do: Z, AA, AB.
 * @param {string} label
 * @returns {string}
 */
function nextLetters(label) {
  if (!label) return "A";
  const front = label.slice(0, -1);
  return label.endsWith("Z") ? `${nextLetters(front)}A` : front + String.fromCharCode(label.charCodeAt(front.length) + 1);
}

whenDrawn(preview);
