// `names`: draws candidates until enough of them are new, free and fit to print.

import { blockWords } from "../checks/offensive.js";
import { exp } from "../core/arithmetic.js";
import { fail, quote } from "../core/errors.js";
import { fold } from "../core/fold.js";
import { sum } from "../core/math.js";
import { pick, seededRandom } from "../core/random.js";
import { MARK } from "../model/model.js";
import { MOST_LENIENT } from "../proofread/proofreader.js";
import { fits } from "./constraints.js";
import { createHomes } from "./homes.js";
import { chancesAfter, styleOf } from "./sampler.js";
import { search } from "./search.js";
import { createExcluder, Taken } from "./spacing.js";

/** @import { Checks } from "../checks/checks.js" */
/** @import { Random } from "../core/random.js" */
/** @import { Model, Place } from "../model/model.js" */
/** @import { Proofreader } from "../proofread/proofreader.js" */
/** @import { About } from "./generator.js" */
/** @import { NameOptions } from "./options.js" */
/** @import { Forest, Prefix } from "./prefixes.js" */
/** @import { Shape } from "./search.js" */

/**
 * @typedef {object} Plan
 * @property {Place} place
 * @property {Place} anywhere of the same kind
 * @property {{ shape: Shape, weight: number }[]} shapes
 * @property {(name: string) => string} written a name as it is returned, from the model's letters
 */

const RAGGED = /^[\s-]|[\s-]$|\s\s|--/;
const MISSES = 8; // in a row, that show a request to be running short of names

// A request is given up by counting steps, never by the clock, so that it ends alike everywhere.
// Patience is about half a second's worth. Each new name wins some of it back.
const STEPS_PER_NAME = 800;
/** @param {Model} model */
const patienceFor = (model) => Math.max(STEPS_PER_NAME, 6e8 / (model.cost + 15_000));

/**
 * @param {Forest} forest
 * @param {Checks} checks
 * @param {About} about
 */
