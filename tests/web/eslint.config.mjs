// Run from the top of the project, by `npm run check` in this folder.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["assets/web/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["assets/web/offline.js"], languageOptions: { globals: globals.serviceworker } },
  // Parts of a test run in the page.
  { files: ["tests/web/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  // What the benchmark plants in the page.
  {
    files: ["tests/web/measure.mjs"],
    languageOptions: { globals: { draws: "writable", tasks: "writable" } },
  },
];
