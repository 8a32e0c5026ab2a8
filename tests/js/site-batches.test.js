import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { load } from "../../js/index.js";
import { inBatches } from "../../site_src/scripts/list/batches.js";

const generator = await load(fileURLToPath(new URL("../../packs/turkish/", import.meta.url)));
const invent = async (count, options) => generator.names(count, options);
const OPTIONS = { seed: "a", proofread: false, maxLength: 4 };

test("batches add up to distinct names, and the first can be had without the rest", async () => {
  const all = await inBatches(invent, 170, OPTIONS, () => true);
  assert.deepEqual([all.length, new Set(all).size], [170, 170]);
  assert.deepEqual(await inBatches(invent, 170, OPTIONS, () => false), all.slice(0, 50));
});

test("a failure keeps the names of the batches before it", async () => {
  const cancelled = (count, options) =>
    options.exclude.length ? Promise.reject({ code: "cancelled" }) : invent(count, options);
  await assert.rejects(
    inBatches(cancelled, 170, OPTIONS, () => true),
    ({ code, names }) => code === "cancelled" && names.length === 50,
  );
});