export function createInventor(forest, checks, { sampling, proofreading, regions }) {
  const { model } = forest;
  const { taught } = checks;
  const homes =
    proofreading && taught[0] && createHomes(proofreading, regions, taught, model.alphabet);
  const indexExcluded = createExcluder();
  const famous = new Taken();
  for (const key of checks.famous) famous.add(key, key);

  /** @type {(count: number, plan: Plan, options: NameOptions) => string[]} */
  function invent(count, { place, anywhere, shapes, written }, options) {
    const found = new Taken();
    const taken = options.exclude ? [found, indexExcluded(options.exclude)] : [found];
    const edits = (options.minDistance ?? 0) - 1;
    const original = options.like && fold(options.like);
    const hasBlockedWord = options.block && blockWords(options.block);
    const likeliestAllowed = exp(-(options.minSurprise ?? sampling.min_surprise));
    const { temperature = null, accent = null } = options;
    const isPlaced = place.at || place.regions.length;
    const strength = isPlaced ? (accent ?? sampling.accent) : 0;
    let lenience = 0;

    /** @type {Record<string, number>} why names were turned down since the last that was not */
    let refusals = {};
    /** @param {string | false | undefined} reason */
    function passes(reason) {
      if (reason) refusals[reason] = (refusals[reason] ?? 0) + 1;
      return !reason;
    }

    /** @type {(name: Prefix, text: string) => boolean} */
    const isReal = (name, text) =>
      likelihood(name) > likeliestAllowed ||
      checks.mayBeReal(text) ||
      (text !== name.text && checks.mayBeReal(name.text)) ||
      famous.hasNear(fold(text), 1);

    /** @type {(name: Prefix, where: Place, text?: string) => boolean} */
    const allows = (name, where, text = written(name.text)) =>
      passes(
        ((RAGGED.test(text) || !fits(text, options)) && "do not fit") ||
          (!options.allowReal && isReal(name, text) && "may be real (see allowReal)") ||
          (checks.isBlocked(
            text,
            where.regions.map(([region]) => model.regions[region]),
          ) &&
            "are offensive") ||
          (hasBlockedWord?.(text) && "have a word in block") ||
          (options.accept && !options.accept(text) && "fail accept"),
      );

    // Judged after the search, so that taking a name never changes which others a seed gives.
    /** @type {(name: string, key?: string) => boolean} */
    const isFree = (name, key = fold(name)) =>
      passes(
        ((key === original || found.keys.has(key)) && "are repeats") ||
          (taken[1]?.keys.has(key) && "are in exclude") ||
          (edits > 0 && taken.some((set) => set.hasNear(name, edits)) && "are within minDistance"),
      );

    /** @param {Random} random */
    function draw(random) {
      const { shape } = choose(shapes, ({ weight }) => weight, random);
      let where = place;
      let told;
      /** @type {Proofreader | undefined} */
      let proofreader;
      if (homes) {
        // An accent below zero is that share of names from anywhere.
        if (strength < 0 && random() < -strength) where = anywhere;
        const [home] = choose(homes.homesOf(where, shape), ([, weight]) => weight, random);
        if (!where.regions.length && regions[home]) where = { ...where, regions: [[home, 1]] };
        if (options.proofread !== false) {
          proofreader = homes.proofreadersAt(home)[lenience];
          told = homes.stressed(where, home);
        }
      }
      const style = styleOf(
        (temperature ?? sampling.temperature) * (proofreader?.warmth ?? 1),
        homes ? Math.max(0, strength) : strength,
        sampling.floor,
        proofreader?.guide,
      );
      const given = [shape.startsWith.text, shape.contains.text, shape.endsWith.text];
      const root = forest.root(told ?? where);
      const { name, steps } = search(root, shape, style, random, (name, least) => {
        let chance = 1;
        if (proofreader) {
          // No name may come up much more often than others, or separate seeds would often agree.
          chance = Math.min(
            1,
            proofreader.commonest / likelihood(name, (before) => chancesAfter(before, style)),
          );
          if (chance > least) chance *= proofreader.judge(name.text, name.history(), given).chance;
          passes(!chance && "fail proofreading");
        }
        return chance > least && allows(name, where) ? chance : 0;
      });
      return { name: name && written(name), steps };
    }

    /** Asked with other numbers, for a seed's own names may all be in `exclude` among plenty. */
    function isRunningShort() {
      const random = seededRandom(`${found.names.length} ${taken[1]?.names.length} ${misses}`);
      for (let tries = 0; tries < MISSES; tries++) {
        const { name } = draw(random);
        if (name && isFree(name)) return false;
      }
      return true;
    }

    const random = randomFor(options);
    const fullPatience = patienceFor(model);
    let misses = 0;
    for (let patience = fullPatience; found.names.length < count; ) {
      if (patience < 0) giveUp(count, found.names, refusals, options);
      const { name, steps } = draw(random);
      const key = fold(name ?? "");
      patience -= steps;
      if (name && isFree(name, key)) {
        found.add(name, key);
        patience = Math.min(patience + STEPS_PER_NAME, fullPatience);
        refusals = {};
        misses = 0;
      } else if (homes && lenience < MOST_LENIENT && (++misses % MISSES === 0 || patience < 0)) {
        if (patience < 0 || isRunningShort()) lenience++;
        patience = Math.max(patience, fullPatience / 2);
      }
    }
    return found.names;
  }
  return { invent, homes };
}

/**
 * One of some things, by weight. Where there is no choice, no random number is spent.
 * @template T
 * @param {T[]} things
 * @param {(thing: T) => number} weigh
 * @param {Random} random
 */
function choose(things, weigh, random) {
  const weights = things.map(weigh);
  return things[things.length > 1 ? Math.max(0, pick(weights, random() * sum(weights))) : 0];
}

/**
 * The chance of this whole name; by default, the model's own.
 * @param {Prefix} name
 * @param {(prefix: Prefix) => number[]} chancesOf
 */
function likelihood(name, chancesOf = (prefix) => prefix.own()) {
  let chance = chancesOf(name)[MARK];
  for (let prefix = name; prefix.parent; prefix = prefix.parent) {
    chance *= chancesOf(prefix.parent)[prefix.letter];
  }
  return chance;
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

/**
 * @param {number} count
 * @param {string[]} names
 * @param {Record<string, number>} refusals
 * @param {NameOptions} options
 * @returns {never}
 */
function giveUp(count, names, refusals, options) {
  const limits = Object.entries(options)
    .filter(([option, value]) => value && /With|contains|Length|Words|ascii|like|temp/.test(option))
    .map(([option, value]) => ` ${option} ${quote(value)}`);
  const reasons = Object.keys(refusals).sort((a, b) => refusals[b] - refusals[a]);
  const cause = reasons.slice(0, 2).join(", or ") || "do not fit";
  const request = limits.length ? ` with${limits}` : "";
  fail("exhausted", `Found only ${names.length} of ${count} names${request}: the rest ${cause}.`, {
    names,
  });
}
