// What the site keeps: across tabs, from its first release, and in a store that fails.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { CAVE, KIT, PREFIX, TITLE, data, eventually, siteAndBrowser, visitor } from "./site.mjs";

/** @import { Tab } from "./site.mjs" */

const { site, browser } = await siteAndBrowser(after);
const SCORES = "GameScores.txt";

/**
 * Sets how many bytes the site may store, by the browser's own limit.
 * @param {Tab} tab
 * @param {number} quotaSize
 */
async function limitStore(tab, quotaSize) {
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.address).origin, quotaSize });
}

/**
 * Whether the page would ask before it closes.
 * @param {Tab} tab
 */
function wouldAsk(tab) {
  return tab.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
}

/** Runs in the page. While `isFull` is set, a transaction that adds a score fails when it commits. */
function failScores() {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (value, key) {
    const request = put.call(this, value, key);
    if (globalThis.isFull && key[0] === "GameScores.txt") request.onsuccess = () => this.transaction.abort();
    return request;
  };
}

/** Runs in the page. */
function forbidStorage() {
  const get = () => {
    throw new DOMException("", "SecurityError");
  };
  for (const store of ["localStorage", "indexedDB"]) Object.defineProperty(window, store, { get });
}

test("all that the first release kept comes over, whole and once", async (t) => {
  const documents = {};
  for (const name of [SCORES, "settings.toml", "glimpses.toml", "unfinished-1.toml"]) {
    documents[name] = await data(`released/862d001/${name}`);
  }
  const tab = await (await visitor(t, browser, site, { documents })).open();
  await eventually("localStorage to empty", () => tab.page.evaluate(() => localStorage.length === 0));
  // As if the page had died before it removed them, and an old tab had then ended a round.
  const late = "Robin\t0\twumpus\tloss\tno\t2026-12-31T09:00:00Z\tW00-000-034:s\t3\t\n";
  const again = { ...documents, [SCORES]: documents[SCORES] + late };
  for (const [name, text] of Object.entries(again)) {
    await tab.page.evaluate(([key, text]) => localStorage.setItem(key, text), [PREFIX + name, text]);
  }
  await (await tab.reload()).waitForText(SCORES, late);
  for (const name of [SCORES, "glimpses.toml"]) assert.equal(await tab.document(name), again[name]);
  assert.equal((await tab.document("unfinished-1.toml")).match(/^record = /gm).length, 3);
  assert.equal(await tab.document("unfinished-2.toml"), "");
  await tab.reach(TITLE);
  await tab.keys("Enter");
  await tab.keys("h");
  await tab.waitForText("unfinished-1.toml", "V2K-DZW-1CK:2x2.undo.2x3.hint");
});

test("a score is stored as one more part, and the rest of the file is not written again", async (t) => {
  const earlier = await data("released/862d001/GameScores.txt");
  const tab = await (await visitor(t, browser, site, { documents: { "settings.toml": KIT, [SCORES]: earlier } })).open(`#${CAVE}`);
  await tab.reach("Hunt the Wumpus");
  await tab.page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    globalThis.written = "";
    IDBObjectStore.prototype.put = function (value, key) {
      if (key[0] === "GameScores.txt") globalThis.written += value;
      return put.call(this, value, key);
    };
  });
  await tab.keys("l k k l");
  await tab.waitForText(SCORES, "Kit\t20");
  assert.equal(earlier + (await tab.page.evaluate(() => globalThis.written)), await tab.document(SCORES));
});

test("three tabs take turns at one round, each knows of the others' moves and cheat, and it is scored once", async (t) => {
  const { open } = await visitor(t, browser, site);
  const tabs = [];
  for (const keys of ["l", "c k", "k"]) {
    const tab = await open(`#${CAVE}`);
    await tab.reach("Hunt the Wumpus");
    await tab.keys(keys);
    tabs.push(tab);
  }
  // No key plays in a tab that has given the game up.
  await Promise.all(tabs.slice(0, 2).map((tab) => tab.keys("l")));
  await tabs[0].playHere();
  await tabs[0].keys("l");
  await tabs[0].reach("You win!");
  await tabs[1].playHere();
  await tabs[1].reach(TITLE);
  const [[, points, , result, assisted, , record], ...others] = await tabs[1].scores();
  assert.deepEqual([points, result, assisted, record, others], ["15", "win", "yes", `${CAVE}:e.cheat.s.s.e`, []]);
});

