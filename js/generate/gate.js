// What a name must get past once it is drawn, and the error that says why too few did.

import { blockWords } from "../checks/offensive.js";
import { exp } from "../core/arithmetic.js";
import { fail, quote } from "../core/errors.js";
import { fold } from "../core/fold.js";
import { fits } from "./constraints.js";
import { likelihood } from "./prefixes.js";
import { createExcluder, Taken } from "./spacing.js";

/** @import { Checks } from "../checks/checks.js" */
/** @import { NameOptions } from "./options.js" */
/** @import { Prefix } from "./prefixes.js" */

/** @typedef {ReturnType<ReturnType<typeof createGates>>} Gate */

const RAGGED = /^[\s-]|[\s-]$|\s\s|--/;

/**
 * Gives the function that makes one request's gate.
 * @param {Checks} checks
 * @param {number} leastSurprise the pack's own
 */
export function createGates(checks, leastSurprise) {
  const indexExcluded = createExcluder();
  const famous = new Taken();
  for (const key of checks.famous) famous.add(key, key);

  /** @param {NameOptions} options */
  return (options) => {
    const found = new Taken();
    const excluded = options.exclude ? indexExcluded(options.exclude) : undefined;
    const edits = (options.minDistance ?? 0) - 1;
    const original = options.like && fold(options.like);
    const hasBlockedWord = options.block && blockWords(options.block);
    const likeliestAllowed = exp(-(options.minSurprise ?? leastSurprise));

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

    return {
      found: found.names,
      excluded: excluded?.names,
      passes,

      /** @type {(name: Prefix, text: string) => boolean} `text` is the name as it is returned */
      isWanted: (name, text) =>
        passes(
          ((RAGGED.test(text) || !fits(text, options)) && "do not fit") ||
            (!options.allowReal && isReal(name, text) && "may be real (see allowReal)"),
        ),

      /** @type {(text: string, regions: string[]) => boolean} */
      isAllowed: (text, regions) =>
        passes(
          (checks.isBlocked(text, regions) && "are offensive") ||
            (hasBlockedWord?.(text) && "have a word in block") ||
            (options.accept && !options.accept(text) && "fail accept"),
        ),

      /**
       * Asked after the search, so that taking a name never changes which others a seed gives.
       * @param {string} name
       */
      isFree(name) {
        const key = fold(name);
        return passes(
          ((key === original || found.keys.has(key)) && "are repeats") ||
            (excluded?.keys.has(key) && "are in exclude") ||
            (edits > 0 &&
              (found.hasNear(name, edits) || excluded?.hasNear(name, edits)) &&
              "are within minDistance"),
        );
      },

      /** @param {string} name */
      take(name) {
        found.add(name);
        refusals = {};
      },

      /** @type {(count: number) => never} */
      giveUp(count) {
        const limits = Object.entries(options)
          .filter(
            ([option, value]) => value && /With|contains|Length|Words|ascii|like|temp/.test(option),
          )
          .map(([option, value]) => ` ${option} ${quote(value)}`);
        const reasons = Object.keys(refusals).sort((a, b) => refusals[b] - refusals[a]);
        const cause = reasons.slice(0, 2).join(", or ") || "do not fit";
        const request = limits.length ? ` with${limits}` : "";
        const { names } = found;
        fail(
          "exhausted",
          `Found only ${names.length} of ${count} names${request}: the rest ${cause}.`,
          { names },
        );
      },
    };
  };
}
