// Asking the browser to spare the site's storage, and the way into an installed app where it will not.

import { SCORES } from "./documents.js";
import * as messages from "./messages.js";
import { tell } from "./news.js";
import { copy, isTouchScreen, showToCopy } from "./sharing.js";
import { documents } from "./tabs.js";

// Every browser on an iPhone is Safari's engine, and erases sites as Safari does.
const isWebKit = navigator.vendor === "Apple Computer, Inc.";
const isInstalled = matchMedia("(display-mode: standalone)").matches;
let hasAsked = false;

/** Only once a visit, since Firefox puts the question to the player. */
export function askToPersist() {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
}

export function needsInstalling() {
  return isWebKit && !isInstalled;
}

export function isInstalledApart() {
  return isWebKit && isInstalled;
}

export function explainInstalling() {
  const install = isTouchScreen()
    ? "Tap the browser's Share button, then Add to Home Screen."
    : "In the File menu, choose Add to Dock.";
  messages.show("help", {
    title: "Keep your stars",
    text: "An installed game is never erased, but it starts empty.",
    steps: ["Copy your scores.", install, "Open the game from its new icon, and paste them."],
    buttons: { "Copy my scores": copyScores, Done: () => messages.close("help") },
  });
}

/** @param {HTMLButtonElement} button */
async function copyScores(button) {
  const scores = documents().read(SCORES);
  if (!scores) button.textContent = "No scores yet";
  else if (await copy(scores)) button.textContent = "Copied";
  else showToCopy(scores);
}

export async function pasteScores() {
  /** @param {string} text */
  const bringIn = (text) => {
    messages.close("help");
    tell("file", { bytes: new TextEncoder().encode(text) });
  };
  try {
    bringIn(await navigator.clipboard.readText());
  } catch {
    messages.show("help", {
      title: "Paste your scores here",
      onPaste: bringIn,
      buttons: { Cancel: () => messages.close("help") },
    });
  }
}
