// One run of the browser's side of benches/web.py, as JSON.

import { KIT, LAPTOP, launch, serve } from "./site.mjs";

const site = await serve();
const browser = await launch();
const page = await browser.newPage(LAPTOP);
await page.addInitScript((settings) => {
  localStorage.setItem("snowball-wumpus/settings.toml", `${settings}\nkinds = ["sureshot, expert"]`);
  globalThis.draws = 0;
  const draw = WebGL2RenderingContext.prototype.drawElementsInstanced;
  WebGL2RenderingContext.prototype.drawElementsInstanced = function (...values) {
    globalThis.firstPicture ??= performance.now();
    draws++;
    draw.apply(this, values);
  };
  globalThis.tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
}, KIT);
await page.goto(site.address);
await page.waitForSelector("#splash", { state: "hidden" });
await page.waitForTimeout(3000);
const drawsBefore = await page.evaluate(() => draws);
await page.waitForTimeout(4000);
const drawsAtRest = (await page.evaluate(() => draws)) - drawsBefore;

// An expert sure shot is the slowest deal. The frame that opens its round also paints its pictures.
for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key, { delay: 500 });
await page.waitForFunction(() => document.title.startsWith("Collection"));
await page.waitForTimeout(2000);
await page.evaluate(() => (tasks = []));
await page.keyboard.press("Enter");
await page.waitForFunction(() => !document.title.startsWith("Collection"));
await page.waitForTimeout(2000);
const stalls = await page.evaluate(() => tasks.map((task) => task.duration).sort((a, b) => b - a));

const firstPicture = await page.evaluate(() => firstPicture);
console.log(JSON.stringify({ firstPicture, drawsAtRest, opening: stalls[0] ?? 0, otherStall: stalls[1] ?? 0 }));
await browser.close();
site.stop();
