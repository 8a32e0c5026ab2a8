import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { load } from "../../js/index.js";
import { fuzz } from "./support/fuzz.js";
import { joinSafetensors, splitSafetensors, toyPack, toyWeights } from "./support/toy.js";

const GRU = "gru.int8.safetensors";
const HTML = Buffer.from("\n<!DOCTYPE html><title>Not found</title>");
const pack = toyPack();
const expected = (await load(pack)).names(5, { seed: 1 });
const withModel = (bytes) => toyPack({ files: { [GRU]: bytes } });

/** Serves `files` under /some/pack/, and lists what is asked for. */
async function serve(context, files) {
  const requests = [];
  const server = createServer((request, response) => {
    const name = request.url.replace("/some/pack/", "");
    requests.push(name);
    if (typeof files[name] === "function") files[name](response);
    else response.writeHead(files[name] ? 200 : 404).end(files[name] ?? HTML);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  context.after(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/some/pack`, requests };
}

test("a folder, its URL and its manifest's address all load", async (context) => {
  const folder = await mkdtemp(join(tmpdir(), "a pack #1 "));
  context.after(() => rm(folder, { recursive: true }));
  for (const [name, bytes] of Object.entries(pack)) await writeFile(join(folder, name), bytes);
  const { url } = await serve(context, pack);
  const sources = [folder, pathToFileURL(folder), url, `${url}/`, `${url}/manifest.json`];
  for (const source of [...sources, new URL(`${url}/?download=true#top`)]) {
    assert.deepEqual((await load(source)).names(5, { seed: 1 }), expected, `${source}`);
  }
});

test("bytes in hand may be unaligned views or whole buffers", async () => {
  const unaligned = (bytes) => Buffer.concat([Buffer.alloc(3), bytes]).subarray(3);
  for (const wrap of [unaligned, (bytes) => Uint8Array.from(bytes).buffer]) {
    const files = Object.fromEntries(Object.entries(pack).map(([name, b]) => [name, wrap(b)]));
    assert.deepEqual((await load(files, { precision: "f32" })).names(5, { seed: 1 }), expected);
  }
});

test("only the files needed are fetched, once, with progress up to the total", async (context) => {
  const { url, requests } = await serve(context, pack);
  const progress = [];
  const toy = await load(url, { onProgress: (...report) => progress.push(report) });
  const total = pack[GRU].length + pack["known.txt"].length + pack["blocked.json"].length;
  assert.deepEqual(progress.at(-1), [total, total]);
  await load(toy.pack, { model: "rnn" });
  const needed = ["blocked.json", GRU, "known.txt", "manifest.json", "rnn.int8.safetensors"];
  assert.deepEqual(requests.sort(), needed);
});

test("a stalled download can be aborted, and an endless one is cut off", async (context) => {
  const controller = new AbortController();
  const stalled = await serve(context, { ...pack, [GRU]: () => controller.abort() });
  await assert.rejects(load(stalled.url, { signal: controller.signal }), { name: "AbortError" });
  const neverEnds = (response) => response.write(Buffer.alloc(100_000));
  const endless = await serve(context, { ...pack, [GRU]: neverEnds });
  await assert.rejects(load(endless.url), { code: "damaged" });
});

test("a failed download says so, and can be tried again", async (context) => {
  const files = { ...pack, "rnn.int8.safetensors": undefined };
  const toy = await load((await serve(context, files)).url);
  const failure = { code: "download", message: /rnn\.int8.*404/ };
  await assert.rejects(load(toy.pack, { model: "rnn" }), failure);
  Object.assign(files, pack);
  assert.ok((await load(toy.pack, { model: "rnn" })).name());
});

const { header, data } = splitSafetensors(pack[GRU]);
const withBias = (entry) => withModel(joinSafetensors({ ...header, "output.bias": entry }, data));
const bias = header["output.bias"];
const notANumber = Buffer.from(data).fill(255, ...bias.data_offsets);
const flipped = pack[GRU].map((byte, i, all) => (i === all.length - 9 ? byte ^ 1 : byte));

const REFUSALS = [
  ["a truncated file", { ...pack, [GRU]: pack[GRU].subarray(0, -1) }, /truncated/],
  ["a file that was truncated when packed", withModel(pack[GRU].subarray(0, -1)), /truncated/],
  ["an empty file", withModel(Buffer.alloc(0)), /truncated/],
  ["one flipped bit", { ...pack, [GRU]: flipped }, /corrupt/],
  ["a page for a model", { ...pack, [GRU]: HTML }, /HTML/],
  ["a page for a manifest", { ...pack, "manifest.json": HTML }, /HTML/],
  ["a later pack", toyPack({ manifest: { format: 3 } }), /format 3.*version/],
  ["a later model", withModel(toyWeights("gru", "int8", { format: 2 })), /format 2/],
  ["trailing bytes", withModel(Buffer.concat([pack[GRU], Buffer.alloc(1)])), /gap|overlap/],
  ["a hole", withBias(undefined), /gap|overlap/],
  ["an overlap", withModel(joinSafetensors({ ...header, twin: bias }, data)), /gap|overlap/],
  ["another type", withBias({ ...bias, dtype: "I32" }), /output\.bias/],
  ["another shape", withBias({ ...bias, shape: [2, 7] }), /output\.bias/],
  ["a vector in int8", withBias({ ...bias, dtype: "I8" }), /output\.bias/],
  ["NaN", withModel(joinSafetensors(header, notANumber)), /output\.bias/],
  ["other regions", toyPack({ manifest: { regions: [] } }), /regions/],
  ["a path for a file name", toyPack({ files: { "../secret": HTML } }), /files/],
  ["a missing check", { ...pack, "blocked.json": undefined }, /blocked\.json/],
  ["weights without their pack", pack[GRU], /manifest\.json/],
  ["a name that is no pack", "atlantis", /atlantis/],
];
for (const [what, source, message] of REFUSALS) {
  test(`${what} is refused by name`, () => assert.rejects(load(source), { message }));
}

test("a wrong option is named", async () => {
  await assert.rejects(load(pack, { model: "lstm" }), { message: /gru, rnn, transformer/ });
  await assert.rejects(load(pack, { precision: "f16" }), { option: "precision" });
  await assert.rejects(load(pack, { modle: "gru" }), { message: /Did you mean model/ });
});

test("mutated packs load and work, or fail with a clear error", async () => {
  const { loaded, damaged } = await fuzz(1500, "tests");
  assert.ok(loaded > 100 && damaged > 500);
});
