// Asks one contestant for names, one call each. The job comes from contestants.py, on stdin.

import { readFileSync } from "node:fs";
import { seededRandom } from "../../js/core/random.js";

/**
 * @typedef {object} Lesson
 * @property {string} pack its folder
 * @property {string[]} names that the pack was trained on
 * @property {number} minLength
 * @property {number} maxLength
 *
 * @typedef {(lesson: Lesson, random: () => number) => Promise<() => string>} Start
 */

/** @type {Lesson & { file: string, count: number, seed: string }} */
const { file, count, seed, ...lesson } = JSON.parse(readFileSync(0, "utf8"));

const began = performance.now();
const next = await (await import(`./${file}`)).start(lesson, seededRandom(seed));
next();
const started = performance.now();
const names = Array.from({ length: count }, () => next());
const rate = (1000 * count) / (performance.now() - started);
console.log(JSON.stringify({ names, rate, start: started - began }));
