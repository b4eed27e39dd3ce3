// Serves dist/web/ under a sub-path, with no special headers, and opens it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";

const SITE = new URL("../../dist/web/", import.meta.url);
const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const PREFIX = "snowball-wumpus/";

export const LAPTOP = { viewport: { width: 900, height: 600 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
// Kit has read the cards, and plays with no motion, which a browser with no GPU draws slowly.
export const KIT = `version = 1
name = "Kit"
reduced_motion = true
introduced = ["snowball", "wumpus", "hunt", "delve", "roundup", "sureshot"]`;

// `edit` may change a file on its way out.
export async function serve(edit = (_name, bytes) => bytes) {
  const server = createServer(async (request, response) => {
    const name = request.url.slice(FOLDER.length) || "index.html";
    try {
      assert(request.url.startsWith(FOLDER) && !name.includes("/"));
      const bytes = edit(name, await readFile(new URL(name, SITE)));
      response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "text/plain" }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const stop = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}${FOLDER}`, stop };
}

export function launch() {
  return chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--disable-sync"],
  });
}

export async function eventually(what, isSo) {
  for (const deadline = Date.now() + 120_000; !(await isSo()); ) {
    assert(Date.now() < deadline, `gave up waiting for ${what}`);
    await new Promise((resume) => setTimeout(resume, 100));
  }
}

// One browser profile, which the test fails with if a page throws or asks another host for anything.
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
  const open = async (link = "") => {
    const page = await context.newPage();
    await page.goto(site.address + link);
    return new Tab(page).started();
  };
  return { context, open };
}

class Tab {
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
    await eventually(place, async () => (await this.page.title()).split(" - ")[0] === place);
    await this.pause();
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

  document(name) {
    return this.page.evaluate((key) => localStorage.getItem(key) ?? "", PREFIX + name);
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
