import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fold } from "../../js/core/fold.js";
import { seededRandom } from "../../js/core/random.js";
import { createGenerator } from "../../js/generate/generator.js";
import { learn, load, restore } from "../../js/index.js";
import { countingModel, createCounting } from "../../js/model/counting.js";
import { openPack } from "../../js/pack/pack.js";
import { toyPack } from "./support/toy.js";

const world = await openPack("world");
const toy = toyPack();
const words = (text) => text.trim().split(/\s+/);

/** Different names, each made of one piece from every group. */
function combine(count, ...groups) {
  const random = seededRandom(count);
  const names = new Set();
  while (names.size < count) {
    names.add(groups.map((group) => group[Math.floor(random() * group.length)]).join(""));
  }
  return [...names];
}

const ELVES = combine(
  100,
  words("Lór Imlad Cel Gal Thran Ered Mith Nim Fin Ar"),
  words("a e i o and ith or"),
  words("ien ris born riel duil lond dor wen"),
);
const elves = await learn(ELVES, { base: world });

const SCRIPTS = {
  japanese: combine(30, [..."横𠮷山川高小大松"], [..."浜田本島崎原野沢"]),
  cyrillic: combine(
    40,
    words("Моск Твер Каз Сам Ряз Тул"),
    words("а о ин ен"),
    words("ва во ск град"),
  ),
  bengali: combine(40, words("দেবি বরু চান্দি মুরা লাক"), words("ড়া না দ"), words("পুর গঞ্জ নগর")),
  "rare Latin": combine(40, words("Łó Þórs Ŋa Ɓe Ȝo"), words("d h ƴ"), words("ź öfn ɛm ǂa")),
  "small letters": ELVES.map((name) => name.toLowerCase()),
  capitals: ELVES.map((name) => name.toUpperCase()),
  digits: combine(20, [..."123456"], [..."-/"], [..."7890"], [..."123"]),
};

test("it returns no copies, in any spelling, and knows its own list", () => {
  const keys = new Set(ELVES.map(fold));
  assert.ok(!elves.names(300, { seed: 1 }).some((name) => keys.has(fold(name))));
  assert.ok(ELVES.every((name) => elves.isKnown(fold(name).toUpperCase())));
  assert.ok(!elves.isKnown("Berlin"));
  assert.ok(elves.names(300, { seed: 1, allowReal: true }).some((name) => keys.has(fold(name))));
});

for (const [script, list] of Object.entries(SCRIPTS)) {
  test(`a list in ${script} gives new names in its own letters`, async () => {
    const letters = new Set(list.join("").toLowerCase());
    const text = list.join("");
    for (const name of (await learn(list, { base: world })).names(15, { seed: 1 })) {
      assert.ok(!list.includes(name), name);
      assert.ok(
        [...name.toLowerCase()].every((letter) => letters.has(letter)),
        name,
      );
      assert.doesNotMatch(name, /^\p{M}|\p{Ll}\p{Lu}/u);
      assert.equal(/^\p{Lu}/u.test(name), /\p{Lu}/u.test(text), name);
    }
  });
}

test("a letter that the list lacks can be scored and asked for", () => {
  assert.ok(elves.score("Xyzzy").loss > 2 * elves.score("Galadorien").loss);
  assert.match(elves.name({ startsWith: "z", seed: 1 }), /^Z/);
  assert.throws(() => elves.score("Жук"), { code: "letter" });
});

test("held-out names surprise it less than any counting model", async () => {
  const turkish = await openPack("turkish");
  const rows = new TextDecoder().decode((await turkish.read(["names.tsv"]))["names.tsv"]);
  const all = [...new Set(rows.split("\n").map((row) => row.split("\t")[0]))].slice(1, -1).sort();
  const every = (offset) => all.filter((_, i) => i % Math.floor(all.length / 100) === offset);
  const [list, heldOut] = [every(0), every(30)];
  const loss = (model) => heldOut.reduce((total, name) => total + model.score(name).loss, 0);

  const alphabet = ["", ...new Set([...list, ...heldOut].join(""))];
  const counted = [2, 3, 5, 8].map((order) => {
    const model = countingModel(createCounting(list, alphabet, order));
    return loss(createGenerator(model, { famous: [], taught: [] }, turkish.manifest));
  });
  assert.ok(loss(await learn(list, { base: world })) < 0.93 * Math.min(...counted));
});

