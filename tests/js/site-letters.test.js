import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { seededRandom } from "../../js/core/random.js";
import { lookUp } from "../../site_src/scripts/invent/atlas-worker.js";
import { finish, predict } from "../../site_src/scripts/letters/worker.js";
import { generatorAt } from "../../site_src/scripts/shared/worker/packs.js";

const folderOf = (pack) => fileURLToPath(new URL(`../../packs/${pack}/`, import.meta.url));
const [GERMANY, TURKISH] = ["germany", "turkish"].map(folderOf);

test("names are finished by the chances that the bars show", async () => {
  const random = seededRandom("finish");
  const spelling = { text: "Ober", region: "Bayern", temperature: 1.2 };
  const { next } = await predict(GERMANY, "model-gru", spelling);
  const drawn = [];
  while (drawn.length < 500)
    drawn.push((await finish(GERMANY, "model-gru", spelling, random)).name[4] ?? "");
  for (const { letter, probability } of next) {
    const share = drawn.filter((other) => other === letter).length / drawn.length;
    assert.ok(Math.abs(share - probability) < 0.045, `${letter}: ${share}, not ${probability}`);
  }
});

test("a real name comes out as real, and an offensive one never", async () => {
  const from = (text) =>
    finish(GERMANY, "model-gru", { text, region: "", temperature: 0.2 }, seededRandom(1));
  const { name, start, real, passing } = await from("rosenhei");
  assert.deepEqual([name, start, real, passing], ["Rosenheim", "Rosenhei", true, undefined]);
  await assert.rejects(from("Arschloch"), { code: "blocked" });
});

test("a garbled name is finished all the same, and the proofreader turns it down", async () => {
  const spelling = { text: "Xrtzqu", region: "", temperature: 1 };
  for (const predictor of ["model-gru", "order-3"]) {
    const { name, passing } = await finish(GERMANY, predictor, spelling, seededRandom(1));
    assert.ok(name.startsWith("Xrtzqu") && passing < 0.01, `${name} ${passing}`);
  }
});

test("the look-up reads a name as the library does", async () => {
  const { name, real, regions, canRead } = await lookUp(GERMANY, "gru", "St. Wendel");
  assert.deepEqual([name, real, regions, canRead], ["Sankt Wendel", true, ["Saarland"], true]);
  assert.equal((await lookUp(GERMANY, "gru", "Москва")).canRead, false);
});

test("relatives of a name of two words have no capital inside a word", async () => {
  const relatives = (await generatorAt(GERMANY, "gru")).names(40, { like: "St. Wendel", seed: 1 });
  assert.ok(relatives.some((name) => name.startsWith("Sankt ")));
  assert.doesNotMatch(relatives.join(), /\p{L}\p{Lu}/u);
});

test("the look-up takes a style from the list, and gives the largest no head start", async () => {
  const { regions, soundsLike } = await lookUp(TURKISH, "gru", "Mehmet");
  assert.deepEqual([regions, soundsLike], [["male"], []]);
  const generator = await generatorAt(TURKISH, "gru");
  const guesses = [];
  for (const name of generator.names(30, { region: "male", seed: 1 }))
    guesses.push((await lookUp(TURKISH, "gru", name)).soundsLike[0].region);
  assert.ok(guesses.filter((style) => style === "male").length > 15, `${guesses}`);
});
