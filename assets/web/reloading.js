// The two reasons for which the page loads itself again: a newer version, and lost graphics.
// It does so only when all is saved, and comes back to the round that was in view.

import { stateAtLoad } from "./address.js";
import { SCORES } from "./documents.js";
import { canvas } from "./elements.js";
import { saveFile } from "./files.js";
import * as messages from "./messages.js";
import { tell, wake } from "./news.js";
import { documents, saveAll } from "./tabs.js";

/** In milliseconds. Graphics that are lost again this soon would only be lost a third time. */
const TOO_SOON = 20_000;
/** In milliseconds: how long a reload waits to hear of a newer version, and then to fetch it. */
const PATIENCE = { check: 2000, download: 30_000 };

/**
 * What the page left for itself before it reloaded. It is kept in the history's entry, since a
 * browser that forbids storage still has that.
 * @type {{ round?: string, lostGraphicsAt?: number }}
 */
const left = stateAtLoad;
let roundInView = "";
let hasNewerVersion = false;
let hasLostGraphics = false;
let isReloading = false;

if (left.round) tell("return", { text: left.round });

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((woken) => setTimeout(woken, milliseconds));

function reload() {
  isReloading = true;
  const lostGraphicsAt = hasLostGraphics ? Date.now() : undefined;
  history.replaceState({ ...history.state, round: roundInView, lostGraphicsAt }, "");
  location.reload();
}

/** @param {() => boolean} isStillDue Saving takes a moment, in which the player may go on. */
async function reloadOnceSaved(isStillDue) {
  if ((await saveAll()) && isStillDue() && !isReloading) reload();
}

/**
 * @param {string} round The round that is being played, in the game's own words, or nothing.
 * @param {boolean} isBetweenRounds
 */
export function notePlace(round, isBetweenRounds) {
  if (hasLostGraphics) return;
  // Somebody who has been studying a round for a while is not between rounds, moves or no moves.
  const isGoodMoment = isBetweenRounds && (round === "" || round !== roundInView);
  roundInView = round;
  if (hasNewerVersion && isGoodMoment && !messages.isAnyShown()) reloadOnceSaved(() => roundInView === round);
}

/**
 * Says that the game cannot go on in this page.
 * @param {string} title
 * @param {string} text
 */
export async function stop(title, text) {
  const buttons = { "Load it again": reload };
  messages.show("stopped", { title, text, buttons });
  if ((await saveAll()) || documents().isClosed || !documents().has(SCORES)) return;
  const saveCopy = () => saveFile(SCORES, new TextEncoder().encode(documents().read(SCORES)));
  const warning = "The browser could not store your latest rounds, so save a copy of the scores first.";
  messages.show("stopped", { title, text: warning, buttons: { "Save a copy": saveCopy, ...buttons } });
}

export function recoverGraphics() {
  if (hasLostGraphics) return;
  hasLostGraphics = true;
  stop("The browser has taken its graphics away", "Your round is saved.");
  if (Date.now() - (left.lostGraphicsAt ?? 0) < TOO_SOON) return;
  // A phone takes the graphics from a hidden page, and would take them again.
  const reloadIfSeen = () => {
    if (document.hidden) return;
    // Another tab has the game, so this one has nothing to save.
    if (documents().isClosed) reload();
    else reloadOnceSaved(() => !document.hidden);
  };
  document.addEventListener("visibilitychange", reloadIfSeen);
  reloadIfSeen();
}

canvas.addEventListener("webglcontextlost", recoverGraphics);

/** There is none on an address without https, and the game then runs, but not offline. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** Settles when a newer version has taken over from the one that this page was loaded from. */
const newerVersion = new Promise((arrived) => {
  let hasWorker = Boolean(workers?.controller);
  workers?.addEventListener("controllerchange", () => {
    hasNewerVersion ||= hasWorker;
    hasWorker = true;
    if (!hasNewerVersion) return;
    arrived(undefined);
    wake();
  });
});

/** Says whether a newer version is being fetched. With no network, none is. */
async function lookForUpdate() {
  try {
    const registration = await workers?.getRegistration();
    await registration?.update();
    return Boolean(registration?.installing ?? registration?.waiting);
  } catch {
    return false;
  }
}

const firstLook = workers?.controller ? lookForUpdate() : Promise.resolve(false);

/**
 * Call it before the game starts. A player who reloads expects the newest version, so only then does
 * it wait to hear of one.
 * @returns {Promise<boolean>} Whether the page is loading itself again.
 */
export async function takeUpdateAtStart() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (navigation?.type === "reload" && (await Promise.race([firstLook, sleep(PATIENCE.check)]))) {
    await Promise.race([newerVersion, sleep(PATIENCE.download)]);
  }
  roundInView = left.round ?? "";
  if (hasNewerVersion) await reloadOnceSaved(() => true);
  return isReloading;
}

export function keepOffline() {
  workers?.register("offline.js").catch(() => {});
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
}