test("order, repeats, blank lines, stray spaces and NFD change nothing", async () => {
  const messy = ["", " \t", ...ELVES.map((name) => ` ${name.normalize("NFD")}\r`), ...ELVES];
  const again = await learn(new Set(messy.reverse()), { base: world });
  assert.equal(again.save(), elves.save());
});

test("offensive words are blocked here too", () => {
  for (const name of elves.names(30, { startsWith: "Hitle", seed: 1 })) {
    assert.doesNotMatch(name, /^Hitler/);
  }
});

test("a saved model gives the same names, and can be saved again", () => {
  const restored = restore(elves.save());
  assert.deepEqual(restored.names(20, { seed: 7 }), elves.names(20, { seed: 7 }));
  assert.deepEqual(restored.score("Nimloth"), elves.score("Nimloth"));
  assert.equal(restored.save(), elves.save());
});

test("a model saved in format 1 opens as it was saved", () => {
  const saved = readFileSync(new URL("golden/learned-format-1.json", import.meta.url), "utf8");
  assert.equal(restore(saved).score("Börnsee").loss.toFixed(9), "1.442772167");
  assert.ok(restore(saved).isKnown("Abtsee"));
});

test("a damaged or newer saved model is refused", async () => {
  const saved = (await learn(ELVES, { base: toy })).save();
  assert.throws(() => restore(saved.replace('"format":1', '"format":2')), { code: "version" });
  assert.throws(() => restore(JSON.parse(saved)), { code: "option" });
  const random = seededRandom("damage");
  for (let round = 0; round < 200; round++) {
    const at = Math.floor(random() * saved.length);
    const changed = round % 2 ? saved.slice(0, at) : `${saved.slice(0, at)}7${saved.slice(at)}`;
    assert.throws(() => restore(changed), { name: "NonesuchError" });
  }
});

test("a list that is out of bounds is refused before anything is fetched", async () => {
  const refuses = (list, error) => assert.rejects(learn(list, { base: "/no/such/pack" }), error);
  for (const count of [0, 1, 3, 9, 19]) {
    await refuses(ELVES.slice(0, count), { code: "too-few", message: /needs 20/ });
  }
  await refuses(Array(100).fill("Ulm"), { code: "too-few", message: /got 1\./ });
  for (const entry of [7, null, "a".repeat(65), "half\ud842"]) {
    await refuses([...ELVES, entry], { code: "name", index: 100 });
  }
  function* endless() {
    for (let count = 0; ; count++) yield `Town ${count}`;
  }
  await refuses(endless(), { code: "too-many" });
  const glyphs = Array.from({ length: 4097 }, (_, i) => String.fromCodePoint(0x4e00 + i));
  await refuses(glyphs, { code: "letters" });
  await refuses(ELVES.join("\n"), { code: "option", option: "names" });
  await assert.rejects(learn(ELVES, { bsae: world }), /Did you mean base/);
  await assert.rejects(learn(ELVES, { signal: true }), { option: "signal" });
});

test("a list with little to recombine says so", async () => {
  const letters = await learn([..."あいうえおかきくけこさしすせそたちつてと"], { base: toy });
  assert.throws(() => letters.names(100, { seed: 1 }), { code: "exhausted" });
});

test("it takes 50,000 names", async () => {
  const list = Array.from({ length: 50_000 }, (_, i) => (i * 7919).toString(26));
  const names = (await learn(list, { base: toy })).names(10, { seed: 1 });
  assert.ok(!names.some((name) => list.includes(name)));
});

test("it needs only the GRU and the blocked words of the world pack", async () => {
  const needed = ["manifest.json", "gru.int8.safetensors", "blocked.json"];
  const base = Object.fromEntries(needed.map((name) => [name, toy[name]]));
  await assert.rejects(load(base), /known.txt/);
  assert.equal((await learn(ELVES, { base })).names(3, { seed: 1 }).length, 3);
});
