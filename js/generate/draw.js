// One name: its home, the style to spell it in, and the search for a spelling that passes.

import { sum } from "../core/math.js";
import { pick } from "../core/random.js";
import { likelihood } from "./prefixes.js";
import { chancesAfter, styleOf } from "./sampler.js";
import { search } from "./search.js";

/** @import { Random } from "../core/random.js" */
/** @import { Place } from "../model/model.js" */
/** @import { Gate } from "./gate.js" */
/** @import { About } from "./generator.js" */
/** @import { Homes } from "./homes.js" */
/** @import { NameOptions } from "./options.js" */
/** @import { Forest } from "./prefixes.js" */
/** @import { Shape } from "./search.js" */

/**
 * @typedef {object} Request
 * @property {NameOptions} options
 * @property {Place} place
 * @property {Place} anywhere of the same kind
 * @property {{ shape: Shape, weight: number }[]} shapes
 * @property {(name: string) => string} written a name as it is returned, from the model's letters
 */

/**
 * @param {Forest} forest
 * @param {Homes | undefined} homes none in a pack that says nothing of proofreading
 * @param {About["sampling"]} sampling
 * @returns {(request: Request, gate: Gate, lenience: number, random: Random) =>
 *   { name: string | undefined, steps: number }}
 */
export function createDrawer(forest, homes, sampling) {
  const { regions } = forest.model;

  return ({ options, place, anywhere, shapes, written }, gate, lenience, random) => {
    const { shape } = choose(shapes, ({ weight }) => weight, random);
    const accent = place.at || place.regions.length ? (options.accent ?? sampling.accent) : 0;
    // With homes, an accent below zero is that share of names from anywhere.
    let where = homes && accent < 0 && random() < -accent ? anywhere : place;
    let told;
    /** @type {import("../proofread/proofreader.js").Proofreader | undefined} */
    let proofreader;
    if (homes) {
      const [home] = choose(homes.homesOf(where, shape), ([, weight]) => weight, random);
      if (!where.regions.length && regions[home]) where = { ...where, regions: [[home, 1]] };
      if (options.proofread !== false) {
        proofreader = homes.proofreadersAt(home)[lenience];
        told = homes.stressed(where, home);
      }
    }
    const style = styleOf(
      (options.temperature ?? sampling.temperature) * (proofreader?.warmth ?? 1),
      homes ? Math.max(0, accent) : accent,
      sampling.floor,
      proofreader?.guide,
    );
    const given = [shape.startsWith.text, shape.contains.text, shape.endsWith.text];
    const spoken = where.regions.map(([region]) => regions[region]);

    /** @type {Parameters<typeof search>[4]} The cheapest questions come first. */
    function judge(name, least) {
      // No name may come up much more often than others, or separate seeds would often agree.
      const drawn = proofreader && likelihood(name, (before) => chancesAfter(before, style));
      let chance = drawn ? Math.min(1, Number(proofreader?.commonest) / drawn) : 1;
      const text = written(name.text);
      if (chance <= least || !gate.isWanted(name, text)) return 0;
      chance *= proofreader?.judge(name.text, name.history(), given, least / chance).chance ?? 1;
      gate.passes(!chance && "fail proofreading");
      return chance > least && gate.isAllowed(text, spoken) ? chance : 0;
    }

    const { name, steps } = search(
      forest.root(told ?? where),
      shape,
      style,
      random,
      judge,
      proofreader?.effort,
    );
    return { name: name && written(name), steps };
  };
}

/**
 * One of the things, by weight. Where there is no choice, no random number is spent.
 * @template T
 * @param {T[]} things
 * @param {(thing: T) => number} weigh
 * @param {Random} random
 */
function choose(things, weigh, random) {
  const weights = things.map(weigh);
  return things[things.length > 1 ? Math.max(0, pick(weights, random() * sum(weights))) : 0];
}
