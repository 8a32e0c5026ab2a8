// The door for pages that teach: the parts of a generator, and a look inside a network. It is no
// part of the library's bundle.

import { fail, quote } from "./core/errors.js";
import { ANYWHERE, MARK } from "./model/model.js";

export { editDistance } from "./core/edits.js";
export { fold, LONGEST_NAME } from "./core/fold.js";
export { pick, seededRandom } from "./core/random.js";
export { createGenerator } from "./generate/generator.js";
export { countingModel, createCounting } from "./model/counting.js";
export { ANYWHERE } from "./model/model.js";
export { createNetwork } from "./model/network.js";
export { readWeights } from "./model/weights.js";
export { openPack } from "./pack/pack.js";

/** @typedef {import("./model/model.js").Place} Place */

/**
 * @typedef {object} TraceStep
 * @property {string} letter the one just read; "" is the start mark
 * @property {number[]} logits [alphabet]
 * @property {number[]} hidden [width] what the logits are made from
 * @property {{ reset: number[], update: number[], candidate: number[] }} [gates] a GRU's
 * @property {number[][][]} [attention] a transformer's: [layer][head][position]
 */

/**
 * What the network computes at the start mark and at each letter of `text`, exactly as it is cased.
 * @param {import("./model/network.js").NetworkModel} network
 * @param {string} text
 * @returns {TraceStep[]}
 */
export function trace({ alphabet, config, reader, work }, text, place = ANYWHERE) {
  const step = reader(place);
  /** @type {import("./forward.js").State | undefined} */
  let state;
  return [alphabet[MARK], ...text].map((letter, position) => {
    const id = alphabet.indexOf(letter);
    if (id < 0) fail("letter", `This model does not know ${quote(letter)}.`, { letter });
    state = step(state, id);
    /** @type {TraceStep} */
    const seen = { letter, logits: state.logits, hidden: state.hidden };
    if (config.architecture === "gru") {
      const { reset, update, candidate } = work;
      seen.gates = structuredClone({ reset, update, candidate });
    }
    if (config.architecture === "transformer") {
      seen.hidden = work.residual.slice();
      seen.attention = work.shares.map((heads) =>
        heads.map((shares) => shares.slice(0, position + 1)),
      );
    }
    return seen;
  });
}
