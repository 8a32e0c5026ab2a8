import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { matvec } from "../../js/forward.js";
import { load } from "../../js/index.js";
import { trace } from "../../js/inspect.js";
import { exp, log, sin, sum, zeros } from "../../js/math.js";
import { seededRandom } from "../../js/random.js";
import { toyPack } from "./support/toy.js";

const LIBRARY = new URL("../../js/", import.meta.url);
const codeOf = (file) =>
  readFileSync(new URL(file, LIBRARY), "utf8").replace(/\/\*[\s\S]*?\*\/|\/\/ .*/g, "");

test("forward.js is at most 120 lines of code, and imports nothing", () => {
  const lines = codeOf("forward.js").split("\n");
  assert.ok(lines.filter((line) => line.trim()).length <= 120);
  assert.ok(!lines.some((line) => line.includes("import")));
});

test("forward.js has nothing that allocates", () => {
  const allocation = /\bnew\b|[=(,] ?\[|= \{|\.\.\.|\.(slice|subarray|map|concat|push)\(|\bof\b/;
  assert.doesNotMatch(codeOf("forward.js"), allocation);
});

test("the library uses no arithmetic that differs between engines", () => {
  for (const file of readdirSync(LIBRARY).filter((name) => name.endsWith(".js"))) {
    assert.doesNotMatch(
      codeOf(file),
      /Math\.(exp|log|pow|a?sin|a?cos|a?tan|hypot|cbrt)|\*\*/,
      file,
    );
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
