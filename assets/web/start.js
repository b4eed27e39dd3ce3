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

async function showProgress(body) {
  const reader = body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    progress.value += part.value.length;
  }
}

async function start() {
  const response = await fetch("game_bg.wasm");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const progressing = showProgress(response.clone().body);
  // Not every server knows this type.
  const headers = { "Content-Type": "application/wasm" };
  const compiling = WebAssembly.compileStreaming(new Response(response.body, { headers }));
  // Asking can take half a second, in which the download goes on.
  if (!document.createElement("canvas").getContext("webgl2")) {
    fail("The game needs WebGL2, which this browser lacks or has turned off.");
    return;
  }
  const [module] = await Promise.all([compiling, progressing]);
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
