// Imports point one way. pyproject.toml holds the Python side to the same.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { codeOf, LIBRARY, libraryModules } from "./support/source.js";

// Each may import from itself and from those before it.
const LAYERS =
  "dist core forward.js model checks proofread generate pack learn index.js inspect.js bin python".split(
    " ",
  );

const layerOf = (file) => LAYERS.indexOf(file.split("/")[0]);

test("a module of the library imports only from its own layer and those below", () => {
  let imports = 0;
  for (const file of libraryModules()) {
    assert.ok(layerOf(file) >= 0, `${file} is in no layer`);
    const source = readFileSync(new URL(file, LIBRARY), "utf8");
    for (const [, path] of source.matchAll(/(?:from |import\()"(\.[^"]+)"/g)) {
      const layer = layerOf(posix.join(posix.dirname(file), path));
      assert.ok(layer >= 0 && layer <= layerOf(file), `${file} imports ${path}`);
      imports++;
    }
  }
  assert.ok(imports > 50);
});

test("the library never touches the DOM", () => {
  for (const file of libraryModules()) {
    assert.doesNotMatch(codeOf(file), /\b(document|window|localStorage)\.\w/, file);
  }
});
