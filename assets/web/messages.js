// The page's own messages. One covers the whole game, and no key or tap reaches the game behind it.

import { canvas, field, find, reader } from "./elements.js";
import { takeKeyboard } from "./mirror.js";
import { setCovered } from "./sight.js";

/**
 * @typedef {object} Message
 * @property {string} title
 * @property {string} [text]
 * @property {string[]} [steps]
 * @property {string} [shown] A text for the player to copy.
 * @property {(text: string) => void} [onPaste] Adds a box for the player to paste into.
 * @property {Record<string, (button: HTMLButtonElement) => void>} buttons By label. The first has the keyboard.
 */

/** Of several at once, the one that comes first here is shown. Esc closes only help. */
const KINDS = /** @type {const} */ (["stopped", "elsewhere", "help"]);
/** @typedef {(typeof KINDS)[number]} Kind */

const cover = find("#cover", HTMLElement);
const card = find("#card", HTMLElement);
/** @type {Map<Kind, Message>} */
const open = new Map();

/**
 * @param {Kind} kind
 * @param {Message} message
 */
export function show(kind, message) {
  open.set(kind, message);
  draw();
}

/** @param {Kind} kind */
export function close(kind) {
  if (open.delete(kind)) draw();
}

export function isAnyShown() {
  return open.size > 0;
}

function draw() {
  const message = KINDS.map((kind) => open.get(kind)).find(Boolean);
  cover.hidden = !message;
  canvas.inert = field.inert = reader.inert = Boolean(message);
  setCovered(Boolean(message));
  card.replaceChildren(...(message ? partsOf(message) : []));
  if (message) {
    card.ariaLabel = message.title;
    card.querySelector("button")?.focus();
  } else {
    takeKeyboard();
  }
}

/** @param {Message} message */
function partsOf({ title, text, steps, shown, onPaste, buttons }) {
  /** @type {HTMLElement[]} */
  const parts = [make("h1", title)];
  if (text) parts.push(make("p", text));
  if (steps) parts.push(make("ol", ...steps.map((step) => make("li", step))));
  if (shown) {
    const box = Object.assign(make("textarea", shown), { readOnly: true, ariaLabel: title });
    box.addEventListener("focus", () => box.select());
    parts.push(box);
  }
  if (onPaste) {
    const box = Object.assign(make("textarea"), { ariaLabel: title });
    box.addEventListener("paste", (event) => onPaste(event.clipboardData?.getData("text") ?? ""));
    parts.push(box);
  }
  const row = make("div");
  for (const [label, act] of Object.entries(buttons)) {
    const button = make("button", label);
    button.addEventListener("click", () => act(button));
    row.append(button);
  }
  return [...parts, row];
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {...(Node | string)} children A string stays text, whatever it holds.
 */
function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

addEventListener("keydown", (event) => {
  if (event.key === "Escape") close("help");
});
