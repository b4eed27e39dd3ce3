// Whether the player can see the game, which is when a round's clock runs.

import { wake } from "./news.js";

let saveClock = () => {};
let isCovered = false;
/** @type {number | undefined} */
let unseenSince;
let unseenBefore = 0;

/** @param {() => void} save It needs no frame, since a hidden page gets none. */
export function saveClockWith(save) {
  saveClock = save;
}

export function saveClockNow() {
  saveClock();
}

export function isOutOfSight() {
  return document.hidden || isCovered;
}

export function secondsOutOfSight() {
  const ongoing = unseenSince === undefined ? 0 : performance.now() - unseenSince;
  return (unseenBefore + ongoing) / 1000;
}

/** @param {boolean} isNowCovered By one of the page's own messages. */
export function setCovered(isNowCovered) {
  isCovered = isNowCovered;
  noteChange();
}

function noteChange() {
  unseenBefore = secondsOutOfSight() * 1000;
  unseenSince = isOutOfSight() ? performance.now() : undefined;
  if (isOutOfSight()) saveClock();
  wake();
}

document.addEventListener("visibilitychange", noteChange);
