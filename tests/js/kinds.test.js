import assert from "node:assert/strict";
import { test } from "node:test";
import { editDistance } from "../../js/core/edits.js";
import { fold, inAscii } from "../../js/core/fold.js";
import { sum } from "../../js/core/math.js";
import { nearest } from "../../js/core/nearest.js";
import { load } from "../../js/index.js";
import { PARTS, toyCulture, toyPack } from "./support/toy.js";

const toy = await load(toyCulture());
const lengthsOf = (names) => names.map((name) => [...name].length);
const leastDistance = (names) =>
  Math.min(...names.flatMap((a, i) => names.slice(0, i).map((b) => editDistance(a, b))));

test("kinds and regions are each listed once", async () => {
  assert.deepEqual(toy.kinds, ["female", "place", "river", "male", "family"]);
  assert.deepEqual(toy.regions, ["Nörd", "Süd"]);
  assert.deepEqual((await load(toyPack())).kinds, []);
});

test("the default kind is place, or else the first", async () => {
  assert.deepEqual(toy.names(9, { seed: 1 }), toy.names(9, { seed: 1, kind: "place" }));
  assert.deepEqual(toy.next("A"), toy.next("A", { region: { N: 3, Süd: 1 } }));
  const people = await load(toyCulture({ regions: PARTS.slice(4) }));
  assert.deepEqual(people.score("Abe"), people.score("Abe", { kind: "male" }));
  assert.notDeepEqual(people.score("Abe"), people.score("Abe", { kind: "family" }));
  assert.deepEqual([people.regions, people.locate("Abe")], [[], []]);
  assert.ok(people.name({ like: "Absent", seed: 1 }));
});

test("an unknown kind is an error that lists the kinds", async () => {
  const message = /female, place, river, male, family/;
  assert.throws(() => toy.name({ kind: "lake" }), { option: "kind", message });
  const plain = await load(toyPack());
  assert.throws(() => plain.name({ kind: "place" }), { option: "kind" });
  assert.throws(() => plain.person(), { option: "kind" });
});

test("each kind has its own usual lengths", () => {
  for (const { kind, lengths } of PARTS) {
    const drawn = lengthsOf(toy.names(60, { kind, seed: 1 }));
    assert.deepEqual([Math.min(...drawn), Math.max(...drawn)], lengths);
  }
});

test("no request is made from the real names of another kind, or of a far region", async () => {
  const spelledWith = ([a, b]) =>
    Array.from(
      { length: 200 },
      (_, i) => `A${[...(i + 256).toString(2)].map((bit) => (+bit ? a : b)).join("")}`,
    );
  const taught = ["et", "ab", "an", "es", "en", "ts"].map(spelledWith);
  const proofreading = { weights: {}, limit: 1, variety: 0.01, stress: 0 };
  const strict = await load(toyCulture({ taught, proofreading }));
  for (const [options, letters] of [
    [{}, "Aabn"],
    [{ region: "N", accent: -1 }, "Aabn"],
    [{ at: [48, 11] }, "Aan"],
    [{ at: [48, 11], kind: "river", maxLength: 12 }, "Aes"],
  ]) {
    const used = new Set(strict.names(12, { ...options, seed: 1 }).join(""));
    assert.equal([...used].sort().join(""), letters);
  }
});

test("locate sums over the kinds of a region", () => {
  const weight = (kind, region, names) =>
    names * Math.exp(-4 * toy.score("Abe", { kind, region }).loss);
  const north = weight("place", "N", 30) + weight("river", "N", 5);
  const located = toy.locate("Abe");
  const { probability } = located.find(({ region }) => region === "Nörd");
  assert.ok(Math.abs(probability - north / (north + weight("place", "Süd", 10))) < 1e-7);
  assert.ok(Math.abs(sum(located.map((each) => each.probability)) - 1) < 1e-9);
});

test("a region answers to its aliases, and what is elsewhere says where", () => {
  assert.equal(toy.name({ seed: 1, region: "up-there" }), toy.name({ seed: 1, region: "Nörd" }));
  assert.throws(() => toy.name({ region: "WALES" }), { message: /cultures\/welsh/ });
  assert.throws(() => toy.name({ region: "constructor" }), { message: /Nearest/ });
  assert.throws(() => toy.name({ region: "Süd", kind: "river" }), { nearest: ["Nörd"] });
  assert.equal(
    toy.name({ seed: 1, region: "Süd", kind: "male" }),
    toy.name({ seed: 1, kind: "male" }),
  );
  const countries = ["Cuba", "Turkey", "Uganda", "Ukraine", "United Kingdom"];
  assert.deepEqual(nearest("UK", countries), ["Ukraine", "Uganda", "United Kingdom"]);
});

