// A score file's way in and out.

import { find } from "./elements.js";
import { tell } from "./news.js";

// It stays in the page, since iOS can discard one that is not before the player has picked.
const picker = find("#picker", HTMLInputElement);
let mostBytes = 0;

/** @param {number} limit */
export function pickFile(limit) {
  mostBytes = limit;
  // Otherwise picking the same file again would be no change.
  picker.value = "";
  picker.click();
}

picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (!file) return;
  try {
    if (file.size > mostBytes) throw new Error("The file is too large.");
    tell("file", { bytes: new Uint8Array(await file.arrayBuffer()) });
  } catch (error) {
    tell("notice", { text: `No score was added. ${/** @type {Error} */ (error).message}` });
  }
});

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function saveFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
