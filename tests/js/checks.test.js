// tests/checks pins these checks to Python's, on files that Python wrote. Here is the rest.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createChecks } from "../../js/checks/checks.js";
import { blockWords } from "../../js/checks/offensive.js";
import { seededRandom } from "../../js/core/random.js";

const utf8 = (text) => new TextEncoder().encode(text);
const offenceCheck = (rules) =>
  createChecks({ "blocked.json": utf8(JSON.stringify({ blocked: [], innocent: [], ...rules })) })
    .isBlocked;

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
  for (const more of [
    { languages: { fr: null } },
    { languages: { fr: { blocked: [1], innocent: [] } } },
    { regions: { France: "fr" } },
    { hashes: ["1"] },
    { lengths: 3 },
  ]) {
    assert.throws(() => offenceCheck(more), { code: "damaged" });
  }
  assert.throws(() => createChecks({ "avoid.bloom": utf8("Licence\n") }), /avoid.bloom/);
});

test("block words match anywhere, in any spelling, and are never patterns", () => {
  const isBlocked = blockWords(["Völde mort", "x", "a+", "", " - "]);
  assert.ok(["Neu-VOLDEMORTEN", "Xanten", "Max", "Ba+"].every(isBlocked));
  assert.ok(!["Volde", "Aaa", "Bad Tölz", ""].some(isBlocked));
});

test("a mark given as a block word keeps out the names that hold it", () => {
  const names = ["Ulm", "Bad Tölz", "Neu-Ulm", "L'Isle", "L’Aigle"];
  const blockedBy = (mark) => names.filter(blockWords([mark]));
  assert.deepEqual(blockedBy(" "), ["Bad Tölz"]);
  assert.deepEqual(blockedBy("-"), ["Neu-Ulm"]);
  assert.deepEqual(blockedBy("'"), ["L'Isle", "L’Aigle"]);
  assert.deepEqual(blockedBy("’"), ["L'Isle", "L’Aigle"]);
  assert.deepEqual(blockedBy("mu"), []);
});

test("a region adds its languages' words and exceptions, and a blend is as strict as any part", () => {
  const isBlocked = offenceCheck({
    blocked: ["rat"],
    languages: {
      a: { blocked: ["bug"], innocent: ["pirate"] },
      b: { blocked: [" fly "], innocent: [] },
    },
    regions: { North: ["a"], South: ["b", "unlisted"], Middle: ["a", "b"] },
  });
  const blockedIn = (regions) =>
    ["Rathen", "Pirate", "Bugley", "Old Fly", "Flyn"].filter((name) => isBlocked(name, regions));
  for (const regions of [undefined, [], ["Elsewhere"], ["constructor"]]) {
    assert.deepEqual(blockedIn(regions), ["Rathen", "Pirate"]);
  }
  assert.deepEqual(blockedIn(["North"]), ["Rathen", "Bugley"]);
  assert.deepEqual(blockedIn(["South"]), ["Rathen", "Pirate", "Old Fly"]);
  assert.deepEqual(blockedIn(["Middle"]), ["Rathen", "Bugley", "Old Fly"]);
  assert.deepEqual(blockedIn(["North", "South"]), ["Rathen", "Pirate", "Bugley", "Old Fly"]);
});
