// All that the game asks of the browser. `src/window/platform/browser/page.rs` is the other side.

import { follow as followInAddress } from "./address.js";
import { canvas, splash } from "./elements.js";
import { takeKeyboard } from "./mirror.js";
import { tell, wakeWith } from "./news.js";
import { saveClockWith } from "./sight.js";

export { address } from "./address.js";
export { pickFile, saveFile } from "./files.js";
export { askToPersist, explainInstalling, isInstalledApart, needsInstalling, pasteScores } from "./installing.js";
export { hideField, showField } from "./keys.js";
export { mirror } from "./mirror.js";
export { nextNews, wake } from "./news.js";
export { notePlace, recoverGraphics } from "./reloading.js";
export { canShare, isTouchScreen, passOn } from "./sharing.js";
export { isOutOfSight, secondsOutOfSight } from "./sight.js";
export { buzz, play } from "./sound.js";
export { documents, retrySaving } from "./tabs.js";
export { wantsHighContrast, wantsReducedMotion } from "./wishes.js";

/**
 * @param {() => void} wakeGame
 * @param {() => void} saveClock
 */
export function start(wakeGame, saveClock) {
  wakeWith(wakeGame);
  saveClockWith(saveClock);
}

let hasDrawn = false;

/** @type {typeof followInAddress} */
export function follow(title, depth, link) {
  followInAddress(title, depth, link);
  if (hasDrawn) return;
  hasDrawn = true;
  takeKeyboard();
  requestAnimationFrame(() => (splash.hidden = true));
}

// A page in a frame that is not yet shown has no size, which a canvas must have.
export function width() {
  return Math.max(innerWidth, 1);
}

export function height() {
  return Math.max(innerHeight, 1);
}

/** @param {boolean} isWanted Whether two fingers go to the game, and do not zoom the page. */
export function claimPinches(isWanted) {
  // On a page that is zoomed already they are the only way back.
  const isZoomed = (visualViewport?.scale ?? 1) > 1.01;
  canvas.style.touchAction = isWanted && !isZoomed ? "none" : "";
}

let wantsFullScreen = false;

/** @param {boolean} isWanted */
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
