// Mutates model files and manifests, and loads the result. Each must give a working generator or
// a NonesuchError. Usage: node tests/js/support/fuzz.js [COUNT] [SEED]

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { crc32 } from "node:zlib";
import { seededRandom } from "../../../js/core/random.js";
import { load, NonesuchError } from "../../../js/index.js";
import { joinSafetensors, splitSafetensors, toyCulture, toyPack } from "./toy.js";

const ODD_VALUES = [
  ...[undefined, null, true, 0, -1, 1, 2, 3, 0.5, 1e9, 2 ** 31, 2 ** 53, 1e308, 1e-320],
  ...["", "6", "__proto__", "constructor", "../secret", "F16", "I8", "F32", "rnn", "transformer"],
  ...[[], [[]], [0, 0], [null], [6], [1e9, 1e9], ["a", "a"], {}, { length: 1e9 }, { toString: 1 }],
  [{ toString: 1 }],
];

function createMutator(random) {
  const below = (limit) => Math.floor(random() * limit);
  const oneOf = (list) => list[below(list.length)];

  function bytes(original) {
    const at = below(random() < 0.2 ? 12 : original.length);
    const noise = Buffer.from(Array.from({ length: 1 + below(4) }, () => below(256)));
    const [before, after] = [original.subarray(0, at), original.subarray(at)];
    return Buffer.concat(
      oneOf([
        [before],
        [before, noise, after],
        [before, after.subarray(noise.length)],
        [before, noise, after.subarray(noise.length)],
        [before, Buffer.from([255, 255, 255, 127]), after.subarray(4)],
        [original, noise],
      ]),
    );
  }

  /** Replaces one value, at any depth. */
  function value(original) {
    if (!original || typeof original !== "object" || random() < 0.1) return oneOf(ODD_VALUES);
    const changed = structuredClone(original);
    const key = oneOf(Object.keys(original)) ?? 0;
    changed[key] = value(original[key]);
    return changed;
  }

  const json = (text) => JSON.stringify(value(JSON.parse(Buffer.from(text)))) ?? "";

  function weights(original) {
    const { header, data } = splitSafetensors(original);
    const config = () => ({
      ...header,
      __metadata__: { nonesuch: json(header.__metadata__.nonesuch) },
    });
    return oneOf([
      () => bytes(original),
      () => joinSafetensors(value(header) ?? 0, data),
      () => joinSafetensors(config(), data),
    ])();
  }

  const text = (original) => (random() < 0.2 ? bytes(original) : Buffer.from(json(original)));
  return { oneOf, weights, text };
}

/** @returns how many inputs ended in each way */
export async function fuzz(count, seed) {
  const random = seededRandom(seed);
  const mutate = createMutator(random);
  const packs = [toyPack(), toyCulture()];
  const outcomes = {};
  for (let round = 0; round < count; round++) {
    const isCulture = round % 4 === 0;
    const pack = packs[Number(isCulture)];
    const model = isCulture ? "gru" : mutate.oneOf(["gru", "rnn", "transformer"]);
    const precision = isCulture ? "int8" : mutate.oneOf(["f32", "int8"]);
    const weights = `${model}.${precision}.safetensors`;
    const file = mutate.oneOf([
      weights,
      weights,
      weights,
      "manifest.json",
      "manifest.json",
      "blocked.json",
    ]);
    const files = {
      ...pack,
      [file]: (file === weights ? mutate.weights : mutate.text)(pack[file]),
    };

    // Mostly the manifest vouches for the damage, as a stranger's would, so that the parser sees it.
    const vouched = file === "manifest.json" || random() < 0.9;
    if (vouched && file !== "manifest.json") {
      const manifest = JSON.parse(Buffer.from(pack["manifest.json"]));
      manifest.files[file] = { bytes: files[file].length, crc32: crc32(files[file]) };
      files["manifest.json"] = Buffer.from(JSON.stringify(manifest));
    }

    let outcome = "loaded";
    try {
      const toy = await load(files, { model, precision });
      assert.ok(vouched || Buffer.from(pack[file]).equals(files[file]), "damage went unnoticed");
      const total = toy.next().reduce((sum, { probability }) => sum + probability, 0);
      assert.ok(Math.abs(total - 1) < 1e-9, "the chances do not sum to one");
      const name = toy.name({ seed: round, region: "N", at: [50, 10] });
      assert.ok(Number.isFinite(toy.score(name).loss + (toy.locate(name)[0]?.probability ?? 0)));
      if (isCulture) assert.ok(toy.person({ seed: round, gender: "female" }).full);
    } catch (error) {
      if (!(error instanceof NonesuchError)) {
        throw new Error(`Round ${round} of seed ${seed}, with a changed ${file}`, { cause: error });
      }
      outcome = error.code;
    }
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  }
  return outcomes;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log(await fuzz(Number(process.argv[2] ?? 60_000), process.argv[3] ?? "fuzz"));
  console.log(`Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
}
