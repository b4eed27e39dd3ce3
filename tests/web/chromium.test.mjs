// The built site in Chromium, by keyboard, mouse and touch.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { PHONE, eventually, launch, serve, visitor } from "./site.mjs";

const TITLE = "Snowball & Wumpus";
// The gold is right, down, down and right from the top left room.
const CAVE = "W00-000-034";
const FIGHT = "S00-000-1WS";

const site = await serve();
const browser = await launch();
after(async () => {
  await browser.close();
  site.stop();
});

const data = (name) => readFile(new URL(`../data/${name}`, import.meta.url), "utf8");

test("a newcomer follows a link, types a name, and wins across a reload", async (t) => {
  const { open } = await visitor(t, browser, site, { documents: {} });
  const tab = await open(`#${CAVE}`);
  await tab.reach("Who is playing?");
  await tab.page.keyboard.insertText("Zoë <b>");
  await tab.keys("Enter");
  await tab.reach("How to play");
  await tab.keys("Enter");
  await tab.reach("Hunt the Wumpus");
  await tab.keys("l k");
  await tab.waitForText("unfinished-1.toml", `${CAVE}:e.s`);

  await (await tab.reload()).reach(TITLE);
  await tab.keys("Enter");
  await tab.reach("Hunt the Wumpus");
  await tab.keys("k l");
  await tab.reach("You win!");
  assert.deepEqual(await tab.results(), ["Zoë <b> 20 wumpus win"]);
});

test("a fight is played out by mouse, with sound, and its link is copied", async (t) => {
  const { context, open } = await visitor(t, browser, site);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await context.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
      globalThis.hasSounded = this.buffer.getChannelData(0).some((sample) => sample > 0.01);
      start.call(this);
    };
  });
  const tab = await open(`#${FIGHT}`);
  await tab.reach("Snowball Fight");
  await tab.click(770, 23);
  assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), `${site.address}#${FIGHT}`);
  await eventually("the round's end", async () => {
    await tab.click(220, 360);
    return (await tab.scores()).length > 0;
  });
  assert.match((await tab.scores())[0][6], new RegExp(`^${FIGHT}:2x2(.2x2)*$`));
  assert(await tab.page.evaluate(() => globalThis.hasSounded));
});

test("on a phone a first tap aims, a second throws, and turning keeps the round", async (t) => {
  const { open } = await visitor(t, browser, site, { device: PHONE });
  const tab = await open(`#${FIGHT}`);
  await tab.reach("Snowball Fight");
  await tab.tap(195, 310);
  await tab.tap(60, 170);
  assert.doesNotMatch(await tab.document("unfinished-1.toml"), /record/);
  await tab.tap(60, 170);
  await tab.waitForText("unfinished-1.toml", `${FIGHT}:0x0"`);
  await tab.page.setViewportSize({ width: 844, height: 390 });
  await tab.pause();
  await tab.keys("h");
  await tab.waitForText("unfinished-1.toml", `${FIGHT}:0x0.hint"`);
});

test("on a phone a finger scrolls the map, and plays no stop by it", async (t) => {
  const tab = await (await visitor(t, browser, site, { device: PHONE })).open();
  await tab.keys("Enter");
  const map = await tab.page.title();
  // Sky and hills, where no stop is lit or picked.
  const scenery = () => tab.page.screenshot({ clip: { x: 0, y: 150, width: 390, height: 60 } });
  const before = await scenery();
  await tab.pause();
  assert.deepEqual(await scenery(), before);
  await tab.swipe([340, 420], [40, 420]);
  assert(!before.equals(await scenery()));
  assert.equal(await tab.page.title(), map);
});

test("the first frame is drawn at the page's own size", async (t) => {
  const { context, open } = await visitor(t, browser, site, { device: PHONE });
  await context.addInitScript(() => {
    const draw = WebGL2RenderingContext.prototype.drawElementsInstanced;
    WebGL2RenderingContext.prototype.drawElementsInstanced = function (...values) {
      globalThis.firstSize ??= { width: this.canvas.width, height: this.canvas.height };
      draw.apply(this, values);
    };
  });
  const tab = await open();
  assert.deepEqual(await tab.page.evaluate(() => firstSize), PHONE.viewport);
});

test("a new glyph is sent to the GPU before the frame that shows it", async (t) => {
  const tab = await (await visitor(t, browser, site)).open(`#${CAVE}`);
  await tab.reach("Hunt the Wumpus");
  await tab.page.evaluate(() => {
    globalThis.calls = [];
    for (const name of ["texSubImage2D", "drawElementsInstanced"]) {
      const call = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...values) {
        calls.push(name);
        call.apply(this, values);
      };
    }
  });
  // The points become 5, which has not been drawn that large.
  await tab.keys("l");
  assert.equal(await tab.page.evaluate(() => calls[0]), "texSubImage2D");
});

test("two tabs each keep their round, and both are scored", async (t) => {
  const { open } = await visitor(t, browser, site);
  const first = await open(`#${CAVE}`);
  await first.reach("Hunt the Wumpus");
  await first.keys("l");
  const second = await open("#E00-000-05G");
  await second.reach("Hunt the Wumpus");
  await second.keys("m ArrowUp ArrowLeft ArrowLeft y");
  await second.waitForText("unfinished-2.toml", "E00-000-05G:");
  await first.keys("k k l");
  await first.reach("You win!");
  await second.page.close();

  const third = await open();
  await third.keys("Enter");
  await third.reach("Hunt the Wumpus");
  await third.keys("q");
  await third.keys("Enter");
  await third.waitForText("GameScores.txt", "quit");
  assert.deepEqual(await first.results(), ["Kit 20 wumpus win", "Kit 0 hunt quit"]);
});

