// What the player has asked of every site, in the system's own settings.

import { wake } from "./news.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const contrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");

export const wantsReducedMotion = () => stillness.matches;
export const wantsHighContrast = () => contrast.matches;

for (const wish of [stillness, contrast]) wish.addEventListener("change", wake);
