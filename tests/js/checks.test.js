// tests/checks pins these checks to Python's, on files that Python wrote. Here is the rest.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createChecks } from "../../js/checks/checks.js";
import { blockWords } from "../../js/checks/offensive.js";
import { seededRandom } from "../../js/core/random.js";

const utf8 = (text) => new TextEncoder().encode(text);

test("a pack without check files rejects nothing", () => {
  const { isKnown, mayBeReal, isBlocked } = createChecks({});
  assert.deepEqual([isKnown("Ulm"), mayBeReal("Ulm"), isBlocked("Ulm")], [false, false, false]);
});

test("the search in known.txt agrees with a set, whatever the file's length", () => {
  const random = seededRandom("known");
  const word = () => Math.floor(random() * 3 ** (1 + random() * 5)).toString(3);
  for (let size = 0; size < 200; size++) {
    const keys = new Set(Array.from({ length: size }, word));
    const lines = [...keys].sort().map((key) => `${key}\n`);
    const { isKnown } = createChecks({ "known.txt": utf8(lines.join("")) });
    for (const key of [...keys, ...Array.from({ length: 20 }, word)]) {
      assert.equal(isKnown(key), keys.has(key));
    }
  }
});

test("the search ends on a file that is not lines at all", () => {
  for (const text of ["abc", "\n\n\n", "b\na", "\0"]) {
    assert.equal(createChecks({ "known.txt": utf8(text) }).isKnown("zz"), false);
  }
});

test("malformed files are refused when they are loaded", () => {
  for (const text of ["", "null", "{}", '{"blocked":[1],"innocent":[]}', '{"blocked":["a"]}']) {
    assert.throws(() => createChecks({ "blocked.json": utf8(text) }), { code: "damaged" });
  }
  assert.throws(() => createChecks({ "avoid.bloom": utf8("Licence\n") }), /avoid.bloom/);
});

test("block words match anywhere, in any spelling, and are never patterns", () => {
  const isBlocked = blockWords(["Völde mort", "x", "a+", "", " - "]);
  assert.ok(["Neu-VOLDEMORTEN", "Xanten", "Max", "Ba+"].every(isBlocked));
  assert.ok(!["Volde", "Aaa", "Bad Tölz", ""].some(isBlocked));
});
