// Copies the library and the typeface that the pages ship out of node_modules, since the pages
// have no build step. With --check, it fails if a copy differs from its package.

import { readFileSync, writeFileSync } from "node:fs";

const ROOT = new URL("../../", import.meta.url);
const NUNITO = "@fontsource-variable/nunito";
const COPIES = {
  "preact.js": "preact/dist/preact.mjs",
  "preact-LICENSE.txt": "preact/LICENSE",
  "nunito-latin.woff2": `${NUNITO}/files/nunito-latin-wght-normal.woff2`,
  "nunito-latin-ext.woff2": `${NUNITO}/files/nunito-latin-ext-wght-normal.woff2`,
  "nunito-cyrillic.woff2": `${NUNITO}/files/nunito-cyrillic-wght-normal.woff2`,
  "nunito-LICENSE.txt": `${NUNITO}/LICENSE`,
};

for (const [name, source] of Object.entries(COPIES)) {
  const original = readFileSync(new URL(`node_modules/${source}`, ROOT));
  const copy = new URL(`wordcheck/service/parts/vendor/${name}`, ROOT);
  if (!process.argv.includes("--check")) writeFileSync(copy, original);
  else if (!original.equals(readFileSync(copy))) {
    console.error(`${name} differs from ${source}. Run: node scripts/generate/vendor.js`);
    process.exitCode = 1;
  }
}
