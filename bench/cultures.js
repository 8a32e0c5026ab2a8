// Each shipped culture's download, and how many distinct places it gives.
// Usage: node bench/cultures.js

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { cultures, load, NonesuchError } from "../js/index.js";

const WANTED = 5000;

console.log(
  `| Culture | KB gzipped | Real places | Distinct of ${WANTED.toLocaleString("en")} asked for | The first three |`,
);
console.log("|---|--:|--:|--:|---|");
for (const culture of cultures) {
  const generator = await load(`cultures/${culture}`);
  const forBundlers = new URL(`../js/dist/packs/cultures/${culture}.js`, import.meta.url);
  const size = gzipSync(readFileSync(forBundlers)).length;
  let places;
  try {
    places = generator.names(WANTED, { kind: "place", seed: 1 });
  } catch (error) {
    if (!(error instanceof NonesuchError && error.code === "exhausted")) throw error;
    places = error.names ?? [];
  }
  const real = generator.pack.manifest.regions.find(({ kind }) => kind === "place")?.names;
  const cells = [
    culture,
    Math.ceil(size / 1000),
    real?.toLocaleString("en"),
    places.length.toLocaleString("en"),
    places.slice(0, 3).join(", "),
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
