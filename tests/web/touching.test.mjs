// @ts-check
// Whole rounds on a phone with a sharp screen, by touch alone.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Finger, cells } from "./hands.mjs";
import { delve } from "./players.mjs";
import { DELVE, PHONE, ROUNDUP, launch, serve, visitor } from "./site.mjs";

/** @import { Tab } from "./site.mjs" */

const site = await serve();
// Playwright's own scale factor, without the browser's, doubles the position of every tap.
const browser = await launch(["--force-device-scale-factor=2"]);
after(async () => {
  await browser.close();
  site.stop();
});
const device = { ...PHONE, deviceScaleFactor: 2 };

test("a delve is won by touch, upright", async (t) => {
  const tab = await (await visitor(t, browser, site, { device })).open(`#${DELVE}`);
  await tab.reach("Hunt the Wumpus");
  await delve(tab, new Finger(tab));
  await tab.reach("You win!");
  await new Finger(tab).press("New deal");
  await tab.reach("Hunt the Wumpus");
});

/**
 * A first tap aims, and a second throws.
 * @param {Tab} tab
 */
async function throwAsHinted(tab) {
  const finger = new Finger(tab);
  await tab.tap(...(await tab.middleOf(/^Hint/)));
  const spellOut = tab.page.getByRole("button", { name: "Show the throw" });
  if (await spellOut.count()) await finger.press("Show the throw");
  const cell = (await cells(tab)).find(({ words }) => words.includes("throw here")) ?? assert.fail("no cell is hinted");
  const before = await tab.document("unfinished-1.toml");
  await finger.act(cell);
  if ((await tab.document("unfinished-1.toml")) === before) await finger.act(cell);
}

test("a roundup is won by touch, and the phone is turned halfway", async (t) => {
  const tab = await (await visitor(t, browser, site, { device })).open(`#${ROUNDUP}`);
  await tab.reach("Snowball Fight");
  await throwAsHinted(tab);
  await tab.page.setViewportSize({ width: 844, height: 340 });
  await tab.pause();
  await throwAsHinted(tab);
  await tab.reach("You win!");
  assert.deepEqual((await tab.scores())[0].slice(2, 4), ["roundup", "win"]);
});

test("a first tap on a fight's field aims, and only a second on the same cell throws", async (t) => {
  const tab = await (await visitor(t, browser, site, { device })).open("#S00-000-1WS");
  await tab.reach("Snowball Fight");
  const [finger, field] = [new Finger(tab), await cells(tab)];
  await finger.act(field[12]);
  await finger.act(field[0]);
  assert.doesNotMatch(await tab.document("unfinished-1.toml"), /record/);
  await finger.act(field[0]);
  await tab.waitForText("unfinished-1.toml", 'S00-000-1WS:0x0"');
});