test("a record's link opens its replay, a bad link opens nothing, and Back goes back", async (t) => {
  const { open } = await visitor(t, browser, site);
  const tab = await open(`#${CAVE}:e.s.s.e`);
  await tab.reach("Review");
  await tab.keys("F1");
  await tab.reach("How to play");
  for (const place of ["Review", TITLE]) {
    await tab.page.evaluate(() => history.back());
    await tab.reach(place);
  }
  for (const link of ["<img src=x onerror=alert(1)>", `${CAVE}:${"e.".repeat(200_000)}`]) {
    await tab.page.evaluate((link) => (location.hash = link), link);
    await tab.pause();
    await tab.reach(TITLE);
  }
  await tab.page.evaluate((link) => (location.hash = link), FIGHT);
  await tab.reach("Snowball Fight");
  assert.equal(tab.page.url(), site.address);
});

test("scores are brought in once, and saved as a file", async (t) => {
  const { open } = await visitor(t, browser, site);
  const released = await data("released/8b8f89a/GameScores.txt");
  const tab = await open();
  await tab.keys("Escape");
  await tab.keys("Tab Tab Enter");
  await tab.reach("Scores");
  for (const text of [released, `${released}Mo 7\n`]) {
    const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.click(700, 42)]);
    await chooser.setFiles({ name: "old.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
    await tab.pause();
  }
  await tab.waitForText("GameScores.txt", "Mo\t7");
  assert.equal((await tab.scores()).length, released.trimEnd().split("\n").length);

  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.click(820, 42)]);
  assert.equal(download.suggestedFilename(), "GameScores.txt");
  assert.equal(await readFile(await download.path(), "utf8"), await tab.document("GameScores.txt"));
});

test("a round survives an update of the site, and then plays with no server", async (t) => {
  let isUpdated = false;
  const edit = (name, bytes) =>
    isUpdated && name === "offline.js" ? `${bytes}`.replace("${PREFIX}", "${PREFIX}newer ") : bytes;
  const own = await serve(edit);
  t.after(own.stop);
  const { open } = await visitor(t, browser, own);
  const old = await open(`#${CAVE}`);
  await old.reach("Hunt the Wumpus");
  await old.keys("l k");
  await old.page.evaluate(() => navigator.serviceWorker.ready);
  await old.reload();
  isUpdated = true;
  await old.page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await eventually("the update", () => old.page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting));
  await old.page.close();
  own.stop();

  const tab = await open();
  await eventually("the old version to go", async () => {
    const names = await tab.page.evaluate(() => caches.keys());
    return names.length === 1 && names[0].includes("newer");
  });
  await tab.keys("Enter");
  await tab.reach("Hunt the Wumpus");
  await tab.keys("k l");
  await tab.reach("You win!");
});

test("with a full store play goes on, and the score is kept once there is room", async (t) => {
  const { open } = await visitor(t, browser, site);
  const tab = await open(`#${CAVE}`);
  await tab.reach("Hunt the Wumpus");
  await tab.page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`ballast ${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await tab.keys("l k k l");
  await tab.reach("You win!");
  assert.deepEqual(await tab.results(), []);
  await tab.page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith("ballast")) localStorage.removeItem(key);
  });
  await eventually("the score", async () => {
    await tab.keys("x");
    return (await tab.results()).length > 0;
  });
  assert.deepEqual(await tab.results(), ["Kit 20 wumpus win"]);
});

test("with a forbidden store a round can still be won", async (t) => {
  const { context, open } = await visitor(t, browser, site);
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  const tab = await open(`#${CAVE}`);
  await tab.reach("Who is playing?");
  await tab.keys("K Enter");
  await tab.reach("How to play");
  await tab.keys("Enter");
  await tab.keys("l k k l");
  await tab.reach("You win!");
});

test("a hidden tab stops the clock", async (t) => {
  const { context, open } = await visitor(t, browser, site);
  await context.addInitScript(() => {
    const now = performance.now.bind(performance);
    globalThis.skipped = 0;
    performance.now = () => now() + skipped;
  });
  const tab = await open(`#${CAVE}`);
  await tab.reach("Hunt the Wumpus");
  // Each of these would add the most that one gap between frames can, which is 21 seconds.
  for (let count = 0; count < 20; count++) {
    await tab.page.evaluate(async () => {
      for (const value of [true, false]) {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        if (value) skipped += 60_000;
      }
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    });
  }
  await tab.keys("l k k l");
  await tab.reach("You win!");
  assert(Number((await tab.scores())[0][7]) < 200);
});

test("codes, seeds and dates deal as they do on a desktop", async (t) => {
  const tab = await (await visitor(t, browser, site)).open();
  for (const table of ["deals", "seeds", "dailies"]) {
    const lines = (await data(`golden-${table}.tsv`)).trimEnd().split("\n");
    const dealt = await tab.page.evaluate(async (lines) => lines.map((await import("./game.js")).dealAgain), lines);
    assert.deepEqual(dealt, lines);
  }
});

test("with no WebGL2 the page says so", async (t) => {
  const { context } = await visitor(t, browser, site);
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const page = await context.newPage();
  await page.goto(site.address);
  assert.match(await page.textContent("#message:not(:empty)"), /needs WebGL2/);
});
