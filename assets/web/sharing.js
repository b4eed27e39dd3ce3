// Passing a text on: by a phone's share sheet, else by the clipboard, else by showing it.

import * as messages from "./messages.js";
import { tell } from "./news.js";

export function isTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

/** Laptops have share sheets too, but there people expect a copy. */
export function canShare() {
  return "share" in navigator && isTouchScreen();
}

/** @param {string} text */
export async function passOn(text) {
  if (canShare() && (await share(text))) return;
  if (await copy(text)) tell("copied", { text });
  else showToCopy(text);
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether the sheet was shown.
 */
async function share(text) {
  try {
    await navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether it is on the clipboard.
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} text */
export function showToCopy(text) {
  messages.show("help", {
    title: "Copy this",
    text: "This browser does not let the game copy it for you.",
    shown: text,
    buttons: { Done: () => messages.close("help") },
  });
}