test("maxWords counts the words between spaces and hyphens", () => {
  const most = (maxWords) =>
    Math.max(...toy.names(200, { seed: 1, maxWords }).map((name) => name.split(/[ -]/).length));
  assert.deepEqual([most(1), most(2)], [1, 2]);
  assert.ok(most(null) > 2);
});

test("plain ASCII keeps a name's case, its marks and its key", () => {
  const plain = {
    Łódź: "Lodz",
    Þór: "Thor",
    Gießen: "Giessen",
    "L’Île-d'Yeu": "L'Ile-d'Yeu",
    İnönü: "Inonu",
    Æðey: "Aedey",
    Ọ̀yọ́: "Oyo",
  };
  for (const [name, expected] of Object.entries(plain)) {
    assert.deepEqual([inAscii(name), fold(name)], [expected, fold(expected)]);
  }
});

test("with ascii, all that was asked holds for the names as they are returned", () => {
  const seen = [];
  const exclude = toy.names(20, { seed: 1, ascii: true, maxLength: 7 });
  const accept = (name) => seen.push(name);
  const names = toy.names(100, {
    seed: 1,
    ascii: true,
    maxLength: 7,
    minDistance: 3,
    exclude,
    accept,
  });
  assert.match(seen.join(""), /^[ -~]+$/);
  assert.match(names.join(""), /Th/);
  assert.equal(Math.max(...lengthsOf(names)), 7);
  assert.equal(leastDistance(names.map((name) => name.toLowerCase())), 3);
  assert.ok(!names.some((name) => exclude.includes(name)));
});

test("a person follows the culture's custom", async () => {
  for (const { given, family, full } of toy.people(40, { seed: 1, gender: "female" })) {
    assert.equal(full, `${given} ${family}`);
    assert.doesNotMatch(family, /n$/);
  }
  assert.ok(toy.people(40, { seed: 1, gender: "male" }).some(({ family }) => /n$/.test(family)));
  const eastern = await load(toyCulture({ person: { family_first: true } }));
  const { given, family, full } = eastern.person({ seed: 1 });
  assert.equal(full, `${family} ${given}`);
});

test("without a gender, both are drawn", async () => {
  const regions = PARTS.map((part) => (part.kind === "male" ? { ...part, lengths: [7, 9] } : part));
  const people = (await load(toyCulture({ regions }))).people(100, { seed: 1 });
  const women = lengthsOf(people.map(({ given }) => given)).filter((length) => length < 7);
  assert.ok(women.length > 35 && women.length < 65);
});

test("a woman's family name is neither real nor blocked, in either form", async () => {
  const request = { seed: 1, gender: "female" };
  const familiesOf = (generator) => generator.people(60, request).map(({ family }) => fold(family));
  const female = familiesOf(toy).find((family) => family.endsWith("na"));
  for (const changes of [
    { real: [female] },
    { blocked: [` ${female} `] },
    { real: [female.slice(0, -1)] },
  ]) {
    assert.ok(!familiesOf(await load(toyCulture(changes))).includes(female));
  }
});

test("people are distinct and seeded, and take the options of a name", () => {
  const request = { seed: 1, startsWith: "Ab", maxLength: 3, maxWords: 1, ascii: true };
  const people = toy.people(150, { ...request, minDistance: 4 });
  const names = people.map(({ full }) => full);
  assert.ok(names.every((name) => /^Ab\w \w{4,}$/.test(name)));
  assert.equal(leastDistance(names.map((name) => name.toLowerCase())), 4);
  const first = toy.person(request);
  assert.deepEqual(first, people[0]);
  for (const options of [
    { exclude: new Set([first.full.toUpperCase()]).values() },
    { exclude: [first.family] },
    { accept: (name) => name !== first.full },
  ]) {
    assert.notEqual(toy.person({ ...request, ...options }).full, first.full);
  }
  for (const bad of [{ gender: "f" }, { kind: "male" }, { exclude: [3] }]) {
    assert.throws(() => toy.person(bad), { option: Object.keys(bad)[0] });
  }
});

test("people who run out are reported, with those that were found", () => {
  let asked = 0;
  const names = toy.people(3, { seed: 1, accept: () => ++asked > 0 }).map(({ full }) => full);
  const accept = () => asked-- > 0;
  assert.throws(() => toy.people(5, { seed: 1, accept }), { message: /3 of 5 people/, names });
});

test("a kind that a culture does not invent comes from its list, and only in people", async () => {
  const chinese = await load("cultures/chinese");
  assert.ok(!chinese.kinds.includes("family"));
  assert.throws(() => chinese.name({ kind: "family" }), { option: "kind" });
  const listed = chinese.checks.taught[chinese.network.regions.indexOf("family")];
  for (const { given, family, full } of chinese.people(60, { seed: 1 })) {
    assert.ok(listed.includes(family) && !chinese.isKnown(given), full);
    assert.equal(full, `${family} ${given}`);
  }
});
