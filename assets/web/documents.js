// The game's documents as this tab has them, and the changes that are not yet in the database.
//
// A document is a list of parts. An append adds one part, so it costs the same however long the
// document has grown.

/**
 * The parts of a document from some index on. It takes the place of all that stood there, so
 * storing it twice does no harm.
 * @typedef {{ name: string, from: number, parts: string[] }} Change
 */

export const SCORES = "GameScores.txt";

export class Documents {
  #parts;
  #onChange;
  /** @type {Map<string, Change>} */
  #unsaved = new Map();
  #isClosed = false;

  /**
   * @param {Map<string, string[]>} parts
   * @param {(name: string) => void} onChange
   */
  constructor(parts, onChange) {
    this.#parts = parts;
    this.#onChange = onChange;
  }

  names() {
    return [...this.#parts.keys()];
  }

  /** @param {string} name */
  has(name) {
    return this.#parts.has(name);
  }

  /** @param {string} name */
  read(name) {
    return this.#parts.get(name)?.join("") ?? "";
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  replace(name, text) {
    this.apply({ name, from: 0, parts: [text] });
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  append(name, text) {
    if (text) this.apply({ name, from: this.#parts.get(name)?.length ?? 0, parts: [text] });
  }

  /** @param {Change} change */
  apply(change) {
    if (this.#isClosed) return;
    const { name } = change;
    const parts = this.#parts.get(name) ?? [];
    parts.length = Math.min(parts.length, change.from);
    for (const part of change.parts) parts.push(part);
    this.#parts.set(name, parts);
    const from = Math.min(change.from, this.#unsaved.get(name)?.from ?? Infinity);
    this.#unsaved.set(name, { name, from, parts: parts.slice(from) });
    this.#onChange(name);
  }

  unsaved() {
    return [...this.#unsaved.values()];
  }

  /** @param {Change[]} changes They are safe. A document that has changed since stays unsaved. */
  confirm(changes) {
    for (const change of changes) {
      if (this.#unsaved.get(change.name) === change) this.#unsaved.delete(change.name);
    }
  }

  /** For a database that was emptied while the game was open. */
  markAllUnsaved() {
    for (const [name, parts] of this.#parts) this.#unsaved.set(name, { name, from: 0, parts: [...parts] });
  }

  /** Another tab has the game now, so whatever this one still writes is out of date. */
  close() {
    this.#isClosed = true;
  }

  get isClosed() {
    return this.#isClosed;
  }
}
