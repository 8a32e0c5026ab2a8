// `learn`: a generator in the style of a list of your own, and how to keep it.

import { createChecks } from "../checks/checks.js";
import { fail, quote } from "../core/errors.js";
import { fold, LONGEST_NAME } from "../core/fold.js";
import { seededRandom } from "../core/random.js";
import { checkOption, checkOptions, TEXT, TRANSFER } from "../core/rules.js";
import { checkFormat, ensure, isText, parseObject, parsing } from "../core/validation.js";
import { createGenerator } from "../generate/generator.js";
import { createNetwork } from "../model/network.js";
import { readWeights } from "../model/weights.js";
import { openPack } from "../pack/pack.js";
import { fitLesson } from "./fit.js";
import { chooseLetters } from "./letters.js";
import { FLOOR, learnedModel } from "./model.js";

/** @import { About } from "../generate/generator.js" */
/** @import { Fit, Lesson } from "./model.js" */
/** @import { PackSource, Transfer } from "../pack/pack.js" */

/**
 * @typedef {Transfer & { base?: PackSource }} LearnOptions `base` is where the world pack is
 * @typedef {import("../generate/generator.js").NameGenerator & { save: () => string }} LearnedGenerator
 */

const FEWEST_NAMES = 20;
const MOST_NAMES = 50_000;
const MOST_LETTERS = 4096;
const WHOLE_LETTERS = new RegExp(`^\\P{Cs}{0,${LONGEST_NAME}}$`, "u"); // no half of a surrogate pair
const GRU = "gru.int8.safetensors";
const BLOCKED = "blocked.json";
const SAVED = "The saved model";

/**
 * Learns the style of a list. The same names, in any order, give the same model in every engine.
 * @param {Iterable<string>} list 20 to 50,000 different names, in any script
 * @param {LearnOptions} [options]
 * @returns {Promise<LearnedGenerator>}
 */
export async function learn(list, options = {}) {
  checkOptions(options, { base: [Boolean, "a pack"], ...TRANSFER });
  const names = tidy(list);
  const pack = await openPack(options.base ?? "world", options);
  const files = await pack.read([GRU, BLOCKED], options);
  const { regions, proofreading } = pack.manifest;
  return assemble(names, files, proofreading, (lesson) => fitLesson(lesson, regions));
}

/**
 * Opens what `save()` gave. That holds all it needs, so a newer world pack changes no name.
 * @param {string} saved
 * @returns {LearnedGenerator}
 */
export function restore(saved) {
  checkOption("saved", saved, TEXT);
  const content = parsing(SAVED, () => {
    const { checksum, ...content } = parseObject(saved);
    checkFormat(content, SAVED);
    ensure(checksum === checksumOf(content), "it does not match its checksum");
    return content;
  });
  const [gru, blocked] = content.files.map(fromBase64);
  const files = { [GRU]: gru, [BLOCKED]: blocked };
  return assemble(content.names, files, content.proofreading, () => content.fit);
}

/**
 * @param {string[]} names
 * @param {Record<string, Uint8Array>} files of the world pack
 * @param {About["proofreading"]} proofreading
 * @param {(lesson: Lesson) => Fit} getFit
 * @returns {LearnedGenerator}
 */
function assemble(names, files, proofreading, getFit) {
  const network = createNetwork(readWeights(files[GRU], GRU));
  const lesson = { names, network, ...chooseLetters(names, network.alphabet) };
  const fit = getFit(lesson);
  const keys = new Set(names.map(fold));
  const isKnown = (/** @type {string} */ name) => keys.has(fold(name));
  const lengths = names.map((name) => [...name].length).sort((a, b) => a - b);
  const generator = createGenerator(
    learnedModel(lesson, fit),
    { ...createChecks(files), isKnown, mayBeReal: isKnown, taught: [names] },
    {
      language: /[İı]/.test(`${names}`) ? "tr" : null, // for the capital of a prefix
      lengths: [lengths[0], lengths[names.length - 1]],
      sampling: { temperature: 0.9, accent: 0, floor: FLOOR, min_surprise: 0 },
      proofreading,
      regions: [],
      bounds: null,
    },
  );

  function save() {
    const kept = [files[GRU], files[BLOCKED]].map(toBase64);
    const content = { format: 1, names, fit, proofreading, files: kept };
    return JSON.stringify({ ...content, checksum: checksumOf(content) });
  }
  return { ...generator, save };
}

/**
 * The different names of a list, without stray spaces, in an order that only they decide.
 * @param {Iterable<string>} list
 */
function tidy(list) {
  checkOption("names", list, [(names) => !isText(names) && names?.[Symbol.iterator], "an array"]);
  const names = new Set();
  let index = 0;
  for (const entry of list) {
    const name = isText(entry) && entry.normalize().replace(/\s+/g, " ").trim();
    if (name === false || !WHOLE_LETTERS.test(name)) {
      const expected = `text of at most ${LONGEST_NAME} letters`;
      fail("name", `names[${index}] must be ${expected}, not ${quote(entry)}.`, { index });
    }
    if (name && names.add(name).size > MOST_NAMES) {
      fail("too-many", `learn takes at most ${MOST_NAMES} names.`);
    }
    index++;
  }
  if (names.size < FEWEST_NAMES) {
    fail("too-few", `learn needs ${FEWEST_NAMES} different names, and got ${names.size}.`);
  }
  if (new Set([...names].join("")).size > MOST_LETTERS) {
    fail("letters", `learn takes at most ${MOST_LETTERS} different letters.`);
  }
  const ranked = [...names].map((name) => ({ name, rank: hash(name) }));
  return ranked
    .sort((a, b) => a.rank - b.rank || (a.name < b.name ? -1 : 1))
    .map(({ name }) => name);
}

/** @param {string} text */
const hash = (text) => seededRandom(text)();

/** @param {object} content */
const checksumOf = (content) => hash(JSON.stringify(content));

/** @param {Uint8Array} bytes */
const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/** @param {string} text */
const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
