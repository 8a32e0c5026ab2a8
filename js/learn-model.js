// A model of a short list. The world GRU knows how names go in general, a counting model knows the
// list's own pieces, and a new output layer on the GRU's state learns the list's habits:
//
//   logit = a · (the GRU's logit) + b · log (the counted chance) + row · (the GRU's state)
//
// Only a, b and the rows are fitted. That is a convex problem, and takes a moment.

import { createCounting } from "./counting.js";
import { matvec, softmax } from "./forward.js";
import { chooseLetters } from "./learn-letters.js";
import { log, logSoftmax, sum, zeros } from "./math.js";
import { MARK } from "./model.js";

/** @import { Counting } from "./counting.js" */
/** @import { Model, Place } from "./model.js" */
/** @import { Network, NetworkState } from "./network.js" */

/**
 * @typedef {object} Fit
 * @property {Place["regions"]} regions the countries that the GRU is told
 * @property {number[]} trust the weight of each opinion: a and b above
 * @property {number[][]} rows [the commonest letters][width]
 */

/**
 * @typedef {object} Reading what the two models make of some letters
 * @property {number[]} letters
 * @property {NetworkState} world
 * @property {number[][]} opinions [the GRU's, the counting model's][alphabet]
 */

const COUNTRIES = 64;
const FOLDS = 10;
const PASSES = 3;
const MOST_ROWS = 64;
const MOST_LOGITS = 2e6; // kept while fitting: about a thousand names' worth
const MOST_RUNS = 8e6;
const ROW_RATE = 0.5;
const TRUST_RATE = 0.003;

/** The sampler never draws a letter that is this much less likely than the favourite. */
export const FLOOR = 0.01;

/**
 * @param {string[]} names in random order
 * @param {Network} network
 */
export function createLearner(names, network) {
  const { alphabet, mayFollow, inWorld } = chooseLetters(names, network.alphabet);
  const size = alphabet.length;
  const order = Math.min(7, Math.floor(MOST_RUNS / names.join("").length));
  /** @param {string} name */
  const spell = (name) => [...name, ""].map((letter) => alphabet.indexOf(letter));

  /**
   * @param {Place["regions"]} regions
   * @param {Counting} counting
   * @returns {(previous: Reading | undefined, letter: number) => Reading}
   */
  function reader(regions, counting) {
    const step = network.reader({ regions });
    const chances = new Float64Array(size);
    return (previous, letter) => {
      const letters = previous ? [...previous.letters, letter] : [];
      const world = step(previous?.world, inWorld(letters.at(-2) ?? MARK)[letter]);
      counting.chances(letters, letters.length, chances);
      const opinions = [inWorld(letter).map((id) => world.logits[id]), Array.from(chances, log)];
      return { letters, world, opinions };
    };
  }

  /** @type {(reading: Reading, fit: Fit) => number[]} */
  function logitsOf({ letters, world, opinions }, { trust, rows }) {
    const logits = zeros(size);
    matvec(logits, rows, world.hidden);
    opinions.forEach((opinion, i) => {
      for (let id = 0; id < size; id++) logits[id] += trust[i] * opinion[id];
    });
    // What is unlike the list can be scored and asked for, but never comes up unasked.
    const fits = mayFollow(letters.at(-1) ?? MARK);
    if (!fits.includes(true)) return logits;
    const ceiling = Math.max(...logits.filter((_, id) => fits[id])) + log(FLOOR / 2);
    for (let id = 0; id < size; id++) if (!fits[id]) logits[id] = Math.min(logits[id], ceiling);
    return logits;
  }

  /**
   * A knock-out among the largest countries: each round reads further names, and drops the half
   * that they surprise most.
   * @param {{ names: number }[]} countries
   * @returns {Place["regions"]}
   */
  function likeliestRegions(countries) {
    let rivals = countries
      .map(({ names }, region) => ({ region, names, loss: 0 }))
      .sort((a, b) => b.names - a.names)
      .slice(0, COUNTRIES);
    for (let read = 0; rivals.length > 2; rivals = rivals.slice(0, (rivals.length + 1) / 2)) {
      const round = names.slice(read, read + Math.ceil(32 / rivals.length));
      read += round.length;
      for (const rival of rivals) {
        const step = network.reader({ regions: [[rival.region, 1]] });
        for (const name of round) {
          let state;
          let previous = MARK;
          let input = MARK;
          for (const letter of spell(name).slice(0, 12)) {
            state = step(state, input);
            input = inWorld(previous)[letter];
            previous = letter;
            rival.loss -= logSoftmax(state.logits)[input];
          }
        }
      }
      rivals.sort((a, b) => a.loss - b.loss);
    }
    return rivals.map(({ region }, i) => [region, rivals[1] ? (2 - i) / 3 : 1]);
  }

  /**
   * Each letter of the names, as read by a counting model that has not seen its name. One that
   * had would seem to know everything, and be trusted too much.
   * @param {Place["regions"]} regions
   */
  function heldOutExamples(regions) {
    /** @type {[Reading, number][]} */
    const examples = [];
    const hasRoom = () => examples.length * size < MOST_LOGITS;
    for (let fold = 0; fold < FOLDS && hasRoom(); fold++) {
      const others = names.filter((_, i) => i % FOLDS !== fold);
      const read = reader(regions, createCounting(others, alphabet, order));
      for (let i = fold; i < names.length && hasRoom(); i += FOLDS) {
        let reading = read(undefined, MARK);
        for (const letter of spell(names[i])) {
          examples.push([reading, letter]);
          if (letter !== MARK) reading = read(reading, letter);
        }
      }
    }
    return examples;
  }

  /**
   * Gradient descent, one letter at a time. Stopping after a few passes keeps the rows small.
   * @param {{ names: number }[]} countries
   * @returns {Fit}
   */
  function fit(countries) {
    const regions = likeliestRegions(countries);
    const examples = heldOutExamples(regions);
    const rows = alphabet.slice(0, MOST_ROWS).map(() => zeros(network.config.width));
    const fitted = { regions, trust: [0.6, 0.4], rows };
    const error = zeros(size);
    const steps = PASSES * examples.length;
    for (let step = 0; step < steps; step++) {
      const [reading, letter] = examples[step % examples.length];
      const { hidden } = reading.world;
      const fading = 1 - step / steps;
      softmax(error, logitsOf(reading, fitted));
      error[letter]--; // the gradient of the loss with respect to the logits
      reading.opinions.forEach((opinion, i) => {
        fitted.trust[i] -= TRUST_RATE * fading * sum(opinion.map((logit, id) => logit * error[id]));
      });
      const rate = (ROW_RATE * fading) / (1 + sum(hidden.map((x) => x * x)));
      rows.forEach((row, id) => {
        const change = rate * error[id];
        for (let i = 0; i < row.length; i++) row[i] -= change * hidden[i];
      });
    }
    // Four decimals are plenty, and keep a saved model small.
    return { ...fitted, rows: rows.map((row) => row.map((x) => Math.round(x * 1e4) / 1e4)) };
  }

  /**
   * @param {Fit} fitted
   * @returns {Model}
   */
  function model(fitted) {
    const read = reader(fitted.regions, createCounting(names, alphabet, order));
    return {
      alphabet,
      regions: [],
      cost: network.cost + 100 * size,
      reader: () => (previous, letter) => {
        const reading = read(previous, letter);
        return { letters: reading.letters, world: reading.world, logits: logitsOf(reading, fitted) };
      },
    };
  }

  return { fit, model };
}