test("a tab that never heard that it lost the game cannot write over the other's rounds", async (t) => {
  const { context, open } = await visitor(t, browser, site);
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const deaf = await open(`#${CAVE}`);
  await deaf.reach("Hunt the Wumpus");
  await deaf.keys("l");
  const other = await open(`#${CAVE}`);
  await other.reach("Hunt the Wumpus");
  await other.keys("k k");
  await deaf.page.evaluate(() => document.querySelector("#game").dispatchEvent(new KeyboardEvent("keydown", { key: "v", code: "KeyV" })));
  await deaf.message("Playing in another tab");
  assert.match(await other.document("unfinished-1.toml"), /:e\.s\.s"/);
});

test("a round stays waiting until its score is committed, and a new tab takes the unsaved score on", async (t) => {
  const { context, open } = await visitor(t, browser, site);
  await context.addInitScript(failScores);
  const first = await open(`#${CAVE}`);
  await first.reach("Hunt the Wumpus");
  await first.keys("l k k");
  await first.page.evaluate(() => (globalThis.isFull = true));
  await first.keys("l");
  await first.reach("You win!");
  assert.deepEqual([await first.results(), await wouldAsk(first)], [[], true]);
  assert.match(await first.document("unfinished-1.toml"), /:e\.s\.s"/);

  const second = await open();
  await second.waitForText(SCORES, "Kit\t20");
  assert.doesNotMatch(await second.document("unfinished-1.toml"), /record/);
  assert.deepEqual([await second.results(), await wouldAsk(first)], [["Kit 20 wumpus win"], false]);
});

test("with a full store play goes on, a copy has the score, and it is kept once there is room", async (t) => {
  const { context, open } = await visitor(t, browser, site);
  // Chromium asks how much room there is only now and then, so it must be full from the start.
  const blank = await context.newPage();
  await limitStore({ page: blank }, 1);
  const tab = await open(`#${CAVE}`);
  await tab.reach("Hunt the Wumpus");
  await tab.keys("l k k l");
  await tab.reach("You win!");
  assert(await wouldAsk(tab));
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.clickOn("Save a copy")]);
  assert.match(await readFile(await download.path(), "utf8"), /Kit\t20\twumpus\twin/);

  await blank.close();
  await tab.keys("F8");
  await eventually("the score", async () => !(await wouldAsk(tab)));
  assert.deepEqual(await tab.results(), ["Kit 20 wumpus win"]);
});

test("with a forbidden store a round can be won, across two tabs too, and closing asks first", async (t) => {
  const { context, open } = await visitor(t, browser, site);
  await context.addInitScript(forbidStorage);
  const first = await open(`#${CAVE}`);
  await first.reach("Who is playing?");
  await first.keys("K Enter");
  await first.reach("How to play");
  await first.keys("Enter");
  await first.keys("l k");
  const second = await open(`#${CAVE}`);
  await second.reach("Hunt the Wumpus");
  await second.keys("k l");
  await second.reach("You win!");
  const [question] = await Promise.all([second.page.waitForEvent("dialog"), second.page.close({ runBeforeUnload: true })]);
  assert.equal(question.type(), "beforeunload");
  await question.dismiss();
});

test("a database that is emptied under the game is filled again", async (t) => {
  const tab = await (await visitor(t, browser, site)).open(`#${CAVE}`);
  await tab.reach("Hunt the Wumpus");
  await tab.page.evaluate(() => new Promise((gone) => (indexedDB.deleteDatabase("snowball-wumpus").onsuccess = gone)));
  await tab.keys("l");
  await tab.waitForText("settings.toml", "Kit");
});

test("scores are brought in once, after asking, and saved as a file", async (t) => {
  const released = await data("released/8b8f89a/GameScores.txt");
  const tab = await (await visitor(t, browser, site)).open();
  await tab.clickOn("Scores");
  await tab.reach("Scores");
  for (const text of [released, `${released}Mo 7\n`]) {
    await tab.clickOn("File");
    const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.clickOn("Bring scores in")]);
    assert(await chooser.element().evaluate((input) => input.isConnected));
    await chooser.setFiles({ name: "old.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
    await tab.reach("Bring these scores in?");
    await tab.keys("Enter");
  }
  await tab.waitForText(SCORES, "Mo\t7");
  assert.equal((await tab.scores()).length, released.trimEnd().split("\n").length);

  await tab.clickOn("File");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.clickOn("Save a copy")]);
  assert.equal(download.suggestedFilename(), SCORES);
  assert.equal(await readFile(await download.path(), "utf8"), await tab.document(SCORES));
});

test("after a win the browser is asked to spare the site, and Safari's player carries the scores into the app", async (t) => {
  /** @param {boolean} isInstalled */
  const asSafari = (isInstalled) => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    const match = matchMedia;
    window.matchMedia = (query) => (query.includes("standalone") ? { matches: isInstalled } : match(query));
    if (navigator.storage) navigator.storage.persist = async () => (globalThis.hasAsked = true);
  };
  const safari = await visitor(t, browser, site);
  await safari.context.addInitScript(asSafari, false);
  await safari.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const tab = await safari.open(`#${CAVE}`);
  await tab.reach("Hunt the Wumpus");
  await tab.keys("l k k");
  assert.equal(await tab.page.evaluate(() => globalThis.hasAsked), undefined);
  await tab.keys("l");
  await tab.reach("You win!");
  assert(await tab.page.evaluate(() => globalThis.hasAsked));
  await tab.clickOn("Install");
  await (await tab.message("Keep your stars")).getByRole("button", { name: "Copy my scores" }).click();
  await tab.page.getByRole("button", { name: "Copied" }).waitFor();

  const installed = await visitor(t, browser, site, { documents: {} });
  await installed.context.addInitScript(asSafari, true);
  await installed.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const app = await installed.open();
  await app.clickOn("Paste them");
  await app.reach("Bring these scores in?");
  await app.keys("Enter");
  await app.waitForText("settings.toml", 'name = "Kit"');
  assert.deepEqual(await app.results(), ["Kit 20 wumpus win"]);
});
