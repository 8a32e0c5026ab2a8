// A model of a short list. The world GRU knows how names go in general, a counting model knows the
// list's own pieces, and a new output layer on the GRU's state learns the list's habits:
//
//   logit = trust[0] · (the GRU's logit) + trust[1] · log(the counted chance) + row · (the state)
//
// fit.js finds the trust and the rows.

import { matvec, zeros } from "../core/arithmetic.js";
import { log } from "../core/math.js";
import { createCounting } from "../model/counting.js";
import { MARK } from "../model/model.js";

/** @import { Letters } from "./letters.js" */
/** @import { Model, Place } from "../model/model.js" */
/** @import { State } from "../forward.js" */
/** @import { NetworkModel } from "../model/network.js" */

/** @typedef {Letters & { names: string[], network: NetworkModel }} Lesson the names in random order */

/**
 * @typedef {object} Fit
 * @property {Place["regions"]} regions the countries that the GRU is told
 * @property {number} order of the counting model
 * @property {number[]} trust the weight of each opinion
 * @property {number[][]} rows [the commonest letters][width]
 */

/**
 * @typedef {object} Reading what the two models make of some letters
 * @property {number[]} letters
 * @property {State} world
 * @property {number[][]} opinions [the GRU's, the counting model's][alphabet]
 * @property {boolean[]} fitting [alphabet] the letters that may come next
 */

/** The sampler never draws a letter that is this much less likely than the favourite. */
export const FLOOR = 0.01;

/**
 * @param {Lesson} lesson
 * @param {Fit} fit
 * @returns {Model}
 */
export function learnedModel(lesson, fit) {
  const { alphabet, network } = lesson;
  const read = createReader(lesson, fit);
  /** @type {ReturnType<Model["reader"]>} */
  const step = (previous, letter) => {
    const reading = read(previous, letter);
    return { letters: reading.letters, world: reading.world, logits: logitsOf(reading, fit) };
  };
  return { alphabet, regions: [], cost: network.cost + 100 * alphabet.length, reader: () => step };
}

/**
 * @param {Lesson} lesson
 * @param {Fit} fit
 * @returns {(previous: Reading | undefined, letter: number) => Reading}
 */
export function createReader({ names, network, alphabet, inWorld, mayFollow }, { regions, order }) {
  const step = network.reader({ regions });
  const counting = createCounting(names, alphabet, order);
  return (previous, letter) => {
    const letters = previous ? [...previous.letters, letter] : [];
    const world = step(previous?.world, inWorld(letters.at(-2) ?? MARK)[letter]);
    const fromWorld = zeros(alphabet.length);
    const counted = zeros(alphabet.length);
    counting.chances(letters, letters.length, counted);
    inWorld(letter).forEach((worldId, id) => {
      fromWorld[id] = world.logits[worldId];
      counted[id] = log(counted[id]);
    });
    return { letters, world, opinions: [fromWorld, counted], fitting: mayFollow(letter) };
  };
}

/**
 * @param {Reading} reading
 * @param {Fit} fit
 */
export function logitsOf({ world, opinions: [fromWorld, counted], fitting }, { trust, rows }) {
  const logits = zeros(fitting.length);
  matvec(logits, rows, world.hidden);
  let favourite = -Infinity;
  for (let id = 0; id < logits.length; id++) {
    logits[id] += trust[0] * fromWorld[id] + trust[1] * counted[id];
    if (fitting[id] && logits[id] > favourite) favourite = logits[id];
  }
  // What is unlike the list can be scored and asked for, but never comes up unasked.
  const ceiling = favourite > -Infinity ? favourite + log(FLOOR / 2) : Infinity;
  for (let id = 0; id < logits.length; id++) {
    if (!fitting[id] && logits[id] > ceiling) logits[id] = ceiling;
  }
  return logits;
}
