// The built site in Chromium, by keyboard, mouse and touch.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { CAVE, FIGHT, PHONE, TITLE, data, eventually, serve, siteAndBrowser, visitor } from "./site.mjs";

const { site, browser } = await siteAndBrowser(after);

test("a newcomer follows a link, types a name, and wins across a reload", async (t) => {
  const { open } = await visitor(t, browser, site, { documents: {} });
  const tab = await open(`#${CAVE}`);
  await tab.reach("Who is playing?");
  await (await tab.reload()).reach("Who is playing?");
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
  await tab.clickOn("Copy");
  assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), `${site.address}#${FIGHT}`);
  await eventually("the round's end", async () => {
    await tab.clickOn(/column 2, row 2$/, "gridcell");
    return (await tab.scores()).length > 0;
  });
  assert.match((await tab.scores())[0][6], new RegExp(`^${FIGHT}:2x2(.2x2)*$`));
  assert(await tab.page.evaluate(() => globalThis.hasSounded));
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
  assert.deepEqual(await tab.page.evaluate(() => globalThis.firstSize), PHONE.viewport);
});

test("a new glyph is sent to the GPU before the frame that shows it", async (t) => {
  const tab = await (await visitor(t, browser, site)).open(`#${CAVE}`);
  await tab.reach("Hunt the Wumpus");
  await tab.page.evaluate(() => {
    globalThis.calls = [];
    for (const name of ["texSubImage2D", "drawElementsInstanced"]) {
      const call = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...values) {
        globalThis.calls.push(name);
        call.apply(this, values);
      };
    }
  });
  // The points become 5, which has not been drawn that large.
  await tab.keys("l");
  assert.equal(await tab.page.evaluate(() => globalThis.calls[0]), "texSubImage2D");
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

test("a link opens with a chat's punctuation and escapes, and has a title and a picture", async (t) => {
  const tab = await (await visitor(t, browser, site)).open("#W00%E2%80%93000%2D034).");
  await tab.reach("Hunt the Wumpus");
  const tag = (name) => tab.page.getAttribute(`meta[property="og:${name}"]`, "content");
  assert.equal(await tag("title"), TITLE);
  assert((await fetch(new URL(await tag("image"), site.address))).ok);
});

test("a text that cannot be copied is shown, and no key plays behind it", async (t) => {
  const { context, open } = await visitor(t, browser, site);
  await context.addInitScript(() => {
    // A new tab's blank page has no clipboard.
    if (navigator.clipboard) navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  const tab = await open(`#${CAVE}`);
  await tab.reach("Hunt the Wumpus");
  await tab.clickOn("Copy");
  const message = await tab.message("Copy this");
  assert.equal(await message.getByRole("textbox").inputValue(), `${site.address}#${CAVE}`);
  await tab.keys("k Escape");
  await tab.keys("l k k l");
  await tab.reach("You win!");
});

test("a phone with a share sheet gets the link there", async (t) => {
  const { context, open } = await visitor(t, browser, site, { device: PHONE });
  await context.addInitScript(() => (navigator.share = async (shared) => (globalThis.shared = shared)));
  const tab = await open(`#${CAVE}`);
  await tab.reach("Hunt the Wumpus");
  for (const name of ["Menu", "Share this round"]) await tab.tap(...(await tab.middleOf(name)));
  assert.deepEqual(await tab.page.evaluate(() => globalThis.shared), { url: `${site.address}#${CAVE}` });
});

test("a text field that has the keyboard is not given it again", async (t) => {
  const tab = await (await visitor(t, browser, site, { documents: {} })).open(`#${CAVE}`);
  await tab.reach("Who is playing?");
  await tab.page.evaluate(() => (document.querySelector("#field").focus = () => (globalThis.isRefocused = true)));
  await tab.keys("K i t");
  assert.equal(await tab.page.evaluate(() => globalThis.isRefocused), undefined);
});

test("the keys work again after a release of Meta or Control that never came", async (t) => {
  const tab = await (await visitor(t, browser, site)).open(`#${CAVE}`);
  await tab.reach("Hunt the Wumpus");
  for (const [key, steps] of [["Meta", "l k"], ["Control", "k l"]]) {
    const press = { key, code: `${key}Left`, metaKey: key === "Meta", ctrlKey: key === "Control" };
    await tab.page.dispatchEvent("canvas", "keydown", press);
    await tab.pause();
    await tab.keys(steps);
  }
  await tab.reach("You win!");
});

test("Shift and Tab in a text field reach the game together", async (t) => {
  const tab = await (await visitor(t, browser, site, { documents: {} })).open(`#${CAVE}`);
  await tab.reach("Who is playing?");
  await tab.page.evaluate(() => {
    globalThis.pressed = [];
    document.querySelector("canvas").addEventListener("keydown", (event) => globalThis.pressed.push(event.key));
  });
  await tab.keys("Shift+Tab");
  assert.deepEqual(await tab.page.evaluate(() => globalThis.pressed), ["Shift", "Tab"]);
});

test("codes, seeds and dates deal as they do on a desktop, in a build that is not published", async (t) => {
  const dealer = await serve({ build: "dealer" });
  t.after(dealer.stop);
  const page = await (await visitor(t, browser, dealer)).context.newPage();
  await page.goto(`${dealer.address}dealer.js`);
  for (const table of ["deals", "seeds", "dailies"]) {
    const lines = (await data(`golden-${table}.tsv`)).trimEnd().split("\n");
    const deal = async (lines) => {
      const module = await import(location.href);
      await module.default();
      return lines.map(module.dealAgain);
    };
    assert.deepEqual(await page.evaluate(deal, lines), lines);
  }
  assert.doesNotMatch(await (await fetch(`${site.address}game.js`)).text(), /dealAgain/);
});

test("with no WebGL2 the page says so", async (t) => {
  const { context } = await visitor(t, browser, site);
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const page = await context.newPage();
  await page.goto(site.address);
  assert.match(await page.getByRole("alertdialog").textContent(), /needs WebGL2/);
});
