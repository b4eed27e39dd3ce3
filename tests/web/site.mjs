// Serves dist/web/ under a sub-path, with no special headers, and opens it in Chromium.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";
import { CHROMIUM_FLAGS, findChromium } from "./programs.mjs";

const DIST = new URL("../../dist/", import.meta.url);
const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** Of the keys under which the site's first release kept its documents in localStorage. */
export const PREFIX = "snowball-wumpus/";
export const TITLE = "Snowball & Wumpus";
/** The gold is right, down, down and right from the top left room. */
export const CAVE = "W00-000-034";
export const FIGHT = "S00-000-1WS";
export const DELVE = "F00-000-0SG";
export const ROUNDUP = "NWJ-Q2B-M2N";

export const LAPTOP = { viewport: { width: 900, height: 600 } };
/** What a browser's bars leave of a screen of 390 by 844. */
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
// Kit has read the cards, and plays with no motion, which a browser with no GPU draws slowly.
export const KIT = `version = 1
name = "Kit"
reduced_motion = true
introduced = ["snowball", "wumpus", "hunt", "delve", "roundup", "sureshot", "rabbit", "frog"]`;

/** @param {string} name Under tests/data/. */
export const data = (name) => readFile(new URL(`../data/${name}`, import.meta.url), "utf8");

/**
 * @param {{ edit?: (name: string, bytes: Buffer) => Buffer | string, build?: string }} options
 * `edit` may change a file on its way out, and `build` is the folder under dist/.
 */
export async function serve({ edit = (_name, bytes) => bytes, build = "web" } = {}) {
  /** @type {string[]} */
  const asked = [];
  const server = createServer(async (request, response) => {
    const name = request.url.slice(FOLDER.length) || "index.html";
    asked.push(name);
    try {
      assert(request.url.startsWith(FOLDER) && !name.includes("/"));
      const bytes = edit(name, await readFile(new URL(`${build}/${name}`, DIST)));
      response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "text/plain" }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const stop = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}${FOLDER}`, asked, stop };
}

/** @param {string[]} flags */
export function launch(flags = []) {
  return chromium.launch({ executablePath: findChromium(), args: [...CHROMIUM_FLAGS, ...flags] });
}

/**
 * The site and a browser, for all the tests of one file.
 * @param {typeof import("node:test").after} after
 */
export async function siteAndBrowser(after) {
  const site = await serve();
  const browser = await launch();
  after(async () => {
    await browser.close();
    site.stop();
  });
  return { site, browser };
}

/**
 * @param {string} what
 * @param {() => unknown} isSo
 */
export async function eventually(what, isSo) {
  for (const deadline = Date.now() + 120_000; !(await isSo()); ) {
    assert(Date.now() < deadline, `gave up waiting for ${what}`);
    await new Promise((resume) => setTimeout(resume, 100));
  }
}

// One browser profile, which the test fails with if a page throws or asks another host for anything.
// Its `documents` start in localStorage, as the site's first release would have left them.
/**
 * @param {import("node:test").TestContext} t
 * @param {import("playwright-core").Browser} browser
 * @param {{ address: string }} site
 * @param {{ device?: object, documents?: Record<string, string> }} options
 */
export async function visitor(t, browser, site, { device = LAPTOP, documents = { "settings.toml": KIT } } = {}) {
  const localStorage = Object.entries(documents).map(([name, value]) => ({ name: PREFIX + name, value }));
  const origins = [{ origin: new URL(site.address).origin, localStorage }];
  const context = await browser.newContext({ ...device, storageState: { cookies: [], origins } });
  const faults = [];
  context.setDefaultTimeout(120_000);
  context.on("weberror", (thrown) => faults.push(thrown.error().message));
  context.on("request", (request) => {
    if (!request.url().includes(origins[0].origin)) faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return { context, open: (link) => openTab(context, site, link) };
}

/**
 * @param {import("playwright-core").BrowserContext} context
 * @param {{ address: string }} site
 */
export async function openTab(context, site, link = "") {
  const page = await context.newPage();
  await page.goto(site.address + link);
  return new Tab(page).started();
}

/**
 * Runs in the page. It reads the database itself, and so sees only what has been committed.
 * @param {string} name
 * @returns {Promise<string[]>}
 */
function committedParts(name) {
  return new Promise((read, failed) => {
    const opening = indexedDB.open("snowball-wumpus");
    opening.onerror = () => failed(opening.error);
    opening.onsuccess = () => {
      const range = IDBKeyRange.bound([name, 0], [name, Infinity]);
      const request = opening.result.transaction("parts").objectStore("parts").getAll(range);
      request.onsuccess = () => read(request.result);
      opening.result.close();
    };
  });
}

export class Tab {
  constructor(page) {
    this.page = page;
  }

  async started() {
    await this.page.waitForSelector("#splash", { state: "hidden" });
    return this;
  }

  async reload() {
    await this.page.reload();
    return this.started();
  }

  // Longer than a double click, and than the moment for which a new view ignores keys.
  async pause() {
    for (const wait of [300, 300]) {
      await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
      await this.page.waitForTimeout(wait);
    }
  }

  // As the tab's title has it.
  async reach(place) {
    await eventually(place, async () => (await this.place()) === place);
    await this.pause();
  }

  // A page has no title while it is loading itself again.
  async place() {
    return (await this.page.title().catch(() => "")).split(" - ")[0];
  }

  /** @param {string} title Of one of the page's own messages, which this waits for. */
  async message(title) {
    const message = this.page.getByRole("alertdialog", { name: title });
    await message.waitFor();
    return message;
  }

  /** Takes the game back from another tab. */
  async playHere() {
    await (await this.message("Playing in another tab")).getByRole("button", { name: "Play here" }).click();
    await this.page.getByRole("alertdialog").waitFor({ state: "hidden" });
    await this.pause();
  }

  /** Waits for the page to load itself again. */
  async reloaded(cause = async () => {}) {
    await Promise.all([this.page.waitForEvent("load"), cause()]);
    return this.started();
  }

  async keys(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
    await this.pause();
  }

  async click(x, y) {
    await this.page.mouse.move(x, y);
    await this.pause();
    await this.page.mouse.click(x, y);
    await this.pause();
  }

  /**
   * The description's elements lie over what they describe.
   * @param {string | RegExp} name
   * @returns {Promise<[number, number]>}
   */
  async middleOf(name, role = "button") {
    const { x, y, width, height } = await this.page.getByRole(role, { name, exact: true }).first().boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async clickOn(name, role = "button") {
    await this.click(...(await this.middleOf(name, role)));
  }

  async tap(x, y) {
    await this.page.touchscreen.tap(x, y);
    await this.pause();
  }

  async swipe([x, y], [toX, toY]) {
    const screen = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x, y });
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await touch("touchMove", { x: x + (toX - x) * share, y: y + (toY - y) * share });
      await this.pause();
    }
    await touch("touchEnd");
    await this.pause();
  }

  parts(name) {
    return this.page.evaluate(committedParts, name);
  }

  async document(name) {
    return (await this.parts(name)).join("");
  }

  async waitForText(name, text) {
    await eventually(`${text} in ${name}`, async () => (await this.document(name)).includes(text));
  }

  // Each row's fields.
  async scores() {
    const lines = (await this.document("GameScores.txt")).trimEnd().split("\n");
    return lines.slice(1).map((line) => line.split("\t"));
  }

  async results() {
    return (await this.scores()).map((fields) => fields.slice(0, 4).join(" "));
  }
}
