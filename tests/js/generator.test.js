import assert from "node:assert/strict";
import { test } from "node:test";
import { fold } from "../../js/core/fold.js";
import { sum } from "../../js/core/math.js";
import { seededRandom } from "../../js/core/random.js";
import { load } from "../../js/index.js";
import { toyPack } from "./support/toy.js";

const pack = toyPack();
const toy = await load(pack);
const close = (a, b) => assert.ok(Math.abs(a - b) < 1e-7, `${a} is not ${b}`);

test("a seed fixes the names, and asking for more keeps the earlier ones", () => {
  for (const options of [{}, { region: "N", endsWith: "en", minDistance: 2 }, { like: "Absent" }]) {
    const names = toy.names(40, { ...options, seed: "map7" });
    assert.deepEqual(toy.names(15, { ...options, seed: "map7" }), names.slice(0, 15));
    assert.equal(toy.name({ ...options, seed: "map7" }), names[0]);
    assert.notDeepEqual(toy.names(40, { ...options, seed: "map8" }), names);
  }
});

test("names do not depend on what was asked before, even once the cache has overflowed", async () => {
  const request = { seed: 3, region: { N: 2, SW: 1 }, at: [50, 9], contains: "e" };
  for (const model of ["gru", "transformer"]) {
    const used = await load(pack, { model });
    const expected = used.names(50, request);
    for (let i = 0; i < 1000; i++) used.next("ab".repeat(32), { at: [50, 9 + i / 1000] });
    used.next("Ab", { region: request.region, at: request.at, accent: 2 });
    assert.deepEqual(used.names(50, request), expected);
  }
});

test("Math.random is not called when seed or random is given", (context) => {
  const spy = context.mock.method(Math, "random");
  const options = { like: "Absent", contains: "e" };
  const seeded = toy.names(9, { ...options, seed: 0 });
  assert.deepEqual(toy.names(9, { ...options, random: seededRandom(0) }), seeded);
  assert.equal(spy.mock.callCount(), 0);
  toy.name();
  assert.ok(spy.mock.callCount() > 0);
});

test("any mix of constraints is met, or refused with a reason", () => {
  const random = seededRandom("constraints");
  const below = (limit) => Math.floor(random() * limit);
  const letters = [..."abenö𠮷"];
  const piece = () => Array.from({ length: below(3) }, () => letters[below(6)]).join("");
  let met = 0;
  for (let seed = 0; seed < 200; seed++) {
    const [startsWith, contains, endsWith] = [`B${piece()}`, piece(), piece()];
    const [minLength, maxLength] = [below(9), 7 + below(9)];
    try {
      for (const name of toy.names(2, {
        seed,
        startsWith,
        contains,
        endsWith,
        minLength,
        maxLength,
      })) {
        const { length } = [...name];
        assert.ok(
          name.startsWith(startsWith) && name.includes(contains) && name.endsWith(endsWith),
        );
        assert.ok(length >= minLength && length <= maxLength);
      }
      met++;
    } catch (error) {
      assert.match(error.code, /^(option|exhausted)$/);
    }
  }
  assert.ok(met > 180);
});

test("names are distinct, tidy, not real and not blocked", () => {
  const names = toy.names(3000, { seed: 1, block: ["NÖ"] });
  assert.equal(new Set(names.map(fold)).size, 3000);
  for (const name of names) {
    assert.doesNotMatch(name, /^$|^[ -]|[ -]$| {2}|--/);
    assert.doesNotMatch(fold(name), /^abe$|^bern$|rat|no/);
  }
});

test("a real name comes out only when allowed, and an offensive one never", () => {
  const bern = { startsWith: "Bern", maxLength: 4, seed: 1 };
  assert.throws(() => toy.name(bern), { code: "exhausted", message: /real.*allowReal/ });
  assert.equal(toy.name({ ...bern, allowReal: true }), "Bern");
  assert.throws(() => toy.name({ contains: "rat", allowReal: true, seed: 1 }), {
    message: /offensive/,
  });
  assert.deepEqual(["BERN", "Be-rn", "Berns"].map(toy.isKnown), [true, true, false]);
});

test("a name that is too likely is skipped", async () => {
  const sampling = { temperature: 1, accent: 1, floor: 0, min_surprise: 11 };
  const wary = await load(toyPack({ manifest: { sampling } }));
  const surprise = (name) => wary.score(name).loss * ([...name].length + 1);
  const least = (options) =>
    Math.min(...wary.names(200, { seed: 1, startsWith: "Be", ...options }).map(surprise));
  assert.ok(least({}) >= 11);
  assert.ok(least({ minSurprise: 0 }) < 11 && least({ allowReal: true }) < 11);
});

