// Chromium in a window, since only there is a tab really hidden, and the Back button real.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { CHROMIUM_FLAGS, desktop, findChromium } from "./programs.mjs";
import { CAVE, KIT, PREFIX, TITLE, eventually, openTab, serve } from "./site.mjs";

const QUIET = ["--no-first-run", "--disable-background-networking", "--disable-component-update", "--password-store=basic"];

/**
 * A browser in which Kit has played. Playwright is only attached to it, since it would otherwise
 * tell every page that it is in view.
 * @param {import("node:test").TestContext} t
 */
async function windowed(t) {
  const site = await serve();
  t.after(site.stop);
  const { home, run, xdotool, shows } = await desktop(t);
  const flags = [...CHROMIUM_FLAGS, ...QUIET, `--user-data-dir=${home}`, "--remote-debugging-port=0", "--window-size=900,700"];
  // It refuses to run as root in its sandbox, and GitHub's Ubuntu does not allow one.
  if (process.getuid() === 0 || process.env.GITHUB_ACTIONS) flags.push("--no-sandbox");
  run(findChromium(), [...flags, "about:blank"]);
  let port = "";
  const readPort = async () => ([port] = (await readFile(join(home, "DevToolsActivePort"), "utf8").catch(() => "")).split("\n"))[0];
  await eventually("the browser", readPort);
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`, { noDefaults: true });
  t.after(() => browser.close());
  const [context] = browser.contexts();
  context.setDefaultTimeout(120_000);
  const [blank] = context.pages();
  await blank.goto(`${site.address}manifest.json`);
  await blank.evaluate(([key, text]) => localStorage.setItem(key, text), [`${PREFIX}settings.toml`, KIT]);
  return { blank, xdotool, shows, open: (link) => openTab(context, site, link) };
}

/** @param {string} text An unfinished round's document. */
const secondsIn = (text) => Number(text.match(/^seconds = (\d+)/m)[1]);

test("hiding a tab saves its clock and stops it, and a tab that is returned to takes the game back", async (t) => {
  const { blank, open } = await windowed(t);
  const first = await open(`#${CAVE}`);
  await first.reach("Hunt the Wumpus");
  await first.keys("l");
  const atMove = secondsIn(await first.document("unfinished-1.toml"));
  await sleep(4000);
  await blank.bringToFront();
  await eventually("the tab to be hidden", () => first.page.evaluate(() => document.hidden));
  await eventually("the clock", async () => secondsIn(await first.document("unfinished-1.toml")) >= atMove + 4);
  // An hour passes while it is hidden, of which one gap between frames would count 21 seconds.
  await first.page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 3_600_000;
  });

  const second = await open(`#${CAVE}`);
  await second.reach("Hunt the Wumpus");
  await second.keys("k k");
  await first.message("Playing in another tab");
  const returned = Date.now();
  const inSecond = secondsIn(await second.document("unfinished-1.toml"));
  await first.page.bringToFront();
  await second.message("Playing in another tab");
  await first.page.getByRole("alertdialog").waitFor({ state: "hidden" });
  await first.pause();
  await first.keys("l");
  await first.reach("You win!");
  const [row, ...others] = await first.scores();
  assert.deepEqual([row[6], others], [`${CAVE}:e.s.s.e`, []]);
  assert(Number(row[7]) >= inSecond && Number(row[7]) < inSecond + (Date.now() - returned) / 1000 + 10, row[7]);
});

test("closing a tab keeps the time since its last move", async (t) => {
  const { open, xdotool } = await windowed(t);
  const first = await open(`#${CAVE}`);
  await first.reach("Hunt the Wumpus");
  await first.keys("l");
  const atMove = secondsIn(await first.document("unfinished-1.toml"));
  await sleep(4000);
  await Promise.all([first.page.waitForEvent("close"), xdotool("key", "ctrl+w")]);
  assert(secondsIn(await (await open()).document("unfinished-1.toml")) >= atMove + 4);
});

test("the browser's own Back button walks out level by level", async (t) => {
  const { open, xdotool, shows } = await windowed(t);
  const tab = await open();
  await tab.reach(TITLE);
  // Playwright gives a page a gesture whenever it looks into it, which would hide the fault.
  /** @type {(keys: string, place: string) => Promise<void>} */
  const press = async (keys, place) => {
    xdotool("key", "--delay", "300", ...keys.split(" "));
    await eventually(place, () => shows(place));
    await sleep(1500);
  };
  await press("Tab Tab Tab Tab Return", "Collection");
  await press("Escape", TITLE);
  await press("Tab Return", "Snowball Fight");
  await press("Escape", "Menu");
  await press("Tab Tab Return", "Scores");
  await press("F1", "How to play");
  // The button in the browser's own bar.
  for (const place of ["Scores", "Snowball Fight", TITLE]) {
    xdotool("mousemove", "24", "62", "click", "1");
    await eventually(place, () => shows(place));
    await sleep(1500);
  }
});

test("the browser's own zoom makes a button larger, and a click still lands on it", async (t) => {
  const { open, xdotool } = await windowed(t);
  const tab = await open();
  await tab.reach(TITLE);
  const button = tab.page.getByRole("button", { name: "Daily" }).first();
  const pixels = async () => (await button.boundingBox()).height * (await tab.page.evaluate(() => devicePixelRatio));
  const before = await pixels();
  xdotool("key", "--delay", "500", "ctrl+plus", "ctrl+plus", "ctrl+plus");
  await eventually("the zoom", () => tab.page.evaluate(() => devicePixelRatio === 1.5));
  await tab.pause();
  assert((await pixels()) >= 1.45 * before);
  await tab.clickOn("Daily");
  await tab.reach("Daily");
});
