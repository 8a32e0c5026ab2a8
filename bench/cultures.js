// Each shipped culture's download, and how many distinct places it gives.
// Usage: node bench/cultures.js

import { gzipSync } from "node:zlib";
import { CHECK_FILES } from "../js/checks/checks.js";
import { sum } from "../js/core/math.js";
import { cultures, load } from "../js/index.js";

const WANTED = 5000;

console.log(
  `| Culture | KB gzipped | Real places | Distinct of ${WANTED} asked for | The first three |`,
);
console.log("|---|--:|--:|--:|---|");
for (const culture of cultures) {
  const generator = await load(`cultures/${culture}`);
  const { manifest, read } = generator.pack;
  const checks = CHECK_FILES.filter((file) => manifest.files[file]);
  const files = await read([`${manifest.default_model}.int8.safetensors`, ...checks]);
  const contents = [JSON.stringify(manifest), ...Object.values(files)];
  const size = sum(contents.map((content) => gzipSync(content).length));
  let places;
  try {
    places = generator.names(WANTED, { kind: "place", seed: 1 });
  } catch (error) {
    places = /** @type {{ names: string[] }} */ (error).names;
  }
  const real = manifest.regions.find(({ kind }) => kind === "place")?.names;
  const cells = [
    culture,
    Math.ceil(size / 1000),
    real,
    places.length,
    places.slice(0, 3).join(", "),
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
