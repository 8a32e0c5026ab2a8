import assert from "node:assert/strict";
import { test } from "node:test";
import { editDistance } from "../../js/core/edits.js";
import { seededRandom } from "../../js/core/random.js";
import { learn, load, restore } from "../../js/index.js";
import { createGuide } from "../../js/proofread/guide.js";
import { createLexicon } from "../../js/proofread/lexicon.js";
import { findSlip } from "../../js/proofread/slips.js";

const [towns, world] = await Promise.all([load("germany"), load("world")]);
const share = (names, holds) => names.filter(holds).length / names.length;
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

function lexiconOf(names) {
  const alphabet = ["", ...new Set(names.join(""))];
  return { alphabet, ...createLexicon([names], alphabet) };
}

test("a lexicon counts every run of letters as a plain search does", () => {
  const random = seededRandom("lexicon");
  const word = (most) =>
    Array.from({ length: 1 + random() * most }, () => [..."ab𠮷"][Math.floor(random() * 3)]).join(
      "",
    );
  const names = Array.from({ length: 60 }, () => word(7));
  const { whole, spell } = lexiconOf(names);
  const { empty } = whole();
  for (let i = 0; i < 300; i++) {
    const run = `${i % 3 ? "" : "\n"}${word(4)}${i % 5 ? "" : "\n"}`;
    const expected = `\n${names.join("\n")}\n`.match(new RegExp(`(?=${run})`, "gu"))?.length;
    assert.equal(empty.plus(spell(run))?.count, expected, run);
  }
});

/** Every name that the guide leaves open, and that is not among `names`. */
function splices(names, overlap) {
  const lexicon = lexiconOf(names);
  const guide = createGuide(lexicon, lexicon.whole().empty, overlap);
  const after = (track, text) =>
    track.open.flatMap((letter) =>
      letter ? after(guide(track, letter), text + lexicon.alphabet[letter]) : text,
    );
  const all = after(guide(undefined, 0), "");
  assert.ok(names.every((name) => all.includes(name)));
  return all.filter((name) => !names.includes(name)).sort();
}

test("the guide allows the real names, and one change where two share enough letters", () => {
  assert.deepEqual(splices(["Brieskow", "Drieschen"], 4), ["Brieschen", "Drieskow"]);
  assert.deepEqual(splices(["Brieskow", "Drieschen"], 6), []);
});

test("at a seam, a stem takes the ending of another with one letter fewer in common", () => {
  const names = ["Rosenheim", "Talheim", "Burgheim", "Wolkenstein", "Kalkstein", "Holstein"];
  const joined = splices(names, 3);
  assert.ok(joined.includes("Rosenstein") && joined.includes("Wolkenheim"), `${joined}`);
  assert.ok(!joined.includes("Burgstein") && !splices(names, 4).includes("Rosenstein"));
});

const REAL = [
  ...["Bad Ems", "Bad Orb", "Bad Tölz", "Bad Boll", "Baden-Baden", "Kaffeeecke", "McAdam"],
  ...["Au im Tal", "Ort im Wald", "Hof im Moor", "Zell im Gau", "東京あ", "Klein Nordende"],
];
const count = (text) => `\n${REAL.join("\n")}\n`.split(text).length - 1;

for (const [name, slip] of Object.entries({
  sakkrán: "smallLetter",
  "Bad ang": "smallLetter",
  FrenseBüttel: "innerCapital",
  MSaale: "innerCapital",
  Pölllingen: "tripleLetter",
  "Klein Klein": "doubledWord",
  "Santo Bad Santo": "doubledWord",
  "Mart im": "smallLetter",
  "Klein Bad": "unfinished",
  Моskva: "mixedScripts",
  ...Object.fromEntries(["Mart im Tal", "Seeeck", "McAllen", "山あ", ...REAL].map((n) => [n])),
})) {
  test(`${name} has ${slip ?? "no slip"}`, () => assert.equal(findSlip(name, count, []), slip));
}

test("what the caller asked for is never held against a name", () => {
  assert.equal(findSlip("Pölllingen", count, ["Pölll"]), undefined);
  for (const options of [{ startsWith: "Xyl" }, { contains: "lll" }, { endsWith: " im" }]) {
    const [wanted] = Object.values(options);
    const names = towns.names(5, { ...options, seed: 1 });
    assert.equal(
      share(names, (name) => name.includes(wanted)),
      1,
    );
  }
});

test("proofread names are less risky than raw ones, and have no slip", () => {
  const verdicts = (options) =>
    towns
      .names(200, { ...options, region: "BY", seed: 1 })
      .map((name) => towns.proofread(name, { region: "BY" }));
  const [clean, raw] = [verdicts({}), verdicts({ proofread: false })];
  assert.ok(mean(clean.map(({ risk }) => risk)) < mean(raw.map(({ risk }) => risk)) - 1);
  assert.equal(
    share(clean, ({ slip }) => slip),
    0,
  );
});

