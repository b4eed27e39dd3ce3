// The game as a screen reader meets it: unseen elements over the canvas, one for each node of the
// description that a desktop's reader gets. `src/window/platform/browser/mirror.rs` sends it.

import { canvas, field, reader } from "./elements.js";
import { tell } from "./news.js";

/**
 * @typedef {object} Described
 * @property {string} id
 * @property {string} role As AccessKit names it.
 * @property {string | null} name
 * @property {string | null} value
 * @property {string | null} description
 * @property {boolean | null} pressed
 * @property {(number | null)[] | null} range The least, the present and the greatest value.
 * @property {number[] | null} bounds Left, top, width and height.
 * @property {string[]} children
 */

/**
 * A label is plain text, and has no role.
 * @type {Record<string, string>}
 */
const ROLES = {
  // In an application a reader passes keys on, and does not keep letters and arrows for itself.
  Window: "application",
  Button: "button",
  Dialog: "dialog",
  Grid: "grid",
  GridCell: "gridcell",
  Group: "group",
  Heading: "heading",
  List: "list",
  ListItem: "listitem",
  Row: "row",
  Slider: "slider",
  Status: "status",
  TextInput: "textbox",
};
/** These have their words as text, which is what a reader announces and searches. */
const SPELT_OUT = ["Label", "Heading", "Status", "Button", "GridCell"];
const FOCUSABLE = ["Window", "Dialog", "Button", "GridCell", "Slider", "TextInput"];

/** @type {Map<string, HTMLElement>} */
const elements = new Map();
/** @type {HTMLElement | undefined} */
let focused;
/** False from a click on the canvas until the keyboard or a reader is used again. */
let followsFocus = true;

/** @param {string} json The nodes come after their children, so the whole screen's is the last. */
export function mirror(json) {
  /** @type {{ focus: string, nodes: Described[] }} */
  const { focus, nodes } = JSON.parse(json);
  // The engine puts the canvas in the order of Tab, where a reader would find nothing.
  canvas.tabIndex = -1;
  const ids = new Set(nodes.map((node) => node.id));
  for (const id of elements.keys()) {
    if (!ids.has(id)) elements.delete(id);
  }
  const updated = nodes.map((node) => update(node, node.id === focus));
  adopt(reader, updated.slice(-1));
  const wanted = elements.get(focus);
  const isLost = document.activeElement === document.body;
  if (wanted === focused && !isLost) return;
  focused = wanted;
  if (field.hidden) takeKeyboard();
}

/** Gives the game the keyboard. */
export function takeKeyboard() {
  (followsFocus && focused?.isConnected ? focused : canvas).focus({ preventScroll: true });
}

/**
 * @param {Described} node
 * @param {boolean} hasFocus
 */
function update(node, hasFocus) {
  const element = elements.get(node.id) ?? document.createElement("div");
  elements.set(node.id, element);
  const isSpeltOut = SPELT_OUT.includes(node.role);
  // The page's own field stands in for the one that has the keyboard.
  const isStoodIn = node.role === "TextInput" && hasFocus;
  const [least, now, greatest] = node.range ?? [];
  const [left, top, width, height] = node.bounds ?? [];
  const isPlaced = node.bounds && node.children.length === 0;
  const attributes = {
    "data-node": node.id,
    role: isStoodIn ? null : ROLES[node.role],
    tabindex: FOCUSABLE.includes(node.role) && !isStoodIn ? -1 : null,
    "aria-owns": isStoodIn ? field.id : null,
    "aria-label": isSpeltOut || isStoodIn ? null : node.name,
    "aria-description": node.description,
    "aria-level": node.role === "Heading" ? 2 : null,
    "aria-pressed": node.pressed,
    "aria-valuemin": least,
    "aria-valuenow": now,
    "aria-valuemax": greatest,
    style: isPlaced ? `left:${left}px;top:${top}px;width:${width}px;height:${height}px` : null,
  };
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
  if (isSpeltOut) {
    const text = node.name ?? node.value ?? "";
    if (element.textContent !== text) element.textContent = text;
  } else {
    adopt(element, node.children.flatMap((id) => elements.get(id) ?? []));
  }
  return element;
}

/**
 * Moves as few as it can, since an element that is moved loses the focus, or is announced again.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function adopt(parent, children) {
  for (const old of [...parent.childNodes]) {
    if (!children.some((child) => child === old)) old.remove();
  }
  for (const [index, child] of children.entries()) {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  }
}

/**
 * @param {string} kind
 * @param {EventTarget | null} target
 */
function request(kind, target) {
  if (target instanceof HTMLElement && target.dataset.node) tell(kind, { text: target.dataset.node });
}

reader.addEventListener("click", (event) => request("click", event.target));
reader.addEventListener("focusin", (event) => {
  followsFocus = true;
  if (event.target !== focused) request("focus", event.target);
});
canvas.addEventListener("pointerdown", () => (followsFocus = false));
canvas.addEventListener("keydown", (event) => (followsFocus ||= event.key === "Tab"));
