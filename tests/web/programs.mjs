// The browsers that are on PATH, and a private display for those that need a window.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** It has no GPU here. */
export const CHROMIUM_FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--disable-sync"];

/** @param {string[]} names Each system has its own name for a browser. */
function findProgram(names) {
  const paths = names.map((name) => spawnSync("which", [name], { encoding: "utf8" }).stdout.trim());
  return paths.find(Boolean) ?? assert.fail(`none of ${names.join(", ")} is on PATH`);
}

export const findChromium = () => findProgram(["chromium", "google-chrome", "chromium-browser"]);
export const findFirefox = () => findProgram(["firefox-esr", "firefox"]);

/**
 * A display with a window manager, and a home folder. All that runs on it ends with the test.
 * @param {import("node:test").TestContext} t
 */
export async function desktop(t) {
  const home = await mkdtemp(join(tmpdir(), "browser-"));
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "900x700x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const env = { ...process.env, HOME: home, DISPLAY: `:${`${await once(display.stdout, "data")}`.trim()}` };
  const children = [display];
  t.after(async () => {
    for (const child of children.reverse()) child.kill();
    await rm(home, { recursive: true, force: true, maxRetries: 20 });
  });
  /** @type {(program: string, words?: string[]) => void} */
  const run = (program, words = []) => void children.push(spawn(program, words, { env, stdio: "ignore" }));
  /** @type {(...words: string[]) => string} */
  const xdotool = (...words) => execFileSync("xdotool", words, { env, encoding: "utf8", stdio: "pipe" });
  /** @param {string} place The start of the front window's title. */
  const shows = (place) => {
    try {
      return xdotool("getactivewindow", "getwindowname").startsWith(place);
    } catch {
      return false;
    }
  };
  run("openbox");
  return { home, run, xdotool, shows };
}
