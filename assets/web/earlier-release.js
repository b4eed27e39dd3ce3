// Brings over the documents that the site's first release kept in localStorage.
//
// They are removed from there once the database has them. A tab of that release may still be open
// and write more, so every start looks again, and adds only what is new.

import { SCORES } from "./documents.js";

/** @import { Documents } from "./documents.js" */

const PREFIX = "snowball-wumpus/";
/** The texts that have been brought over, but for the scores, in case removing them fails. */
const RECEIPT = "brought-over.json";
const ROUNDS = /^unfinished-\d+\.toml$/;

/**
 * @param {Documents} documents
 * @returns {() => void} Call it once the documents are committed.
 */
export function bringOver(documents) {
  const left = readLeft();
  /** @type {Record<string, string>} */
  const receipt = JSON.parse(documents.read(RECEIPT) || "{}");
  for (const [name, text] of left) {
    if (receipt[name] === text) continue;
    add(documents, name, text);
    if (name === SCORES) continue;
    receipt[name] = text;
    documents.replace(RECEIPT, JSON.stringify(receipt));
  }
  return () => {
    for (const [name, text] of left) {
      if (localStorage.getItem(PREFIX + name) === text) localStorage.removeItem(PREFIX + name);
    }
    left.clear();
  };
}

/** @returns {Map<string, string>} */
function readLeft() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return new Map(ours.sort().map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    // Where localStorage is forbidden, that release kept nothing.
    return new Map();
  }
}

/**
 * @param {Documents} documents
 * @param {string} name
 * @param {string} text
 */
function add(documents, name, text) {
  if (!documents.has(name)) {
    documents.replace(name, text);
  } else if (name === SCORES) {
    const known = new Set(documents.read(name).split("\n"));
    const added = text.split("\n").filter((line) => line && !known.has(line));
    documents.append(name, added.map((line) => `${line}\n`).join(""));
  } else if (ROUNDS.test(name)) {
    let number = 1;
    while (documents.has(`unfinished-${number}.toml`)) number++;
    documents.replace(`unfinished-${number}.toml`, text);
  } else if (name === "glimpses.toml") {
    documents.append(name, text.replace(/^version = 1\n/, ""));
  }
}
