// One run of the browser's side of benches/web.py, as JSON. Its argument is a score file.

import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { KIT, LAPTOP, launch, serve } from "./site.mjs";

const site = await serve();
const browser = await launch();

function watch(documents) {
  for (const [name, text] of Object.entries(documents)) localStorage.setItem(`snowball-wumpus/${name}`, text);
  globalThis.draws = 0;
  const draw = WebGL2RenderingContext.prototype.drawElementsInstanced;
  WebGL2RenderingContext.prototype.drawElementsInstanced = function (...values) {
    globalThis.firstPicture ??= performance.now();
    draws++;
    draw.apply(this, values);
  };
  globalThis.tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
}

async function open(documents) {
  const page = await browser.newPage(LAPTOP);
  await page.addInitScript(watch, documents);
  // The browser's own start would otherwise share the processor with the game's.
  await sleep(2000);
  await page.goto(site.address);
  await page.waitForSelector("#splash", { state: "hidden" });
  return page;
}

async function drawsIn(page, milliseconds) {
  const before = await page.evaluate(() => draws);
  await sleep(milliseconds);
  return (await page.evaluate(() => draws)) - before;
}

// Longest first. The browser reports none under 50 ms.
async function stallsUntilRest(page, act) {
  await page.evaluate(() => (tasks = []));
  await act();
  while (await drawsIn(page, 2000));
  return page.evaluate(() => tasks.map((task) => task.duration).sort((a, b) => b - a));
}

// An expert sure shot is the slowest deal. The frame that opens its round also paints its pictures.
const page = await open({ "settings.toml": `${KIT}\nkinds = ["sureshot, expert"]` });
await sleep(3000);
const firstPicture = await page.evaluate(() => globalThis.firstPicture);
const drawsAtRest = await drawsIn(page, 4000);
for (const key of ["Tab", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key, { delay: 500 });
await page.waitForFunction(() => document.title.startsWith("Collection"));
await sleep(2000);
const [opening = 0, dealing = 0] = await stallsUntilRest(page, async () => {
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => !document.title.startsWith("Collection"));
});
await page.close();

const veteran = await open({ "settings.toml": KIT, "GameScores.txt": await readFile(process.argv[2], "utf8") });
const [counting = 0] = await stallsUntilRest(veteran, () => {});

console.log(JSON.stringify({ firstPicture, drawsAtRest, opening, dealing, counting }));
await browser.close();
site.stop();
