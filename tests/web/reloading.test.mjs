// Newer versions, playing with no server, and lost graphics.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { CAVE, TITLE, eventually, serve, siteAndBrowser, visitor } from "./site.mjs";

/** @import { Tab } from "./site.mjs" */

const { site, browser } = await siteAndBrowser(after);

/**
 * A site whose `version` can be raised, and a tab in which it is ready to run offline.
 * @param {import("node:test").TestContext} t
 * @param {string} link
 */
async function changingSite(t, link) {
  const release = { version: 1 };
  const edit = (name, bytes) => {
    if (name === "offline.js") return `${bytes}`.replace("${PREFIX}", `\${PREFIX}${release.version} `);
    return name === "index.html" ? `${bytes}`.replace("<body>", `<body data-version="${release.version}">`) : bytes;
  };
  const own = await serve({ edit });
  t.after(own.stop);
  const tab = await (await visitor(t, browser, own)).open(link);
  await eventually("the service worker", () => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));
  return { release, own, tab };
}

/** @param {Tab} tab */
const versionOf = (tab) => tab.page.getAttribute("body", "data-version").catch(() => "");

/** @param {Tab} tab */
const loseGraphics = (tab) =>
  tab.page.evaluate(() => document.querySelector("#game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());

test("a reload takes a newer version, keeps the round, and then plays with no server", async (t) => {
  const { release, own, tab } = await changingSite(t, `#${CAVE}`);
  await tab.reach("Hunt the Wumpus");
  await tab.keys("l k");
  release.version = 2;
  await tab.page.reload({ waitUntil: "commit" });
  await eventually("the newer version", async () => (await versionOf(tab)) === "2");
  await tab.started();
  own.stop();

  await (await tab.reload()).reach(TITLE);
  assert.equal((await tab.page.evaluate(() => caches.keys())).length, 1);
  await tab.keys("Enter");
  await tab.reach("Hunt the Wumpus");
  await tab.keys("k l");
  await tab.reach("You win!");
});

test("an open tab takes a newer version between two rounds, and not in one", async (t) => {
  const { release, tab } = await changingSite(t, `#${CAVE}`);
  await tab.reach("Hunt the Wumpus");
  release.version = 2;
  await tab.page.evaluate(() => {
    document.dispatchEvent(new Event("visibilitychange"));
    return new Promise((arrived) => navigator.serviceWorker.addEventListener("controllerchange", arrived));
  });
  await tab.pause();
  await tab.keys("l k k l");
  await tab.reach("You win!");
  assert.equal(await versionOf(tab), "1");

  await tab.reloaded(() => tab.page.keyboard.press("r"));
  await tab.reach("Hunt the Wumpus");
  await tab.keys("v");
  await tab.waitForText("unfinished-1.toml", 'origin = "free"');
  assert.deepEqual([await versionOf(tab), await tab.results()], ["2", ["Kit 20 wumpus win"]]);
});

test("a cache that another page has deleted is filled again, and a start downloads the game once", async (t) => {
  const { own, tab } = await changingSite(t, "");
  const downloads = own.asked.slice(0, own.asked.indexOf("offline.js")).filter((name) => name.endsWith(".wasm"));
  assert.equal(downloads.length, 1);
  await tab.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await tab.reload();
  await eventually("the cache", () => tab.page.evaluate(async () => Boolean(await caches.match("game_bg.wasm"))));
  own.stop();
  await (await tab.reload()).reach(TITLE);
});

test("lost graphics come back by themselves, and if they go again no key plays behind the message", async (t) => {
  const tab = await (await visitor(t, browser, site)).open(`#${CAVE}`);
  // Whatever the machine's speed, the second loss follows the first at once.
  await tab.page.addInitScript(() => history.state?.lostGraphicsAt && (Date.now = ((now) => () => now)(history.state.lostGraphicsAt)));
  await tab.reach("Hunt the Wumpus");
  await tab.keys("l");
  await (await tab.reloaded(() => loseGraphics(tab))).reach("Hunt the Wumpus");
  await tab.keys("k");

  await loseGraphics(tab);
  const message = await tab.message("The browser has taken its graphics away");
  await tab.keys("l");
  await (await tab.reloaded(() => message.getByRole("button").click())).reach("Hunt the Wumpus");
  await tab.keys("k l");
  await tab.reach("You win!");
  assert.equal((await tab.scores())[0][6], `${CAVE}:e.s.s.e`);
});