test("an exhausted request says why, and hands over what it found", () => {
  assert.throws(
    () => toy.names(500, { seed: 1, maxLength: 2 }),
    ({ code, message, names }) =>
      code === "exhausted" &&
      names.length > 20 &&
      new RegExp(`${names.length} of 500.*maxLength.*repeats`).test(message),
  );
  assert.throws(() => toy.name({ accept: () => false, seed: 1 }), { message: /accept/ });
  const impossible = { startsWith: "Ab", endsWith: "en", maxLength: 3 };
  assert.throws(() => toy.name(impossible), { message: /startsWith.*endsWith.*maxLength/ });
});

const BAD_OPTIONS = [
  { minLength: 1000 },
  { minLength: 9, maxLength: 5 },
  { startsWith: "Absent", maxLength: 5 },
  { endsWith: "e".repeat(1e6) },
  { maxLength: 2.5 },
  { temperature: 0 },
  { temperature: "1" },
  { accent: NaN },
  { seed: {} },
  { random: () => 1 },
  { random: Math.random, seed: 1 },
  { region: { N: -1, SW: 2 } },
  { region: { N: 0 } },
  { region: ["N"] },
  { at: [50] },
  { at: ["50", "9"] },
  { exclude: "Bern" },
  { exclude: [{ name: "Bern" }] },
  { block: "rat" },
  { like: " " },
  { like: "Bern", startsWith: "A", endsWith: "n" },
  { allowReal: "false" },
  { constructor: 1 },
];

test("a bad option is named at once", () => {
  for (const options of BAD_OPTIONS) {
    const [option] = Object.keys(options);
    assert.throws(() => toy.name(options), { code: "option", option, message: RegExp(option) });
  }
  assert.throws(() => toy.name({ endswith: "n" }), { message: /Did you mean endsWith/ });
  assert.throws(() => toy.name("Nörd"), { message: /options must be an object/ });
  for (const count of [-1, 1.5, "3", 1e9, {}]) assert.throws(() => toy.names(count), /count/);
  assert.throws(() => toy.score("Aж"), { code: "letter", letter: "ж" });
  assert.deepEqual(toy.names(0), []);
});

test("null is the same as leaving an option out", () => {
  const unset = { region: null, at: null, accent: null, exclude: null, maxLength: null };
  assert.equal(toy.name({ seed: 1, ...unset }), toy.name({ seed: 1 }));
});

test("a region goes by name or code, whatever the case and accents", () => {
  const expected = toy.names(5, { seed: 1, region: "Nörd" });
  for (const region of ["NORD", "n", "No\u0308rd ", { N: 5 }, { N: 1, SW: 0 }]) {
    assert.deepEqual(toy.names(5, { seed: 1, region }), expected);
  }
  assert.notDeepEqual(toy.names(5, { seed: 1, region: "south west" }), expected);
  assert.throws(() => toy.name({ region: "South" }), { nearest: ["South-West", "Nörd"] });
});

test("a point must be on or near the map", async () => {
  assert.ok(toy.name({ at: [55.5, 5], seed: 1 }));
  assert.throws(() => toy.name({ at: [11, 48] }), { code: "off-map" });
  const mapless = await load(toyPack({ manifest: { bounds: null } }));
  assert.throws(() => mapless.name({ at: [50, 9] }), /coordinates/);
});

test("an accent of −1 speaks as from anywhere", () => {
  const anywhere = toy.next("Ab", { temperature: 1 });
  toy.next("Ab", { region: "N", accent: -1 }).forEach(({ letter, probability }, i) => {
    assert.equal(letter, anywhere[i].letter);
    close(probability, anywhere[i].probability);
  });
});

test("score is next, letter by letter, and locate is Bayes' rule on score", () => {
  const { loss, letters } = toy.score("Ab𠮷", { region: "SW" });
  assert.deepEqual(
    letters.map(({ letter }) => letter),
    ["A", "b", "𠮷", ""],
  );
  ["", "A", "Ab", "Ab𠮷"].forEach((prefix, i) => {
    const bars = toy.next(prefix, { region: "SW" });
    close(sum(bars.map((bar) => bar.probability)), 1);
    close(bars.find((bar) => bar.letter === letters[i].letter).probability, letters[i].probability);
  });
  close(loss, -sum(letters.map(({ probability }) => Math.log(probability))) / 4);

  const north = 30 * Math.exp(-4 * toy.score("Ab𠮷", { region: "N" }).loss);
  const located = toy.locate("Ab𠮷");
  assert.ok(located[0].probability >= located[1].probability);
  const { probability } = located.find(({ region }) => region === "Nörd");
  close(probability, north / (north + 10 * Math.exp(-4 * loss)));
});

test("relatives keep a name's beginning or its end, and are never the name", () => {
  const relatives = toy.names(100, { like: "Bestannen", seed: 1 });
  assert.ok(relatives.every((name) => /^Bes|nen$/.test(name) && fold(name) !== "bestannen"));
  assert.ok(relatives.some((name) => !/^Bes/.test(name)));
  assert.ok(relatives.some((name) => !/nen$/.test(name)));
  assert.match(toy.name({ like: "Bestannen", endsWith: "ö", seed: 1 }), /^Bes.*ö$/);
  assert.ok(toy.name({ like: "A", seed: 1 }));
});
