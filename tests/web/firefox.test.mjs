// Firefox, on a private display, by real key presses.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { desktop, findFirefox } from "./programs.mjs";
import { CAVE, eventually, serve } from "./site.mjs";

// It has no GPU here, and nothing to say to any server but the test's.
const PREFERENCES = {
  "webgl.force-enabled": true,
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  "termsofuse.bypassNotification": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
};

test("in Firefox a newcomer begins a cave, plays on in a second tab, and wins in the first", async (t) => {
  const site = await serve();
  t.after(site.stop);
  const { home, run, xdotool, shows } = await desktop(t);
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  await writeFile(join(home, "user.js"), lines.join("\n"));
  run(findFirefox(), ["--profile", home, `${site.address}#${CAVE}`]);

  /** @type {(place: string, keys: string) => Promise<void>} */
  const press = async (place, keys) => {
    await eventually(place, () => shows(place));
    await sleep(3000);
    xdotool("key", "--delay", "200", ...keys.split(" "));
  };
  await press("Who is playing?", "K i t Return");
  await press("How to play", "Return");
  await press("Hunt the Wumpus", "l ctrl+t");
  await eventually("a new tab", () => !shows("Hunt the Wumpus"));
  await sleep(2000);
  xdotool("type", "--delay", "50", `${site.address}#${CAVE}`);
  xdotool("key", "Return");
  await press("Hunt the Wumpus", "k k");
  await press("Hunt the Wumpus", "ctrl+Tab");
  // This step wins only if the first tab knows of the second one's.
  await press("Hunt the Wumpus", "l");
  await eventually("the win", () => shows("You win!"));
});
