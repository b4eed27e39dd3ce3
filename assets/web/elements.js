// The parts of index.html that the scripts use.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`index.html has no ${selector}`);
  return element;
}

export const canvas = find("#game", HTMLCanvasElement);
export const field = find("#field", HTMLInputElement);
export const reader = find("#reader", HTMLElement);
export const splash = find("#splash", HTMLElement);
