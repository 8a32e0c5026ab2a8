// bench/locate.js measures the estimate on the world pack.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sum, times } from "../../js/core/math.js";
import { createGenerator } from "../../js/generate/generator.js";

const ALPHABET = ["", "a", "b"];
const REGIONS = times(300, (i) => ({ name: `R${i}`, code: null, names: 1 + (i % 7) }));

/** Most regions hardly ever write `b`; every thirtieth likes it, and the later ones more. */
function countedGenerator(proofreading) {
  const counter = { steps: 0 };
  const reader = ({ regions }) => {
    const region = regions[0]?.[0] ?? 0;
    const logits = [0, 1, region % 30 ? -3 : region / 200];
    return () => {
      counter.steps++;
      return { logits };
    };
  };
  const model = { alphabet: ALPHABET, regions: REGIONS.map(({ name }) => name), cost: 1, reader };
  const about = { regions: REGIONS, sampling: {}, proofreading };
  return [createGenerator(model, { famous: [], taught: [] }, about), counter];
}

function largestError(generator, name) {
  const weights = REGIONS.map(
    ({ name: region, names }) =>
      names * Math.exp(-(name.length + 1) * generator.score(name, { region }).loss),
  );
  const errors = generator
    .locate(name)
    .map(({ region, probability }) => probability - weights[region.slice(1)] / sum(weights));
  return Math.max(...errors.map(Math.abs));
}

test("locate spends its steps on the regions that matter", () => {
  const [generator, counter] = countedGenerator({});
  generator.locate("a");
  counter.steps = 0;
  generator.locate("abbababbab");
  assert.ok(counter.steps < (10 * REGIONS.length) / 4, `${counter.steps}`);
  assert.ok(largestError(generator, "abbababbab") < 0.02);
});

test("a pack without proofreading is located exactly, as in release 0.1.0", () => {
  const [generator] = countedGenerator(null);
  for (const name of ["", "aaaaaaaaab", "abbababbab"])
    assert.ok(largestError(generator, name) < 1e-6);
});

test("what locate returns is the caller's to change", () => {
  const [generator] = countedGenerator({});
  const first = structuredClone(generator.locate("ab"));
  generator.locate("ab").pop().probability = 2;
  assert.deepEqual(generator.locate("ab"), first);
});
