// What happens outside the canvas waits here for the game's next frame.

/** @typedef {{ kind: string, text?: string, bytes?: Uint8Array }} News */

/** @type {News[]} */
const news = [];
let askForFrame = () => {};

/** @param {() => void} wakeGame */
export function wakeWith(wakeGame) {
  askForFrame = wakeGame;
}

export function wake() {
  requestAnimationFrame(() => askForFrame());
}

/**
 * @param {string} kind One that `receive` knows, in `src/window/platform/browser/news.rs`.
 * @param {Omit<News, "kind">} details
 */
export function tell(kind, details = {}) {
  news.push({ kind, ...details });
  wake();
}

export function nextNews() {
  return news.shift();
}
