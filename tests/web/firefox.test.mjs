// One round in Firefox, on a private display, by real key presses.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually, serve } from "./site.mjs";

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

test("a newcomer wins a cave in Firefox", async (t) => {
  const site = await serve();
  const profile = await mkdtemp(join(tmpdir(), "firefox-"));
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  await writeFile(join(profile, "user.js"), lines.join("\n"));

  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "900x700x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const env = { ...process.env, HOME: profile, DISPLAY: `:${`${await once(display.stdout, "data")}`.trim()}` };
  const manager = spawn("openbox", { env, stdio: "ignore" });
  const firefox = spawn("firefox-esr", ["--profile", profile, `${site.address}#W00-000-034`], { env, stdio: "ignore" });
  t.after(async () => {
    for (const child of [firefox, manager, display]) child.kill();
    site.stop();
    await rm(profile, { recursive: true, force: true, maxRetries: 20 });
  });

  const xdotool = (...words) => execFileSync("xdotool", words, { env, encoding: "utf8", stdio: "pipe" });
  const shows = (place) => {
    try {
      return xdotool("getactivewindow", "getwindowname").startsWith(place);
    } catch {
      return false;
    }
  };
  for (const [place, keys] of [
    ["Who is playing?", "K i t Return"],
    ["How to play", "Return"],
    ["Hunt the Wumpus", "l k k l"],
  ]) {
    await eventually(place, () => shows(place));
    await sleep(3000);
    xdotool("key", "--delay", "200", ...keys.split(" "));
  }
  await eventually("the win", () => shows("You win!"));
});
