// The door. A handheld scanner types a code and Enter, like a person.
import { api, Problem, randomID } from "../api.js";
import { hasText, nameOf, t, when } from "../i18n.js";
import { find, on, onClick, toast } from "../ui.js";

/** @typedef {{ticket_id: string, seat: string, type: string, movie: string, age_rating: string, screen: string, starts_at: string}} Ticket */

const zone = String(find(".door").dataset.zone);
const input = find("[name=code]", HTMLInputElement);
const video = find("video", HTMLVideoElement);

/** The ticket whose check-in can be undone. @type {Ticket | undefined} */
let undoable;
/** The ids of scans that got no answer, by code: scanned again, they get their first one. @type {Map<string, string>} */
const unanswered = new Map();
/** Scans are judged in turn, and none is dropped. */
let queue = Promise.resolve();

/**
 * @param {"ready" | "checking" | "yes" | "no" | "unknown"} verdict
 * @param {string} [reason]
 * @param {Ticket} [ticket]
 */
function announce(verdict, reason = "", ticket = undefined) {
  find("#verdict").dataset.verdict = verdict;
  find("#verdict h2").textContent = t(`staff.door.${verdict}`);
  find("#reason").textContent = reason;
  find("#ticket").textContent = ticket ? [ticket.movie, ticket.age_rating, when(ticket.starts_at, zone)].filter(Boolean).join(" · ") : "";
  find("#undo").hidden = !undoable;
}

/** @param {string} code */
async function check(code) {
  const id = unanswered.get(code) ?? randomID();
  unanswered.set(code, id);
  undoable = undefined;
  announce("checking");
  try {
    const here = { cinema_id: find(".door").dataset.cinema, show_id: find("[name=show_id]", HTMLSelectElement).value || undefined };
    /** @type {Ticket} */
    const ticket = await api("POST", "/v1/check-ins", { code, scan_id: id, ...here });
    undoable = ticket;
    announce("yes", `${ticket.screen} · ${ticket.seat} · ${nameOf("ticket_type", ticket.type)}`, ticket);
    unanswered.delete(code);
    sound(true);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    refuse(error);
    if (!error.passing) unanswered.delete(code);
    sound(false);
  }
}

/** @param {Problem} problem */
function refuse({ code, status, passing, message, body }) {
  if (passing || status === 401) return announce("unknown", message);
  const at = body.used_at ?? body.opens_at ?? body.ended_at;
  const key = `staff.door.refusal.${status === 422 ? "ticket_not_found" : code}`;
  const facts = { time: at ? when(at, zone) : "", name: body.used_by_name || t("staff.source.staff"), cinema: body.cinema, screen: body.ticket?.screen };
  if (code === "ticket_used") undoable = body.ticket;
  announce("no", hasText(key) ? t(key, facts) : message, body.ticket);
}

/** @type {AudioContext | undefined} */
let audio;

/** A short high note for yes and a long low one for no, as eyes are on the queue. @param {boolean} admitted */
function sound(admitted) {
  audio ??= new AudioContext();
  const note = new OscillatorNode(audio, { type: "triangle", frequency: admitted ? 1320 : 220 });
  note.connect(audio.destination);
  note.start();
  note.stop(audio.currentTime + (admitted ? 0.1 : 0.5));
}

/** @param {string} code */
function scan(code) {
  queue = queue.then(() => check(code)).catch(() => announce("unknown", t("problem.unknown")));
}

on("submit", "#scan", (_, event) => {
  event.preventDefault();
  if (input.value.trim()) scan(input.value.trim());
  input.value = "";
});

// The scanner types wherever the focus is.
addEventListener("keydown", (event) => {
  if (/^\w$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) input.focus();
});

onClick("#undo", async () => {
  const ticket = await api("DELETE", `/v1/tickets/${undoable?.ticket_id}/check-in`);
  undoable = undefined;
  announce("ready", t("staff.door.undone", { seat: ticket.seat }));
  input.focus();
});

const Detector = Reflect.get(globalThis, "BarcodeDetector");
const camera = { pause: 150, outOfSight: 3000 };

/** Scans what the camera sees until it is switched off. A ticket that stays in sight counts once. @param {MediaStream} stream */
async function watch(stream) {
  const detector = new Detector({ formats: ["qr_code"] });
  /** @type {Map<string, number>} */
  const lastSeen = new Map();
  while (stream.active) {
    // A frame that can't be read is followed by another.
    for (const { rawValue } of await detector.detect(video).catch(() => [])) {
      if (Date.now() - (lastSeen.get(rawValue) ?? 0) > camera.outOfSight) scan(rawValue);
      lastSeen.set(rawValue, Date.now());
    }
    await new Promise((resolve) => setTimeout(resolve, camera.pause));
  }
}

// Browsers give the camera only to https and localhost.
find("#camera").hidden = !(Detector && navigator.mediaDevices);

onClick("#camera", async (button) => {
  if (video.srcObject instanceof MediaStream) {
    for (const track of video.srcObject.getTracks()) track.stop();
    video.srcObject = null;
  } else {
    const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } }).catch(() => null);
    if (!stream) return toast(t("staff.door.no_camera"), "bad");
    video.srcObject = stream;
    watch(stream);
  }
  video.hidden = !video.srcObject;
  button.ariaPressed = String(!video.hidden);
});
