// All that the game asks of the browser. `src/window/platform/browser/page.rs` is the other side.

import { tell, wakeNow } from "./news.js";

export { address, follow } from "./address.js";
export { hideField, showField } from "./keys.js";
export { nextNews, start, wake } from "./news.js";
export { holds, read, release, revision, write } from "./storage.js";

let hasDrawn = false;

export function drawn() {
  if (hasDrawn) return;
  hasDrawn = true;
  document.querySelector("#game").focus();
  requestAnimationFrame(() => (document.querySelector("#splash").hidden = true));
}

// A page in a frame that is not yet shown has no size, which a canvas must have.
export function width() {
  return Math.max(innerWidth, 1);
}

export function height() {
  return Math.max(innerHeight, 1);
}

export function isTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

let hiddenSince = null;
let hiddenBefore = 0;

export function isHidden() {
  return document.hidden;
}

export function secondsHidden() {
  return (hiddenBefore + (hiddenSince === null ? 0 : performance.now() - hiddenSince)) / 1000;
}

document.addEventListener("visibilitychange", () => {
  hiddenBefore = secondsHidden() * 1000;
  hiddenSince = document.hidden ? performance.now() : null;
  // A hidden page gets no animation frame, and this may be its last chance to keep the time.
  wakeNow();
});

let wantsFullScreen = false;

export function setFullScreen(isWanted) {
  if (isWanted === wantsFullScreen) return;
  wantsFullScreen = isWanted;
  const refused = () => tell("left full screen");
  if (!isWanted) document.exitFullscreen?.().catch(() => {});
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(refused);
  else refused();
}

document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) tell("left full screen");
});

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    tell("notice", { text: "This browser does not let the page copy. That takes an https address." });
  }
}

// A browser allows sound only after a gesture.
let speaker;

for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => (speaker ??= new AudioContext()).resume().catch(() => {}), true);
}

export function play(samples, rate, loudness) {
  if (!speaker) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.copyToChannel(samples.map((sample) => sample * loudness), 0);
  const source = new AudioBufferSourceNode(speaker, { buffer });
  source.connect(speaker.destination);
  source.start();
}

export function pickFile(mostBytes) {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.addEventListener("change", async () => {
    try {
      const [file] = picker.files;
      if (file.size > mostBytes) throw new Error("The file is too large.");
      tell("file", { bytes: new Uint8Array(await file.arrayBuffer()) });
    } catch (error) {
      tell("notice", { text: `No score was added. ${error.message}` });
    }
  });
  picker.click();
}

export function saveFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
