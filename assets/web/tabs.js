// One tab plays at a time. A tab that is opened, or returned to, takes the game over.
//
// The newcomer asks for the game. The tab that has it saves its clock, stops, and answers with
// whatever it could not store. The newcomer then puts its own token in the database, after which
// no write of the other's can get through, even if that one was frozen and never heard.

import { commitAtOnce } from "./database.js";
import { SCORES } from "./documents.js";
import * as messages from "./messages.js";
import { tell } from "./news.js";
import { saveClockNow } from "./sight.js";
import { Tenure } from "./tenure.js";

/** @import { Handover } from "./tenure.js" */

/**
 * @typedef {{ kind: "wanted", at: number }
 *   | { kind: "yours", handover: Handover }
 *   | { kind: "taken", adoptedFrom: string }} Note
 */

/** Of the channel between tabs, and of the lock that says that one of them is worth waiting for. */
const NAME = "snowball-wumpus";
/** In milliseconds: for a tab that is known to be there, and where there are no locks to ask. */
const PATIENCE = { known: 4000, unknown: 300 };

const channel = openChannel();
const listeners = { onSettled: holdLockIfNeeded, onOusted: giveUpGame };
let tenure = new Tenure(listeners);
let hasBegun = false;
let isTakingOver = false;
let takenAt = 0;
/** @type {(handover?: Handover) => void} */
let onAnswer = () => {};
/** @type {(() => void) | undefined} */
let releaseLock;

function openChannel() {
  try {
    return new BroadcastChannel(NAME);
  } catch {
    // Firefox forbids it along with storage, and each tab is then on its own.
    return undefined;
  }
}

/** @param {Note} note */
function post(note) {
  channel?.postMessage(note);
}

export function documents() {
  return tenure.documents;
}

export function retrySaving() {
  tenure.retry();
}

/** Commits what can be committed, and says whether this tab plays and has nothing left to lose. */
export async function saveAll() {
  saveClockNow();
  await tenure.commit();
  return tenure.isSaved() && !tenure.isOver;
}

/** A tab that is opened in the background leaves the game where it is until it is looked at. */
export async function begin() {
  while (document.hidden) {
    await new Promise((changed) => document.addEventListener("visibilitychange", changed, { once: true }));
  }
  await takeOver();
  hasBegun = true;
}

async function takeOver() {
  if (isTakingOver) return;
  isTakingOver = true;
  takenAt = Date.now();
  const earlier = tenure;
  const next = new Tenure(listeners);
  await next.begin(await askForGame());
  tenure = next;
  isTakingOver = false;
  post({ kind: "taken", adoptedFrom: tenure.adoptedFrom });
  holdLockIfNeeded();
  messages.close("elsewhere");
  if (hasBegun) tell("taken over");
  // No other tab took these on, so they are offered like those of any other file.
  if (earlier.hasUnsavedScores()) tell("file", { bytes: new TextEncoder().encode(earlier.documents.read(SCORES)) });
  // Two tabs may have asked at once, and the one that claimed the database last has won.
  await tenure.checkOwner();
}

/** @returns {Promise<Handover | undefined>} */
async function askForGame() {
  const locks = await navigator.locks?.query().catch(() => undefined);
  const isHeld = locks?.held?.some((lock) => lock.name === NAME);
  return new Promise((answered) => {
    onAnswer = answered;
    post({ kind: "wanted", at: takenAt });
    if (isHeld === false) answered(undefined);
    else setTimeout(answered, isHeld ? PATIENCE.known : PATIENCE.unknown);
  });
}

function giveUpGame() {
  if (tenure.isOver) return undefined;
  // Covering the game saves its clock, which must come before the documents are closed.
  messages.show("elsewhere", {
    title: "Playing in another tab",
    text: "The game has moved there, with all that you played here.",
    buttons: { "Play here": takeOver },
  });
  const handover = tenure.end();
  holdLockIfNeeded();
  return handover;
}

/** A hidden tab with nothing unsaved has nothing to hand over, and a phone may freeze it. */
function holdLockIfNeeded() {
  const isNeeded = !tenure.isOver && (!document.hidden || !tenure.isSaved());
  if (!isNeeded) {
    releaseLock?.();
    releaseLock = undefined;
  } else if (!releaseLock) {
    const held = new Promise((release) => (releaseLock = () => release(undefined)));
    // Where storage is forbidden, so are locks.
    navigator.locks?.request(NAME, { mode: "shared" }, () => held).catch(() => {});
  }
}

async function comeBack() {
  if (!hasBegun) return;
  holdLockIfNeeded();
  if (document.hidden) return;
  if (!tenure.isOver) await tenure.checkOwner();
  if (tenure.isOver) await takeOver();
}

channel?.addEventListener("message", (/** @type {MessageEvent<Note>} */ { data: note }) => {
  if (note.kind === "yours") {
    onAnswer(note.handover);
  } else if (!hasBegun || isTakingOver) {
    // Taking over ends with its own look at who has the game.
  } else if (note.kind === "taken") {
    if (note.adoptedFrom === tenure.token) tenure.documents.confirm(tenure.documents.unsaved());
    if (!tenure.isOver) tenure.checkOwner();
  } else if (note.at >= takenAt) {
    // An older request is one that waited while this tab was frozen.
    const handover = giveUpGame();
    if (handover) post({ kind: "yours", handover });
  }
});

document.addEventListener("visibilitychange", comeBack);
addEventListener("focus", comeBack);

addEventListener("pagehide", () => {
  saveClockNow();
  tenure.commit();
  commitAtOnce();
});

addEventListener("beforeunload", (event) => {
  if (tenure.wouldLoseRounds()) event.preventDefault();
});
