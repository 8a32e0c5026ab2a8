// What people ask of the shipped packs. These hold for any well-trained weights.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sum } from "../../js/core/math.js";
import { load } from "../../js/index.js";

const towns = await load("germany");
const fast = await load(towns.pack, { model: "gru-fast" });
const people = await load("turkish");

test("a prefix is kept, and cased in the pack's language", () => {
  const german = {
    "Bad ": "Bad ",
    "bad ": "Bad ",
    "BAD ": "Bad ",
    "bad t": "Bad T",
    "O\u0308": "Ö",
  };
  const turkish = { irem: "İrem", ışık: "Işık", İPEK: "İpek", IŞIK: "Işık" };
  for (const [generator, cases] of [
    [towns, german],
    [people, turkish],
  ]) {
    for (const [startsWith, cased] of Object.entries(cases)) {
      const name = generator.name({ startsWith, seed: 1, allowReal: true });
      assert.equal(name.slice(0, cased.length), cased);
    }
  }
  assert.throws(() => towns.name({ startsWith: "Ж" }), { code: "letter", message: /Ж/ });
});

test("a rare ending gives distinct, invented names", () => {
  const names = towns.names(20, { endsWith: "büttel", seed: 1 });
  assert.equal(new Set(names).size, 20);
  for (const name of names) assert.match(name, /^\p{Lu}.+büttel$/u);
  assert.ok(!names.some(towns.isKnown));
});

test("small letters that a name must contain never begin it", () => {
  for (const name of fast.names(40, { contains: "q", seed: 1 })) assert.match(name, /^\p{Lu}.*q/u);
});

test("names with a common ending are like those that rejection sampling finds", () => {
  const draw = (count, options) =>
    Array.from({ length: count }, (_, i) =>
      fast.name({ ...options, seed: `${count}/${i}`, proofread: false }),
    );
  const kept = draw(5000).filter((name) => name.endsWith("dorf"));
  const steered = draw(250, { endsWith: "dorf" });
  const glued = draw(251).map((name) => `${name}dorf`);

  /** How many standard errors the means lie apart. */
  function gap(names, measure) {
    const [a, b] = [kept, names].map((list) => {
      const values = list.map(measure);
      const mean = sum(values) / values.length;
      return { mean, error: sum(values.map((x) => (x - mean) ** 2)) / values.length ** 2 };
    });
    return Math.abs(a.mean - b.mean) / Math.sqrt(a.error + b.error);
  }
  for (const measure of [(name) => name.length, (name) => fast.score(name).loss]) {
    assert.ok(gap(steered, measure) < 4);
    assert.ok(gap(glued, measure) > 4);
  }
});

test("score and locate know a town from a keyboard", () => {
  const real = ["Kotzen", "Aachen", "Zwickau", "Oer-Erkenschwick", "Quedlinburg", "Ulm"];
  const worst = Math.max(...real.map((name) => towns.score(name).loss));
  assert.ok(towns.score("asdfgh").loss > worst + 1);
  assert.match(towns.locate("Brunsbüttel")[0].region, /Schleswig-Holstein|Niedersachsen/);
  assert.ok(towns.isKnown("Berlin") && people.isKnown("Mehmet"));
});

test("a country goes by its code, and keeps its letters", async () => {
  const names = (await load("world")).names(100, { region: "TR", seed: 1 });
  assert.ok(names.filter((name) => /[çğışöü]/.test(name)).length > 25);
});
