// The game's documents in localStorage, and the locks that give each tab unfinished rounds of its own.

import { wake } from "./news.js";

const PREFIX = "snowball-wumpus/";
const ROUND_FILES = Array.from({ length: 32 }, (_, index) => `unfinished-${index + 1}.toml`);

const revisions = new Map();
// Each lock that this tab holds, with the function that lets it go.
const locks = new Map();

function withStore(work) {
  try {
    return work(localStorage);
  } catch (error) {
    throw error.name === "QuotaExceededError"
      ? "this browser's storage is full"
      : "this browser does not let the page store anything";
  }
}

export function read(name) {
  return withStore((store) => store.getItem(PREFIX + name) ?? "");
}

export function write(name, text) {
  withStore((store) => store.setItem(PREFIX + name, text));
  noteChange(PREFIX + name);
}

function exists(name) {
  try {
    return PREFIX + name in localStorage;
  } catch {
    // Reading and writing say why.
    return false;
  }
}

export function revision(name) {
  return exists(name) ? (revisions.get(PREFIX + name) ?? 0) : undefined;
}

function noteChange(key) {
  revisions.set(key, (revisions.get(key) ?? 0) + 1);
}

addEventListener("storage", (event) => {
  noteChange(event.key);
  wake();
});

function tryLock(name) {
  return new Promise((answered) => {
    const hold = (lock) => {
      const held = lock && new Promise((letGo) => locks.set(name, letGo));
      answered();
      return held;
    };
    // Where the store is forbidden, so are locks.
    navigator.locks.request(PREFIX + name, { ifAvailable: true }, hold).catch(answered);
  });
}

// Every file that no other tab has, and at least one.
export async function takeLocks() {
  if (!navigator.locks) return;
  for (const name of ROUND_FILES.filter(exists)) await tryLock(name);
  for (const name of ROUND_FILES) {
    if (locks.size === 0) await tryLock(name);
  }
}

export function holds(name) {
  return locks.size === 0 || locks.has(name) || !ROUND_FILES.includes(name);
}

// The first is kept for this tab's next round.
export function release(name) {
  const [first] = locks.keys();
  if (name === first) return;
  locks.get(name)?.();
  locks.delete(name);
}
