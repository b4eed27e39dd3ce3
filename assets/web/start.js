// Fetches the game behind a progress bar, and starts it or says why it cannot.

import init from "./game.js";
import * as page from "./page.js";
import { takeLocks } from "./storage.js";

const progress = document.querySelector("progress");

function fail(message) {
  document.querySelector("#splash").hidden = false;
  document.querySelector("#message").textContent = message;
  progress.hidden = true;
}

async function download() {
  const response = await fetch("game_bg.wasm");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, next) {
      progress.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  // Not every server knows this type.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

async function start() {
  if (!document.createElement("canvas").getContext("webgl2")) {
    fail("The game needs WebGL2, which this browser lacks or has turned off.");
    return;
  }
  const module = await download();
  await takeLocks();
  globalThis.page = page;
  await init({ module_or_path: module });
  // Without it the game still runs, only not offline.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) {
    fail("The game has stopped, by a fault of its own. Load the page again to go on.");
  }
});
document.querySelector("#game").addEventListener("webglcontextlost", () => {
  fail("The browser has taken its graphics away. Load the page again to go on.");
});
start().catch((error) => fail(`The game could not start: ${error.message}`));
