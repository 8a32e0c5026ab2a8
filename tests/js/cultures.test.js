// A culture needs no code: a copy of the package gets a toy one, and is built and used.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { load } from "../../js/index.js";
import { toyCulture } from "./support/toy.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const copy = mkdtempSync(join(tmpdir(), "cultures"));
after(() => rmSync(copy, { recursive: true }));

for (const path of ["js", "scripts", "package.json", "tsconfig.json", "LICENSE"]) {
  cpSync(join(root, path), join(copy, path), { recursive: true });
}
symlinkSync(join(root, "node_modules"), join(copy, "node_modules"), "junction");
for (const name of ["toy", "untrained"])
  mkdirSync(join(copy, "packs/cultures", name), { recursive: true });
for (const [name, bytes] of Object.entries(toyCulture())) {
  writeFileSync(join(copy, "packs/cultures/toy", name), bytes);
}
const node = (...words) => execFileSync(process.execPath, words, { cwd: copy, encoding: "utf8" });
node("scripts/dist.js");
const toy = await load(toyCulture());

test("a culture is listed, loads by its name, and can be imported", () => {
  const code = `
    import { cultures, load } from "nonesuch";
    import files from "nonesuch/cultures/toy";
    const both = await Promise.all([load("cultures/toy"), load(files)]);
    console.log(JSON.stringify([cultures, ...both.map((each) => each.person({ seed: 1 }))]));`;
  const person = toy.person({ seed: 1 });
  assert.deepEqual(JSON.parse(node("--input-type=module", "-e", code)), [["toy"], person, person]);
});

test("the command lists cultures, and prints kinds and people", () => {
  const lines = (words) =>
    node("js/bin/nonesuch.js", ...words.split(" "))
      .trimEnd()
      .split("\n");
  assert.deepEqual(lines("--cultures"), ["cultures/toy"]);
  assert.deepEqual(
    lines("cultures/toy --kind river --ascii --max-words 1 --seed 1"),
    toy.names(10, { kind: "river", ascii: true, maxWords: 1, seed: 1 }),
  );
  assert.deepEqual(lines("cultures/toy --gender male -n 1 --seed 1 --format csv"), [
    "given,family,full",
    Object.values(toy.person({ gender: "male", seed: 1 })).join(),
  ]);
});
