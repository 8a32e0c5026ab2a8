import assert from "node:assert/strict";
import { test } from "node:test";
import { exp, matvec, zeros } from "../../js/core/arithmetic.js";
import { log, sin, sum } from "../../js/core/math.js";
import { seededRandom } from "../../js/core/random.js";
import { load } from "../../js/index.js";
import { trace } from "../../js/inspect.js";
import { codeOf, libraryModules } from "./support/source.js";
import { toyPack } from "./support/toy.js";

const lineCount = (file) => codeOf(file).match(/^.*\S/gm).length;

test("forward.js is at most 120 lines of code, and imports only arithmetic", () => {
  assert.ok(lineCount("forward.js") <= 120);
  assert.ok(lineCount("forward.js") + lineCount("core/arithmetic.js") <= 160);
  assert.deepEqual(codeOf("forward.js").match(/from ".*"/g), ['from "./core/arithmetic.js"']);
  assert.doesNotMatch(codeOf("core/arithmetic.js"), /import/);
});

test("the library uses no arithmetic that differs between engines", () => {
  const files = libraryModules();
  assert.ok(files.includes("generate/sampler.js"));
  for (const file of files) {
    const unsafe = /Math\.(exp|log|pow|a?sin|a?cos|a?tan|hypot|cbrt)|\*\*/;
    assert.doesNotMatch(codeOf(file), unsafe, file);
  }
});

test("exp, log and sin agree with the engine's", () => {
  for (let x = -20; x < 20; x += 0.037) {
    assert.ok(Math.abs(exp(x) / Math.exp(x) - 1) < 1e-7);
    assert.ok(Math.abs(log(Math.exp(30 * x)) - 30 * x) < 1e-12);
    assert.ok(Math.abs(sin(x) - Math.sin(x)) < 1e-13);
  }
  assert.deepEqual([exp(-1e9), exp(-Infinity), exp(1e9), log(0)], [0, 0, Infinity, -Infinity]);
});

test("matvec is right for every small shape", () => {
  const random = seededRandom("matvec");
  for (let shape = 0; shape < 100; shape++) {
    const x = zeros(1 + (shape % 10)).map(random);
    const matrix = zeros(1 + Math.floor(shape / 10)).map(() => x.map(random));
    const out = zeros(matrix.length);
    matvec(out, matrix, x);
    matrix.forEach((row, i) => {
      assert.ok(Math.abs(out[i] - sum(row.map((weight, j) => weight * x[j]))) < 1e-12);
    });
  }
});

test("a trace shows the gates and attention that made each state", async () => {
  const pack = toyPack();
  const [, before, { gates, hidden }] = trace((await load(pack)).network, "ab");
  const blended = gates.update.map((z, i) => (1 - z) * gates.candidate[i] + z * before.hidden[i]);
  assert.deepEqual(hidden, blended);

  const steps = trace((await load(pack, { model: "transformer" })).network, "abe");
  steps.forEach(({ attention }, position) => {
    for (const shares of attention.flat()) {
      assert.equal(shares.length, position + 1);
      assert.ok(Math.abs(sum(shares) - 1) < 1e-12);
    }
  });
});
