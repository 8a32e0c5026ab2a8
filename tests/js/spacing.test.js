import assert from "node:assert/strict";
import { test } from "node:test";
import { editDistance } from "../../js/core/edits.js";
import { seededRandom } from "../../js/core/random.js";
import { Taken } from "../../js/generate/spacing.js";
import { load } from "../../js/index.js";
import { toyPack } from "./support/toy.js";

const toy = await load(toyPack());

test("edit distance counts letters", () => {
  assert.equal(editDistance("kitten", "sitting"), 3);
  assert.equal(editDistance("", "𠮷田"), 2);
  assert.equal(editDistance("kitten", "sitting", 3), 3);
  assert.ok(editDistance("kitten", "sitting", 2) > 2);
});

test("the index finds a near name exactly when comparing with all would", () => {
  const random = seededRandom("spacing");
  const below = (limit) => Math.floor(random() * limit);
  const word = () => Array.from({ length: below(10) }, () => ["a", "b", "𠮷"][below(3)]).join("");
  for (let round = 0; round < 2000; round++) {
    const taken = new Taken();
    for (let count = below(6); count >= 0; count--) taken.add(word() || "a");
    const [name, edits] = [word(), 1 + below(5)];
    const expected = taken.names.some((other) => editDistance(name, other) <= edits);
    assert.equal(taken.hasNear(name, edits), expected, `${name} ${edits} ${taken.names}`);
  }
});

test("the index finds a long name after any edits, whatever else it was asked", () => {
  const random = seededRandom("edits");
  const below = (limit) => Math.floor(random() * limit);
  const letter = () => String.fromCharCode(97 + below(26));
  for (let round = 0; round < 500; round++) {
    const letters = Array.from({ length: 1 + below(24) }, letter);
    const taken = new Taken();
    taken.add(letters.join(""));
    for (let edits = 1; edits <= 5; edits++) {
      letters.splice(below(letters.length + 1), below(2), ...(below(3) ? [letter()] : []));
      assert.ok(taken.hasNear(letters.join(""), edits), `${taken.names} ${letters.join("")}`);
    }
  }
});

test("case is no edit, and a capital is one letter", () => {
  const taken = new Taken();
  for (const name of ["İZMİR", "ΟΔΟΣ"]) taken.add(name);
  assert.ok(taken.hasNear("izmit", 1) && taken.hasNear("οδοσα", 1));
});

test("minDistance holds within a call and across calls", () => {
  for (const minDistance of [2, 3, 4]) {
    const map = new Set();
    for (const [seed, region] of ["N", "SW", "N"].entries()) {
      for (const name of toy.names(40, { seed, region, minDistance, exclude: map })) map.add(name);
    }
    const names = [...map];
    assert.equal(names.length, 120);
    const distances = names.flatMap((a, i) => names.slice(0, i).map((b) => editDistance(a, b)));
    assert.equal(Math.min(...distances), minDistance);
  }
});

test("exclude ignores case and accents, and leaves the other names as they were", () => {
  const names = toy.names(30, { seed: 1, endsWith: "ön" });
  const exclude = names.slice(0, 10).map((name) => name.toUpperCase().replaceAll("Ö", "O"));
  assert.deepEqual(toy.names(20, { seed: 1, endsWith: "ön", exclude }), names.slice(10));
});

test("a list that changed between calls is read as it is now", () => {
  const [first, second, third] = toy.names(3, { seed: 2 });
  const list = [first];
  const set = new Set(list);
  const draw = () => [list, set, set.values()].map((exclude) => toy.name({ seed: 2, exclude }));
  assert.deepEqual(draw(), [second, second, second]);
  list[0] = second;
  set.add(second).delete(first);
  assert.deepEqual(draw(), [first, first, first]);
  list.unshift(first);
  set.add(first);
  assert.deepEqual(draw(), [third, third, third]);
  list.length = 0;
  set.clear();
  assert.deepEqual(draw(), [first, first, first]);
});
