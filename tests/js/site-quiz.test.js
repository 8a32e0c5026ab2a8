import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import {
  afterAnswer,
  afterDailyRound,
  daysInARow,
  isDay,
  readRecord,
} from "../../site_src/scripts/quiz/record.js";
import { dealRound, shapeOf } from "../../site_src/scripts/quiz/round.js";
import { opponentAt } from "../../site_src/scripts/shared/worker/predictors.js";
import { realNamesAt } from "../../site_src/scripts/shared/worker/real-names.js";

const GERMANY = fileURLToPath(new URL("../../packs/germany/", import.meta.url));
const realNames = await realNamesAt(GERMANY);
const network = await opponentAt(GERMANY, "model-gru", "");
const rounds = Array.from({ length: 12 }, (_, seed) => dealRound(realNames, network, `${seed}`));

test("a shape is the words, capitals and punctuation", () => {
  assert.deepEqual(["Au am Rhein", "St. Ötz-MacX 12", "横浜"].map(shapeOf), [
    "Aa a Aa",
    "Aa. Aa-AaA 00",
    "a",
  ]);
});

test("a round has five real and five invented names, truly labelled, against any opponent", async () => {
  const bigram = await opponentAt(GERMANY, "order-2", "");
  for (const cards of [...rounds, dealRound(realNames, bigram, "x")]) {
    assert.equal(new Set(cards.map(({ name }) => name)).size, 10);
    assert.equal(cards.filter(({ real }) => real).length, 5);
    for (const { name, real } of cards) assert.equal(network.generator.isKnown(name), real, name);
  }
});

test("no invented name has a high risk", () => {
  for (const { name, real, region, at } of rounds.flat())
    assert.ok(real || network.generator.proofread(name, { region, at }).risk <= 0.5, name);
});

test("the bigram gets no help from the guide", async () => {
  const { generator } = await opponentAt(GERMANY, "order-2", "");
  const verdicts = generator
    .names(30, { seed: 1 })
    .map((name) => network.generator.proofread(name));
  assert.ok(verdicts.filter(({ chance }) => chance < 0.01).length > 24);
});

test("each invented name has the length and shape of a real one from its region", () => {
  const looks = ({ name, region }) => `${[...name].length} ${shapeOf(name)} ${region}`;
  const real = new Set(realNames.map(looks));
  for (const card of rounds.flat()) assert.ok(real.has(looks(card)), card.name);
});

test("a seed gives one round, and the answers come in any order", () => {
  assert.deepEqual(dealRound(realNames, network, "3"), rounds[3]);
  assert.ok(new Set(rounds.map((cards) => cards.map(({ real }) => +real).join(""))).size > 9);
  for (let turn = 0; turn < 10; turn++)
    assert.equal(new Set(rounds.map((cards) => cards[turn].real)).size, 2);
});

test("no card is offensive in its own region's languages, and too short a list is refused", () => {
  const list = realNames.filter(({ region }) => region === "Bayern");
  const isBlocked = (name, regions = []) => regions.includes("Bayern") && /e/.test(name);
  const strict = { ...network, generator: { ...network.generator, checks: { isBlocked } } };
  const withAnE = (predictor) =>
    dealRound(list, predictor, "a").filter(({ name }) => /e/.test(name));
  assert.deepEqual(new Set(withAnE(network).map(({ real }) => real)), new Set([true, false]));
  assert.deepEqual(withAnE(strict), []);
  assert.throws(() => dealRound(list.slice(0, 4), network, "a"), { code: "round" });
});

test("a streak grows by the day, counts a day once, and lapses after a gap", () => {
  const played = ["2028-02-28", "2028-02-29", "2028-02-29", "2028-03-01"].reduce(
    afterDailyRound,
    readRecord(),
  );
  assert.deepEqual(
    ["2028-03-01", "2028-03-02", "2028-03-03"].map((day) => daysInARow(played, day)),
    [3, 3, 0],
  );
  const later = afterDailyRound(played, "2028-03-03");
  assert.deepEqual([daysInARow(later, "2028-03-03"), later.bestDays], [1, 3]);
  const { run, bestRun } = [true, true, false, true].reduce(afterAnswer, readRecord());
  assert.deepEqual([run, bestRun], [1, 2]);
});

test("a streak from release 0.1.0 goes on, in whatever order its days are finished", () => {
  const released = readRecord({ lastFinished: "2028-03-01", days: 5, bestDays: 6, run: 2 });
  for (const days of [
    ["2028-03-02", "2028-03-03"],
    ["2028-03-03", "2028-03-02"],
  ]) {
    const played = readRecord(days.reduce(afterDailyRound, released));
    assert.deepEqual([daysInARow(played, "2028-03-03"), played.bestDays, played.run], [7, 7, 2]);
  }
});

test("nonsense in storage or in a link is no record and no day", () => {
  for (const stored of [null, 7, "x", [], { days: "3", guesses: 1 }])
    assert.deepEqual(readRecord(stored), readRecord());
  assert.deepEqual(["2027-01-02", "2027-02-31", "2027-13-01", "7"].map(isDay), [
    true,
    false,
    false,
    false,
  ]);
});
