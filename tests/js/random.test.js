import assert from "node:assert/strict";
import { test } from "node:test";
import { pick, seededRandom } from "../../js/core/random.js";

test("neighbouring seeds are unrelated", () => {
  for (const seedFor of [(i) => i, (i) => `map7/town${i}`, (i) => `${i}/map7`]) {
    const cells = new Array(100).fill(0);
    const tenth = (i) => Math.floor(10 * seededRandom(seedFor(i))());
    for (let i = 0; i < 10_000; i++) cells[10 * tenth(i) + tenth(i + 1)]++;
    const chiSquared = cells.reduce((total, count) => total + (count - 100) ** 2 / 100, 0);
    assert.ok(chiSquared < 160, `${chiSquared} with 99 degrees of freedom`);
  }
});

test("seeds that differ give streams that differ", () => {
  const seeds = ["", "\0", "\0\0", "ab", "ba", 0.5, -1, 2 ** 53, ...Array(50_000).keys()];
  const starts = seeds.map(seededRandom).map((random) => `${random()} ${random()}`);
  assert.equal(new Set(starts).size, seeds.length);
});

test("pick never lands on a weight of zero", () => {
  const picked = [0, 0.25, 0.2499, 1.0001].map((target) => pick([0, 0.25, 0, 0.75, 0], target));
  assert.deepEqual(picked, [1, 3, 1, 3]);
  assert.equal(pick([0, 0], 0), -1);
});