test("temperature and accent still do what they say", () => {
  const loss = (temperature) =>
    mean(towns.names(150, { temperature, seed: 1 }).map((name) => towns.score(name).loss));
  assert.ok(loss(0.6) < loss(1.8) - 0.1);
  const atHome = (accent) =>
    share(towns.names(150, { region: "MV", accent, seed: 1 }), (name) => /(ow|in|itz)$/.test(name));
  const [none, usual, strong] = [-1, 0, 3].map(atHome);
  assert.ok(none + 0.1 < usual && usual + 0.1 < strong, `${[none, usual, strong]}`);
});

test("no name is one edit from a large city", () => {
  const names = towns.names(60, { startsWith: "Lübe", maxLength: 7, seed: 1 });
  assert.equal(
    share(names, (name) => editDistance(name, "Lübeck") < 2),
    0,
  );
  const allowed = towns.names(60, { startsWith: "Lübe", maxLength: 7, seed: 1, allowReal: true });
  assert.ok(allowed.some((name) => editDistance(name, "Lübeck") === 1));
});

test("a seed's own names in exclude do not lower the standard of the next ones", () => {
  const names = towns.names(120, { region: "SN", seed: 1 });
  const exclude = names.slice(0, 100);
  assert.deepEqual(towns.names(20, { region: "SN", seed: 1, exclude }), names.slice(100));
});

test("a short list still gives many names, the best first, and keeps its proofreader", async () => {
  const style = await learn(world.names(40, { region: "FI", seed: 1 }));
  const names = style.names(600, { seed: 1 });
  const risk = (some) => mean(some.map((name) => style.proofread(name).risk));
  assert.ok(risk(names.slice(0, 50)) < risk(names.slice(-50)) - 0.5);
  assert.deepEqual(restore(style.save()).names(50, { seed: 1 }), names.slice(0, 50));
});

test("a point sounds like the country under it", () => {
  for (const [at, country] of [
    [[52.4, -3.6], "United Kingdom"],
    [[65, -18.5], "Iceland"],
    [[47.2, 19.4], "Hungary"],
  ]) {
    assert.deepEqual(
      world.names(5, { at, seed: 1 }),
      world.names(5, { at, region: country, seed: 1 }),
    );
  }
});

test("asked for an ending anywhere, the world finds the countries that have it", () => {
  const names = world.names(10, { endsWith: "owice", seed: 1 });
  assert.ok(share(names, (name) => world.locate(name)[0].region === "Poland") >= 0.8, `${names}`);
});

test("large cities are known by their local names, and rude words by their country", () => {
  for (const name of ["München", "Torino", "New York", "Wien", "Praha", "Lisboa"]) {
    assert.ok(world.isKnown(name), name);
  }
  assert.ok(world.checks.mayBeReal("Mailand") && !world.isKnown("Mailand"));
  const eta = { startsWith: "Et", endsWith: "a", maxLength: 3, allowReal: true, proofread: false };
  assert.throws(() => world.name({ ...eta, region: "JP", seed: 1 }), { message: /offensive/ });
  assert.equal(world.name({ ...eta, region: "FI", seed: 1 }), "Eta");
});

test("what people type is understood", () => {
  const names = towns.names(5, { endsWith: "büttel", seed: 1 });
  for (const endsWith of ["Büttel", "-Büttel", "-büttel"]) {
    assert.deepEqual(towns.names(5, { endsWith, seed: 1 }), names);
  }
  for (const name of towns.names(5, { endsWith: "Saale", seed: 1 }))
    assert.match(name, /[ -]Saale$/);
  for (const name of towns.names(20, { like: "St. Wendel", seed: 1 }))
    assert.doesNotMatch(name, /\p{L}\p{Lu}/u);
  assert.match(towns.name({ startsWith: "St. ", seed: 1 }), /^Sankt \p{Lu}/u);
  assert.deepEqual(towns.score("Halle (Saale)"), towns.score("Halle"));
  assert.ok(towns.isKnown("St. Wendel") && towns.isKnown("Halle (Saale)"));
  assert.throws(() => towns.name({ minLength: 9, maxLength: 4 }), { other: "maxLength" });
});

test("a relative keeps a stem or a true ending, and no piece of a phrase", () => {
  for (const name of towns.names(30, { like: "Prien am Chiemsee", seed: 1 })) {
    assert.doesNotMatch(name, /\p{L}\p{Lu}/u);
  }
  const relatives = towns.names(40, { like: "Rosenheim", seed: 1 });
  assert.ok(share(relatives, (name) => /^Rosen|heim$/.test(name)) > 0.85, `${relatives}`);
});

test("a seed's names do not depend on how far the lexicon has grown", async () => {
  const fresh = await load("germany");
  towns.names(300, { seed: "first" });
  assert.deepEqual(towns.names(40, { seed: 1 }), fresh.names(40, { seed: 1 }));
});
