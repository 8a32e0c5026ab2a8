// `names`: draws until enough names are free, and grows lenient when they run short.

import { fail } from "../core/errors.js";
import { seededRandom } from "../core/random.js";
import { MOST_LENIENT } from "../proofread/proofreader.js";
import { createDrawer } from "./draw.js";
import { createGates } from "./gate.js";
import { createHomes } from "./homes.js";

/** @import { Checks } from "../checks/checks.js" */
/** @import { Request } from "./draw.js" */
/** @import { About } from "./generator.js" */
/** @import { NameOptions } from "./options.js" */
/** @import { Forest } from "./prefixes.js" */

const MISSES = 8; // in a row, that show a request to be running short of names
const STEPS_PER_NAME = 800;

/**
 * @param {Forest} forest
 * @param {Checks} checks
 * @param {About} about
 */
export function createInventor(forest, checks, about) {
  const { sampling } = about;
  const { alphabet, cost } = forest.model;
  const { taught } = checks;
  const homes = about.proofreading && taught[0] ? createHomes(about, taught, alphabet) : undefined;
  const draw = createDrawer(forest, homes, sampling);
  const gateFor = createGates(checks, sampling.min_surprise);
  // A request is given up by counting steps, never by the clock, so that it ends alike everywhere.
  // Patience is about half a second's worth. Each new name wins some of it back.
  const fullPatience = Math.max(STEPS_PER_NAME, 6e8 / (cost + 15_000));

  /** @type {(count: number, request: Request) => string[]} */
  function invent(count, request) {
    const gate = gateFor(request.options);
    const random = randomFor(request.options);
    let [lenience, misses] = [0, 0];

    /** Asked with other numbers, for a seed's own names may all be in `exclude` among plenty. */
    function isRunningShort() {
      const other = seededRandom(`${gate.found.length} ${gate.excluded?.length} ${misses}`);
      for (let tries = 0; tries < MISSES; tries++) {
        const { name } = draw(request, gate, lenience, other);
        if (name && gate.isFree(name)) return false;
      }
      return true;
    }

    for (let patience = fullPatience; gate.found.length < count; ) {
      if (patience < 0) gate.giveUp(count);
      const { name, steps } = draw(request, gate, lenience, random);
      patience -= steps;
      if (name && gate.isFree(name)) {
        gate.take(name);
        patience = Math.min(patience + STEPS_PER_NAME, fullPatience);
        misses = 0;
      } else if (homes && lenience < MOST_LENIENT && (++misses % MISSES === 0 || patience < 0)) {
        if (patience < 0 || isRunningShort()) lenience++;
        patience = Math.max(patience, fullPatience / 2);
      }
    }
    return gate.found;
  }
  return { invent, homes };
}

/** @param {NameOptions} options */
export function randomFor({ seed, random }) {
  if (seed !== undefined && seed !== null) {
    if (random)
      fail("option", "Give seed or random, not both.", { option: "random", other: "seed" });
    return seededRandom(seed);
  }
  if (!random) return Math.random;
  return () => {
    const value = random();
    if (typeof value === "number" && value >= 0 && value < 1) return value;
    fail("option", "random must return numbers from 0 up to 1.", { option: "random" });
  };
}
