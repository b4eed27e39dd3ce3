// Links and the Back button. The history has one entry for each level that the player has gone in.
//
// Chromium's Back button skips entries that were pushed with no click or key since it was last
// used. So an entry is pushed only on the way in to a new level, and otherwise it is gone back to.

import { tell, wake } from "./news.js";

/** What the history's entry held when the page was loaded. */
export const stateAtLoad = history.state ?? {};

/** The level of the entry that the browser is at. A reload keeps it. */
let level = levelOf(history.state) ?? 0;
/** The last of the entries that are known to be the game's. */
let deepest = level;
/**
 * The level that the game has asked the browser to move to, while that move is under way.
 * @type {number | undefined}
 */
let destination;

/**
 * @param {{ level?: number } | null} state
 * @returns {number | undefined}
 */
function levelOf(state) {
  return state?.level;
}

export function address() {
  return location.origin + location.pathname;
}

/**
 * @param {string} title
 * @param {number} depth
 * @param {string} link What should follow the address, with its `#`, or nothing.
 */
export function follow(title, depth, link) {
  if (destination !== undefined) return;
  const reachable = Math.min(depth, deepest);
  if (reachable !== level) {
    destination = reachable;
    history.go(reachable - level);
    return;
  }
  while (level < depth) {
    // Only the last entry carries a link, so that coming back to an earlier one opens nothing.
    if (location.hash) setLink("");
    deepest = ++level;
    history.pushState({ level }, "");
  }
  if (location.hash !== link) setLink(link);
  // Last, since each entry keeps the title that it had when it was left, and shows it on return.
  if (document.title !== title) document.title = title;
}

/** @param {string} link */
function setLink(link) {
  history.replaceState({ level }, "", location.pathname + link);
}

function takeLink() {
  if (location.hash) tell("link", { text: location.hash });
  setLink(location.hash);
}

addEventListener("popstate", () => {
  const arrived = levelOf(history.state);
  if (arrived === undefined) {
    // A link was typed over the address, which has made an entry of its own.
    deepest = ++level;
    takeLink();
  } else {
    const expected = destination ?? level;
    for (let step = arrived; step < expected; step++) tell("back");
    level = arrived;
    deepest = Math.max(deepest, level);
  }
  destination = undefined;
  wake();
});

// While the page was away, the entries after this one may have become another site's.
addEventListener("pageshow", () => (deepest = level));

takeLink();
