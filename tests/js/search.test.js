// A model so small that the chance of every name can be worked out, and compared with the draws.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sum } from "../../js/core/math.js";
import { createGenerator } from "../../js/generate/generator.js";

const ALPHABET = ["", "a", "b", "c"];
const NEXT = {
  "": [1e-9, 0.6, 0.39, 0.01],
  a: [0.3, 0.2, 0.49, 0.01],
  b: [0.2, 0.6, 0.16, 0.04],
  c: [0.5, 0.2, 0.28, 0.02],
};
const LONGEST = 7;
const DRAWS = 4000;

const bigram = createGenerator(
  {
    alphabet: ALPHABET,
    regions: [],
    cost: 1,
    reader: () => (_, letter) => ({ logits: NEXT[ALPHABET[letter]].map(Math.log) }),
  },
  { famous: [], taught: [], mayBeReal: () => false, isBlocked: () => false },
  {
    lengths: [1, LONGEST],
    regions: [],
    sampling: { temperature: 1, accent: 0, floor: 0, min_surprise: 0 },
  },
);

function everyName(name = "", chance = 1) {
  const next = NEXT[name.at(-1) ?? ""];
  const longer = name.length < LONGEST ? [1, 2, 3] : [];
  return [
    [name, chance * next[0]],
    ...longer.flatMap((id) => everyName(name + ALPHABET[id], chance * next[id])),
  ];
}

const fits = (name, { startsWith = "", contains = "", endsWith = "", minLength = 1, maxLength }) =>
  name.startsWith(startsWith) &&
  name.includes(contains) &&
  name.endsWith(endsWith) &&
  name.length >= minLength &&
  name.length <= maxLength;

const REQUESTS = [
  {},
  { minLength: 5 },
  { maxLength: 2 },
  { endsWith: "a" },
  { endsWith: "aba" },
  { endsWith: "cc" },
  { contains: "b" },
  { contains: "aba" },
  { contains: "cac" },
  { startsWith: "ab", endsWith: "ba" },
  { startsWith: "b", contains: "bc", maxLength: 5 },
  { contains: "ca", endsWith: "ab", minLength: 4 },
];

for (const request of REQUESTS) {
  test(`names follow the model given ${JSON.stringify(request)}`, () => {
    const options = { maxLength: LONGEST, ...request };
    const fitting = everyName().filter(([name]) => fits(name, options));
    const total = sum(fitting.map(([, chance]) => chance));
    const counts = {};
    for (let seed = 0; seed < DRAWS; seed++) {
      const name = bigram.name({ ...options, seed });
      assert.ok(fits(name, options), name);
      counts[name] = (counts[name] ?? 0) + 1;
    }
    // The total variation distance, beside what that many true draws would show.
    const shares = fitting.map(([name, chance]) => [(counts[name] ?? 0) / DRAWS, chance / total]);
    const distance = sum(shares.map(([seen, exact]) => Math.abs(seen - exact))) / 2;
    const noise = sum(shares.map(([, p]) => Math.min(p, 0.4 * Math.sqrt(p / DRAWS))));
    assert.ok(distance < noise + 0.02, `${distance} against noise of ${noise}`);
  });
}
