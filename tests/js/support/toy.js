// Small packs with random weights, for tests that must not depend on the shipped ones.

import { crc32 } from "node:zlib";
import { seededRandom } from "../../../js/core/random.js";

const utf8 = (text) => new TextEncoder().encode(text);

export const ALPHABET = ["", ..."abenrstAB -ö𠮷"];
export const REGIONS = [
  { name: "Nörd", code: "N", names: 30 },
  { name: "South-West", code: "SW", names: 10 },
];

export function joinSafetensors(header, data) {
  const json = utf8(JSON.stringify(header));
  const length = Buffer.alloc(8);
  length.writeBigUInt64LE(BigInt(json.length));
  return Buffer.concat([length, json, data]);
}

export function splitSafetensors(bytes) {
  const start = 8 + Number(bytes.readBigUInt64LE());
  return { header: JSON.parse(bytes.subarray(8, start)), data: bytes.subarray(start) };
}

function shapesOf({ architecture, alphabet, regions, anchors, embedding, width, ...sizes }) {
  const gates = architecture === "gru" ? 3 * width : width;
  const shapes = {
    "letters.weight": [alphabet.length, embedding],
    "conditions.weight": [1 + regions.length + anchors.length, embedding],
    "output.weight": [alphabet.length, width],
    "output.bias": [alphabet.length],
  };
  if (architecture === "transformer") {
    return {
      ...shapes,
      "positions.weight": [sizes.positions, width],
      "blocks.0.attention_mix.weight": [sizes.window, width],
      "blocks.0.qkv.weight": [3 * sizes.attention, width],
      "blocks.0.merge.weight": [width, sizes.attention],
      "blocks.0.mlp_mix.weight": [sizes.window, width],
      "blocks.0.up.weight": [2 * sizes.mlp, width],
      "blocks.0.down.weight": [width, sizes.mlp],
    };
  }
  return {
    ...shapes,
    "input.weight": [gates, embedding],
    "input.bias": [gates],
    "hidden.weight": [gates, width],
    "hidden.bias": [gates],
  };
}

export function toyWeights(architecture = "gru", precision = "int8", changes = {}) {
  const config = {
    format: 1,
    architecture,
    alphabet: ALPHABET,
    regions: REGIONS.map(({ name }) => name),
    anchors: [
      [54, 9],
      [48, 11],
    ],
    spread: 0.05,
    ...{
      embedding: 6,
      width: 6,
      layers: 1,
      attention: 4,
      heads: 2,
      mlp: 5,
      window: 2,
      positions: 8,
    },
    ...changes,
  };
  const random = seededRandom(architecture);
  const header = { __metadata__: { nonesuch: JSON.stringify(config) } };
  const parts = [];
  let end = 0;
  function put(name, shape, values) {
    const dtype = values instanceof Int8Array ? "I8" : "F32";
    header[name] = { dtype, shape, data_offsets: [end, end + values.byteLength] };
    end += values.byteLength;
    parts.push(Buffer.from(values.buffer));
  }
  for (const [name, shape] of Object.entries(shapesOf(config))) {
    const wholes = new Int8Array(shape.reduce((a, b) => a * b)).map(() => 254 * random() - 127);
    if (precision === "int8" && shape.length === 2) {
      put(name, shape, wholes);
      put(`${name}.scale`, [shape[0]], new Float32Array(shape[0]).fill(1 / 128));
    } else {
      put(
        name,
        shape,
        Float32Array.from(wholes, (whole) => whole / 128),
      );
    }
  }
  return joinSafetensors(header, Buffer.concat(parts));
}

/** A pack's files by name, with a manifest that vouches for them. */
export function toyPack({ files = {}, manifest = {} } = {}) {
  const contents = {
    "known.txt": utf8("abe\nbern\n"),
    "blocked.json": utf8(JSON.stringify({ blocked: ["rat"], innocent: [] })),
  };
  const models = {};
  for (const architecture of ["gru", "rnn", "transformer"]) {
    models[architecture] = { architecture, weights: 500 };
    for (const precision of ["f32", "int8"]) {
      contents[`${architecture}.${precision}.safetensors`] = toyWeights(architecture, precision);
    }
  }
  Object.assign(contents, files);
  const entries = Object.entries(contents).map(([name, bytes]) => [
    name,
    { bytes: bytes.length, crc32: crc32(bytes) },
  ]);
  const described = {
    format: 1,
    name: "toy",
    language: null,
    regions: REGIONS,
    bounds: [47, 6, 55, 15],
    lengths: [2, 12],
    default_model: "gru",
    models,
    sampling: { temperature: 1, accent: 1, floor: 0.002, min_surprise: 0 },
    files: Object.fromEntries(entries),
    ...manifest,
  };
  return { ...contents, "manifest.json": utf8(JSON.stringify(described)) };
}

const part = (name, names, lengths, more) => {
  const kind = name.split("/").at(-1);
  return { name, code: null, kind, names, lengths, borrows: [], ...more };
};

const NORTH = { code: "N", aliases: ["Up There"], landmarks: [54, 9] };
export const PARTS = [
  part("female", 20, [3, 5]),
  part("Nörd/place", 30, [6, 12], NORTH),
  part("Süd/place", 10, [6, 12], { landmarks: [48, 11] }),
  part("Nörd/river", 5, [2, 4], NORTH),
  part("male", 20, [3, 5]),
  part("family", 20, [4, 9]),
];

/** A pack with kinds and people. `real` are the names that it knows, folded. */
export function toyCulture({ real = ["abe"], blocked = [], taught = [], ...manifest } = {}) {
  const regions = manifest.regions ?? PARTS;
  const config = {
    regions: regions.map(({ name }) => name),
    alphabet: ["", ..."abenstAB -ößÞ𠮷"],
  };
  const lines = (names) => names.map((name) => `${name}\n`).join("");
  return toyPack({
    files: {
      "gru.int8.safetensors": toyWeights("gru", "int8", config),
      "known.txt": utf8([real, [], [], ...taught].map(lines).join("\t")),
      "blocked.json": utf8(JSON.stringify({ blocked, innocent: [] })),
    },
    manifest: {
      format: 2,
      regions,
      person: { family_first: false, female_endings: [["n", "na"]] },
      elsewhere: { wales: "cultures/welsh" },
      ...manifest,
    },
  });
}
