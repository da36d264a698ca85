// The door. A handheld scanner types a code and Enter, like a person.
import { t } from "../i18n.js";
import { find, on, onClick, toast } from "../ui.js";
import { watch } from "./door/camera.js";
import { admitGroup } from "./door/groups.js";
import { clean, listen } from "./door/keyboard.js";
import { cinema, loaded } from "./door/offline.js";
import { sound } from "./door/sounds.js";
import { sync } from "./door/sync.js";
import { admitAnyway, check, undo } from "./door/verdicts.js";
import { current, draw } from "./door/view.js";

const admitTo = find("[name=show_id]", HTMLSelectElement);
const video = find("video", HTMLVideoElement);
const takeCode = listen(find("[name=code]", HTMLInputElement));

/** @param {string} code */
async function scan(code) {
  if (!code) return;
  try {
    const { verdict } = await check(code, admitTo.value || undefined);
    sound(verdict === "yes" || verdict === "no" ? verdict : "warning");
  } catch (error) {
    toast(t("problem.unknown"), "bad");
    sound("warning");
    throw error;
  }
}

on("submit", "#scan", (_, event) => {
  event.preventDefault();
  scan(takeCode());
});

onClick("#undo", () => {
  const shown = current();
  return shown && undo(shown);
});

onClick("#admit-group", async () => {
  const shown = current();
  if (!shown) return;
  const { verdict } = await admitGroup(shown, Number(find("#group select", HTMLSelectElement).value));
  sound(verdict === "yes" || verdict === "no" ? verdict : "warning");
});

onClick("#anyway", () => {
  const shown = current();
  if (shown) admitAnyway(shown);
});

// A tab keeps its own choice, and a new tab starts with the last one made.
const choice = `door.${cinema}.show`;
const chosen = sessionStorage.getItem(choice) ?? localStorage.getItem(choice) ?? "";
function rememberChoice() {
  for (const storage of [sessionStorage, localStorage]) storage.setItem(choice, admitTo.value);
}
admitTo.value = chosen;
if (admitTo.value !== chosen) {
  admitTo.value = "";
  toast(t("staff.door.show_gone"), "warn");
}
rememberChoice();
admitTo.addEventListener("change", rememberChoice);

// Browsers give the camera only to https and localhost.
find("#camera").hidden = !navigator.mediaDevices;

onClick("#camera", async (button) => {
  if (video.srcObject instanceof MediaStream) {
    for (const track of video.srcObject.getTracks()) track.stop();
    video.srcObject = null;
  } else {
    const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: 1280, height: 720 } }).catch(() => null);
    if (!stream) return toast(t("staff.door.no_camera"), "bad");
    video.srcObject = stream;
    watch(video, stream, (text) => scan(clean(text)));
  }
  find("#viewfinder").hidden = !video.srcObject;
  button.ariaPressed = String(Boolean(video.srcObject));
});

// A batch of changes is drawn once. "storage" comes from another tab.
let isStale = false;
for (const type of ["door", "storage"]) {
  addEventListener(type, async () => {
    if (isStale) return;
    isStale = true;
    await Promise.resolve();
    isStale = false;
    draw();
  });
}
addEventListener("door-conflict", () => sound("warning"));
loaded.then(draw).then(sync);
