// The keyboard: which keys the browser keeps, and a real text field laid over the game's.

import { canvas, field, reader } from "./elements.js";
import { takeKeyboard } from "./mirror.js";
import { tell } from "./news.js";

const FOR_THE_GAME = ["Enter", "Escape", "Tab", "ArrowUp", "ArrowDown", "F1", "F6", "F8", "F9", "F11"];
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
  field.placeholder = field.ariaLabel = hint;
  field.hidden = false;
  // On Android each call brings back a keyboard that the player has put away.
  if (document.activeElement !== field) field.focus();
}

export function hideField() {
  if (field.hidden) return;
  field.hidden = true;
  takeKeyboard();
}

field.addEventListener("input", () => tell("typed", { text: field.value }));
for (const type of /** @type {const} */ (["keydown", "keyup"])) {
  field.addEventListener(type, (event) => {
    if (!FOR_THE_GAME.includes(event.key) || event.isComposing) return;
    event.preventDefault();
    canvas.dispatchEvent(new KeyboardEvent(type, event));
  });
  // The game hears keys only at the canvas, which also decides which of them the browser keeps.
  reader.addEventListener(type, (event) => {
    if (!canvas.dispatchEvent(new KeyboardEvent(type, event))) event.preventDefault();
  });
}

const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];
/**
 * The modifiers that the game takes to be held, each with the code of its key.
 * @type {Map<string, string>}
 */
const held = new Map();

/**
 * The game knows of a modifier only by its presses and releases, and some of those never reach the
 * canvas: the system takes them for a shortcut, or the text field has the keyboard. But every
 * event says what is really held, so the game is put right before it hears of the event itself.
 * @param {KeyboardEvent | PointerEvent} event
 */
function correctModifiers(event) {
  if (event instanceof KeyboardEvent && MODIFIERS.includes(event.key)) {
    if (event.type === "keydown") held.set(event.key, event.code);
    else held.delete(event.key);
    return;
  }
  for (const key of MODIFIERS) {
    const code = held.get(key);
    // Only Shift is ever pressed for the player, since AltGr passes for Control and Alt.
    const isMissing = key === "Shift" && event.shiftKey && !code;
    if (isMissing) canvas.dispatchEvent(new KeyboardEvent("keydown", { key, code: "ShiftLeft" }));
    if (code && !event.getModifierState(key)) canvas.dispatchEvent(new KeyboardEvent("keyup", { key, code }));
  }
}

for (const type of /** @type {const} */ (["keydown", "keyup", "pointerdown"])) {
  addEventListener(type, (event) => event.target === canvas && correctModifiers(event), true);
}
// The game lets go of every key when the canvas loses the keyboard.
canvas.addEventListener("blur", () => held.clear());

canvas.addEventListener("keydown", (event) => {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (!isShortcut && !FOR_THE_BROWSER.includes(event.key)) event.preventDefault();
});
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
canvas.addEventListener("auxclick", (event) => event.preventDefault());
