// Finding a pack and reading its files. A pack may come from a stranger, so all is checked once.

import { fail, quote } from "../core/errors.js";
import { checkOption } from "../core/rules.js";
import {
  checkFields,
  checkFormat,
  ensure,
  isBetween,
  isCount,
  isListOf,
  isPoint,
  isProofreading,
  isText,
  parseObject,
  parsing,
} from "../core/validation.js";
import { download, hasDisk } from "./download.js";

/** @import { FileSource } from "./download.js" */

/**
 * @typedef {import("../generate/generator.js").About & {
 *   name: string,
 *   title: Record<string, string>,
 *   kind: string,
 *   default_model: string,
 *   models: Record<string, { architecture: string, weights: number, writer?: string | null,
 *     proofreading?: import("../proofread/proofreader.js").Proofreading | null }>,
 *   counting: { order: number },
 *   licence: string | null,
 *   sources: { name: string, url: string, licence: string, used_for: string }[],
 *   files: Record<string, { bytes: number, crc32: number }>,
 * }} Manifest
 */

/**
 * @typedef {object} Transfer
 * @property {AbortSignal} [signal]
 * @property {(loadedBytes: number, totalBytes: number) => void} [onProgress]
 */

/**
 * @typedef {object} Pack
 * @property {Manifest} manifest
 * @property {(names: string[], transfer?: Transfer) => Promise<Record<string, Uint8Array>>} read
 *   fetches files side by side, checks them against the manifest, and keeps them
 */

/**
 * A shipped pack's name, a folder or its URL, the files by name, or a pack that is open already.
 * @typedef {string | URL | Record<string, FileSource> | Pack} PackSource
 */

const MANIFEST = "manifest.json";
const LARGEST_MANIFEST = 1 << 24;
const LARGEST_FILE = 1 << 29;
const FILE_NAME = /^[a-z\d][\w.-]*$/i;

/**
 * @param {PackSource} source
 * @param {Transfer} [transfer]
 * @returns {Promise<Pack>}
 */
