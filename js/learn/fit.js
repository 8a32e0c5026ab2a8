// Fitting the model of model.js. The GRU itself stays as it is, so it reads each name once,
// and what is left to fit is a plain logistic regression.

import { dot, softmax, zeros } from "../core/arithmetic.js";
import { logSoftmax, times } from "../core/math.js";
import { MARK } from "../model/model.js";
import { createReader, logitsOf } from "./model.js";

/** @import { Fit, Lesson, Reading } from "./model.js" */

const COUNTRIES = 64;
const NAMES_PER_ROUND = 32; // over all rivals
const ORDER = 8;
const FOLDS = 10;
const PASSES = 3;
const ROW_RATE = 5;
const TRUST_RATE = 0.003;

// These bound the time and the memory that a long list takes.
const MOST_ROWS = 64;
const MOST_EXAMPLES = 6000;
const MOST_LOGITS = 2e6;
const MOST_RUNS = 8e6;

/**
 * @param {Lesson} lesson
 * @param {{ names: number }[]} countries the world pack's regions
 * @returns {Fit}
 */
export function fitLesson(lesson, countries) {
  const { names, alphabet, network } = lesson;
  const fit = {
    regions: likeliestRegions(lesson, countries),
    order: Math.min(ORDER, Math.floor(MOST_RUNS / names.join("").length)),
    trust: [0.6, 0.4],
    rows: times(Math.min(alphabet.length, MOST_ROWS), () => zeros(network.config.width)),
  };
  // The more names there are, the more the counting model knows already and the rows only add noise.
  const rowRate = ROW_RATE / Math.sqrt(Math.max(names.length, 100));
  descend(fit, heldOutExamples(lesson, fit), rowRate);
  // Four decimals are plenty, and keep a saved model small.
  return { ...fit, rows: fit.rows.map((row) => row.map((x) => Math.round(x * 1e4) / 1e4)) };
}

/**
 * A knock-out among the largest countries: each round reads further names, and drops the half of
 * the rivals that they surprise most. The last two are blended.
 * @param {Lesson} lesson
 * @param {{ names: number }[]} countries
 * @returns {Fit["regions"]}
 */
function likeliestRegions({ names, network, spell, inWorld }, countries) {
  let rivals = countries
    .map((country, region) => ({ region, size: country.names, loss: 0 }))
    .sort((a, b) => b.size - a.size)
    .slice(0, COUNTRIES);
  for (let read = 0; rivals.length > 2; rivals = rivals.slice(0, Math.ceil(rivals.length / 2))) {
    const round = names.slice(read, read + Math.ceil(NAMES_PER_ROUND / rivals.length));
    read += round.length;
    for (const rival of rivals) {
      const step = network.reader({ regions: [[rival.region, 1]] });
      for (const name of round) {
        const letters = spell(name).slice(0, 12);
        let state;
        let input = MARK;
        for (const [at, letter] of letters.entries()) {
          state = step(state, input);
          input = inWorld(letters[at - 1] ?? MARK)[letter];
          rival.loss -= logSoftmax(state.logits)[input];
        }
      }
    }
    rivals.sort((a, b) => a.loss - b.loss);
  }
  return rivals.map(({ region }, rank) => [region, rivals.length > 1 ? (2 - rank) / 3 : 1]);
}

/**
 * Each letter of the names, as read by a counting model that has not seen its name. One that had
 * would seem to know everything, and be trusted too much.
 * @param {Lesson} lesson
 * @param {Fit} fit
 */
function heldOutExamples(lesson, fit) {
  const { names, alphabet, spell } = lesson;
  const most = Math.min(MOST_EXAMPLES, MOST_LOGITS / alphabet.length);
  /** @type {[Reading, number][]} */
  const examples = [];
  for (let fold = 0; fold < FOLDS && examples.length < most; fold++) {
    const read = createReader(
      { ...lesson, names: names.filter((_, i) => i % FOLDS !== fold) },
      fit,
    );
    for (let i = fold; i < names.length && examples.length < most; i += FOLDS) {
      let reading;
      let previous = MARK;
      for (const letter of spell(names[i])) {
        reading = read(reading, previous);
        examples.push([reading, letter]);
        previous = letter;
      }
    }
  }
  return examples;
}

/**
 * Gradient descent, one letter at a time. Stopping after a few passes keeps the rows small.
 * @param {Fit} fit
 * @param {[Reading, number][]} examples
 * @param {number} rowRate
 */
function descend(fit, examples, rowRate) {
  const { trust, rows } = fit;
  const steps = PASSES * examples.length;
  for (let step = 0; step < steps; step++) {
    const [reading, letter] = examples[step % examples.length];
    const { hidden } = reading.world;
    const fading = 1 - step / steps;

    // The gradient of the loss for the logits: the chances, less 1 for the letter that came.
    const error = logitsOf(reading, fit);
    softmax(error, error);
    error[letter] -= 1;

    for (const i of [0, 1]) trust[i] -= TRUST_RATE * fading * dot(reading.opinions[i], error);
    const rate = (rowRate * fading) / (1 + dot(hidden, hidden));
    for (let id = 0; id < rows.length; id++) {
      if (Math.abs(error[id]) < 1e-3) continue; // most letters are out of the question anyway
      const [row, change] = [rows[id], rate * error[id]];
      for (let i = 0; i < row.length; i++) row[i] -= change * hidden[i];
    }
  }
}
