import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { modulesIn } from "./support/source.js";

const SCRIPTS = new URL("../../site_src/scripts/", import.meta.url);

// Pairs of paths from SCRIPTS. Types in comments count too.
const imports = modulesIn(SCRIPTS).flatMap((file) =>
  [...readFileSync(new URL(file, SCRIPTS), "utf8").matchAll(/"(\.\.?\/[^"]+\.js)"/g)].map(
    ([, path]) => [file, posix.join(posix.dirname(file), path)],
  ),
);
const isOutside = (path) => path.startsWith("../");

test("the site enters the library by its two doors only", () => {
  const entered = new Set(imports.map(([, path]) => path).filter(isOutside));
  assert.deepEqual([...entered].sort(), ["../../js/index.js", "../../js/inspect.js"]);
});

test("a view imports from its own folder and shared/, and shared/ from no view", () => {
  const folderOf = (path) => path.split("/")[0];
  const inside = imports.filter(([, path]) => !isOutside(path));
  assert.ok(inside.length > 100);
  for (const [file, path] of inside)
    assert.ok([folderOf(file), "shared"].includes(folderOf(path)), `${file} imports ${path}`);
});