export async function openPack(source, { signal } = {}) {
  const given = /** @type {any} */ (source);
  if (given?.manifest && given.read) return given;
  if (!isText(source) && !(source instanceof URL)) {
    const expected = `a name, a URL, or files by name with ${MANIFEST}`;
    checkOption("source", given, [(files) => files?.[MANIFEST], expected]);
    return open((name) => given[name] ?? fail("download", `There is no file ${name}.`), signal);
  }

  /** @param {string | URL} folder */
  const openFolder = (folder) => {
    const path = `${folder}`.replace(/^((?:http|file)s?:.*?)[?#].*/, "$1");
    const base = path.replace(/(^|[/\\])manifest\.json$/, "$1.").replace(/\/\.?$/, "");
    return open((name) => `${base}/${name}`, signal);
  };
  if (!/^(cultures\/)?[\w-]+$/.test(`${source}`)) return openFolder(source);

  // A bare word may be a shipped pack or a folder. On a page, a wrong guess costs a request.
  // Without the hints, Vite would take along every pack, and webpack write in this file's path.
  const nearby = `../../packs/${source}`;
  const guesses = [
    () => new URL(/* @vite-ignore */ /* webpackIgnore: true */ nearby, import.meta.url),
    () => source,
  ];
  let cause;
  for (const guess of hasDisk ? guesses.reverse() : guesses) {
    try {
      return await openFolder(guess());
    } catch (error) {
      const { code, message } = /** @type {import("../core/errors.js").NonesuchError} */ (error);
      signal?.throwIfAborted();
      if (/damaged|version/.test(code) && !message.includes("HTML")) throw error;
      cause = error;
    }
  }
  fail(
    "download",
    `There is no pack ${quote(source)}. With a bundler, import "nonesuch/${source}".`,
    { cause },
  );
}

/**
 * @param {(name: string) => FileSource} find
 * @param {AbortSignal | undefined} signal
 * @returns {Promise<Pack>}
 */
async function open(find, signal) {
  const described = await download(find(MANIFEST), LARGEST_MANIFEST, signal);
  const manifest = parsing(MANIFEST, () => parseManifest(described));
  /** @type {Map<string, Uint8Array>} */
  const kept = new Map();

  /** @type {Pack["read"]} */
  async function read(names, { signal, onProgress } = {}) {
    signal?.throwIfAborted();
    const wanted = names.filter((name) => !kept.has(name));
    let total = 0;
    let loaded = 0;
    for (const name of wanted) {
      parsing(MANIFEST, () => checkFields({ [name]: Object.hasOwn(manifest.files, name) }));
      total += manifest.files[name].bytes;
    }
    await Promise.all(
      wanted.map(async (name) => {
        const expected = manifest.files[name];
        const bytes = await download(find(name), expected.bytes, signal, (size) => {
          loaded += size;
          onProgress?.(loaded, total);
        });
        parsing(name, () => {
          const isIntact = bytes.length === expected.bytes && crc32(bytes) === expected.crc32;
          if (!isIntact) refuseHtml(bytes);
          ensure(
            isIntact,
            bytes.length < expected.bytes ? "it is truncated" : "its checksum is wrong",
          );
        });
        kept.set(name, bytes);
      }),
    );
    return Object.fromEntries(names.map((name) => [name, /** @type {any} */ (kept.get(name))]));
  }
  return { manifest, read };
}

/**
 * An error page sent in place of a file is the commonest kind of damage, so it is named.
 * @param {Uint8Array} bytes
 */
const refuseHtml = (bytes) =>
  ensure(
    !/^\s*<[!hb]/i.test(new TextDecoder().decode(bytes.subarray(0, 99))),
    "it is an HTML page",
  );

/** @param {number[]} lengths */
const isRange = (lengths) => isListOf(lengths, isCount, 2) && lengths[1] >= Math.max(1, lengths[0]);

/** @param {Uint8Array} bytes */
function parseManifest(bytes) {
  refuseHtml(bytes);
  const manifest = parseObject(bytes);
  checkFormat(manifest, MANIFEST, 2);
  const { language, regions, bounds, lengths, models, sampling, files } = manifest;
  checkFields({
    language: isText(language ?? ""),
    regions: isListOf(
      regions,
      ({ name, code, kind, aliases = [], names, lengths, borrows, landmarks = [] }) =>
        isListOf([name, code ?? "", kind ?? "", ...aliases], isText) &&
        isCount(names) &&
        isRange(lengths ?? manifest.lengths) &&
        isListOf(borrows ?? [], isCount) &&
        isListOf(landmarks, Number.isFinite),
    ),
    person:
      isListOf(manifest.person?.female_endings ?? [], (pair) => isListOf(pair, isText, 2)) &&
      isListOf(manifest.person?.real ?? [], isText),
    proofreading: [manifest, ...regions, ...Object.values(models)].every((each) =>
      isProofreading(each.proofreading),
    ),
    writer: Object.values(models).every(({ writer }) => !writer || Object.hasOwn(models, writer)),
    bounds: bounds === null || (isPoint(bounds.slice(0, 2)) && isPoint(bounds.slice(2))),
    lengths: isRange(lengths),
    default_model: isText(manifest.default_model) && models[manifest.default_model],
    sampling:
      isBetween(sampling.temperature, 1e-9) &&
      isBetween(sampling.accent, -1, 3) &&
      isBetween(sampling.floor, 0, 1) &&
      isBetween(sampling.min_surprise, 0),
    files: Object.entries(files).every(
      ([name, { bytes }]) => FILE_NAME.test(name) && isBetween(bytes, 0, LARGEST_FILE),
    ),
  });
  return /** @type {Manifest} */ (manifest);
}

const CRC_TABLE = new Int32Array(256).map((_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/**
 * The checksum of zip and zlib. Web Crypto has none on a page served over plain HTTP.
 * @param {Uint8Array} bytes
 */
function crc32(bytes) {
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = CRC_TABLE[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}
