// @ts-check
// The site as a screen reader's user meets it: roles, names and keys, and no pixels.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { Keys, announcement, focus } from "./hands.mjs";
import { classicCave, classicFight, delve, roundup } from "./players.mjs";
import { CAVE, DELVE, KIT, ROUNDUP, TITLE, siteAndBrowser, visitor } from "./site.mjs";

/** @import { Tab } from "./site.mjs" */

const { site, browser } = await siteAndBrowser(after);

/** @param {Tab} tab */
async function assertAxeFindsNothing(tab) {
  await tab.page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations } = await tab.page.evaluate("axe.run()");
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  assert.deepEqual(found, [], await tab.place());
}

/** @type {[string, string, (tab: Tab, keys: Keys) => Promise<void>][]} */
const ROUNDS = [
  ["a delve", DELVE, delve],
  ["a roundup", ROUNDUP, roundup],
  ["the classic cave", CAVE, classicCave],
  ["the classic fight", "S00-000-24M", classicFight],
];
for (const [round, code, player] of ROUNDS) {
  test(`${round} is won by ear, and axe finds no fault in play, at its end or in review`, async (t) => {
    const tab = await (await visitor(t, browser, site)).open(`#${code}`);
    await tab.page.getByRole("grid").first().waitFor();
    await tab.pause();
    await assertAxeFindsNothing(tab);
    const keys = new Keys(tab);
    await player(tab, keys);
    await tab.reach("You win!");
    assert.match(await announcement(tab), /You win!/);
    assert.equal((await tab.scores())[0][4], "no", "it took no help");
    await assertAxeFindsNothing(tab);
    await keys.press("Review");
    await tab.reach("Review");
    await assertAxeFindsNothing(tab);
  });
}

test("axe finds no fault on any menu, and a reader's click opens each", async (t) => {
  const tab = await (await visitor(t, browser, site)).open();
  await tab.reach(TITLE);
  await assertAxeFindsNothing(tab);
  const ways = [["Journey"], ["Daily"], ["Climb"], ["Collection", "Bouts"], ["Player: Kit"], ["Scores", "File"], ["How to play", "Other modes"], ["Settings"], ["Classic", "Menu"]];
  for (const way of ways) {
    for (const name of way) {
      await tab.page.getByRole("button", { name, exact: true }).first().dispatchEvent("click");
      await tab.pause();
      assert.notEqual(await tab.place(), TITLE);
      await assertAxeFindsNothing(tab);
    }
    await (await tab.reload()).reach(TITLE);
  }
});

test("a dialog is a dialog with the focus in it, and a map is a list whose stop has the focus", async (t) => {
  const tab = await (await visitor(t, browser, site)).open();
  await tab.reach(TITLE);
  await tab.keys("F1");
  await tab.page.getByRole("dialog", { name: "How to play" }).locator(":focus").waitFor();
  await tab.keys("Escape");
  await tab.keys("Enter");
  assert((await tab.page.getByRole("list").getByRole("listitem").count()) > 50);
  assert.match(await focus(tab), /^The warren 1/);
});

test("contrast and motion follow the system's wishes", async (t) => {
  const documents = { "settings.toml": KIT.replace("reduced_motion = true", "") };
  const tab = await (await visitor(t, browser, site, { documents })).open();
  await tab.reach(TITLE);
  await new Keys(tab).press("Settings");
  /** @type {(setting: string) => Promise<void>} */
  const isSet = (name) => tab.page.getByRole("button", { name, pressed: true }).waitFor();
  await isSet("High contrast: Off");
  await isSet("Reduced motion: Off");
  await tab.page.emulateMedia({ contrast: "more", reducedMotion: "reduce" });
  await isSet("High contrast: On");
  await isSet("Reduced motion: On");
});
