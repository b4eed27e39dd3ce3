// Fetches the game behind a progress bar, and starts it or says why it cannot.

import { find } from "./elements.js";
import init from "./game.js";
import * as page from "./page.js";
import { keepOffline, stop, takeUpdateAtStart } from "./reloading.js";
import * as tabs from "./tabs.js";

const progress = find("progress", HTMLProgressElement);

/** @param {ReadableStream<Uint8Array> | null} body */
async function showProgress(body) {
  if (!body) return;
  const reader = body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    progress.value += part.value.length;
  }
}

async function start() {
  /** @type {Response} index.html has begun the download. */
  const response = await Reflect.get(globalThis, "gameDownload");
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const progressing = showProgress(response.clone().body);
  // Not every server knows this type.
  const headers = { "Content-Type": "application/wasm" };
  const compiling = WebAssembly.compileStreaming(new Response(response.body, { headers }));
  // Asking can take half a second, in which the download goes on.
  if (!document.createElement("canvas").getContext("webgl2")) {
    throw new Error("It needs WebGL2, which this browser lacks or has turned off.");
  }
  const [module] = await Promise.all([compiling, progressing, tabs.begin()]);
  if (await takeUpdateAtStart()) return;
  Object.assign(globalThis, { page });
  await init({ module_or_path: module });
  keepOffline();
}

addEventListener("error", (event) => {
  if (!(event.error instanceof WebAssembly.RuntimeError)) return;
  // The game may have stopped in the middle of anything, so it is not called again.
  page.start(() => {}, () => {});
  stop("The game has stopped", "That is a fault of its own. Your round is saved.");
});
start().catch((error) => stop("The game could not start", error.message));
