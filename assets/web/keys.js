// The keyboard: which keys the browser keeps, and a real text field laid over the game's.

import { canvas, field } from "./elements.js";
import { tell } from "./news.js";

const FOR_THE_GAME = ["Enter", "Escape", "Tab", "Shift", "ArrowUp", "ArrowDown", "F1", "F6", "F8", "F9", "F11"];
const FOR_THE_BROWSER = ["F5", "F12"];

/**
 * The game's own text, as it was last shown.
 * @type {string | undefined}
 */
let shown;

/**
 * @param {number} left
 * @param {number} top
 * @param {number} width
 * @param {number} height
 * @param {string} hint
 * @param {string} text
 */
export function showField(left, top, width, height, hint, text) {
  for (const [side, pixels] of Object.entries({ left, top, width, height })) {
    field.style.setProperty(side, `${pixels}px`);
  }
  // Setting it needlessly would move the caret.
  if (text !== shown && text !== field.value) field.value = text;
  shown = text;
  field.placeholder = hint;
  field.hidden = false;
  // On Android each call brings back a keyboard that the player has put away.
  if (document.activeElement !== field) field.focus();
}

export function hideField() {
  if (field.hidden) return;
  field.hidden = true;
  canvas.focus();
}

field.addEventListener("input", () => tell("typed", { text: field.value }));
for (const type of /** @type {const} */ (["keydown", "keyup"])) {
  field.addEventListener(type, (event) => {
    if (!FOR_THE_GAME.includes(event.key) || event.isComposing) return;
    event.preventDefault();
    canvas.dispatchEvent(new KeyboardEvent(type, event));
  });
}

canvas.addEventListener("keydown", (event) => {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (!isShortcut && !FOR_THE_BROWSER.includes(event.key)) event.preventDefault();
});
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
canvas.addEventListener("auxclick", (event) => event.preventDefault());
