// The object that `load` and `learn` return: it invents names, and reports what the model thinks.

import { blockWords } from "../checks/offensive.js";
import { exp, softmax, zeros } from "../core/arithmetic.js";
import { fail } from "../core/errors.js";
import { fold } from "../core/fold.js";
import { log, sum } from "../core/math.js";
import { pick, seededRandom } from "../core/random.js";
import { checkOption, checkOptions, TEXT, whole } from "../core/rules.js";
import { MARK } from "../model/model.js";
import { readShape, relativeShapes } from "./constraints.js";
import { NAME_OPTIONS, VOICE, WHERE } from "./options.js";
import { createPlaces } from "./places.js";
import { Forest } from "./prefixes.js";
import { chancesAfter } from "./sampler.js";
import { search } from "./search.js";
import { createExcluder, Taken } from "./spacing.js";
import { createSpeller } from "./spelling.js";

/** @import { Checks } from "../checks/checks.js" */
/** @import { Model, Place, State } from "../model/model.js" */
/** @import { NameOptions, Voice, Where } from "./options.js" */
/** @import { Prefix } from "./prefixes.js" */
/** @import { Style } from "./sampler.js" */

/**
 * The part of a manifest that generating needs.
 * @typedef {object} About
 * @property {string | null} language
 * @property {number[]} lengths of the shortest and the longest real name
 * @property {{ temperature: number, accent: number, floor: number, min_surprise: number }} sampling
 * @property {{ name: string, code: string | null, names: number }[]} regions
 * @property {number[] | null} bounds south, west, north, east
 */

/** @typedef {{ letter: string, probability: number }} LetterChance the letter "" ends the name */

/**
 * @typedef {object} NameGenerator
 * @property {string[]} regions
 * @property {(options?: NameOptions) => string} name
 * @property {(count: number, options?: NameOptions) => string[]} names all distinct
 * @property {(prefix?: string, options?: Where & Voice) => LetterChance[]} next likeliest first
 * @property {(name: string, options?: Where) => { loss: number, letters: LetterChance[] }} score
 *   `loss` is in nats, a mean over the letters and the end mark
 * @property {(name: string) => { region: string, probability: number }[]} locate likeliest first
 * @property {(name: string) => boolean} isKnown whether it is on the pack's lists of real names
 */

const MOST_NAMES = 1_000_000;
const RAGGED = /^[\s-]|[\s-]$|\s\s|--/;

// A request is given up by counting steps, never by the clock, so that it ends alike everywhere.
// Patience is about half a second's worth. Each new name wins some of it back.
const STEPS_PER_NAME = 800;
/** @param {Model} model */
const patienceFor = (model) => Math.max(STEPS_PER_NAME, 6e8 / (model.cost + 15_000));

/**
 * @param {Model} model
 * @param {Checks} checks
 * @param {About} about
 * @returns {NameGenerator}
 */
export function createGenerator(model, checks, about) {
  const { alphabet, regions } = model;
  const { sampling } = about;
  const forest = new Forest(model);
  const spell = createSpeller(forest, about.language);
  const placeFor = createPlaces(regions, about);
  const indexExcluded = createExcluder();
  /** @type {Style | undefined} */
  let lastStyle;

  /**
   * The same object for as long as nothing changes, so that prefixes can keep their chances.
   * @param {Voice} voice
   * @param {Place} place
   */
  function styleFor(voice, place) {
    const temperature = voice.temperature ?? sampling.temperature;
    const accent = place.at || place.regions.length ? (voice.accent ?? sampling.accent) : 0;
    if (lastStyle?.temperature !== temperature || lastStyle.accent !== accent) {
      lastStyle = { temperature, accent, floor: sampling.floor };
    }
    return lastStyle;
  }

  /**
   * The chance of each letter and of the end mark. It leaves the tree of prefixes alone.
   * @param {number[]} letters
   * @param {Place} place
   */
  function chancesOf(letters, place) {
    const step = model.reader(place);
    const chances = zeros(alphabet.length);
    /** @type {State | undefined} */
    let state;
    return [MARK, ...letters].map((letter, i) => {
      state = step(state, letter);
      softmax(chances, /** @type {State} */ (state).logits);
      return chances[letters[i] ?? MARK] || Number.MIN_VALUE; // a loss stays finite
    });
  }

  /** @type {NameGenerator["score"]} */
  function score(name, options = {}) {
    checkOptions(options, WHERE);
    const { letters } = spell(name, "name");
    const chances = chancesOf(letters, placeFor(options));
    return {
      loss: -sum(chances.map(log)) / chances.length,
      letters: chances.map((probability, i) => ({
        letter: alphabet[letters[i] ?? MARK],
        probability,
      })),
    };
  }

  /** @type {{ name?: string, chances: number[] }} `like` asks about one name again and again */
  let located = { chances: [] };

  /** @type {NameGenerator["locate"]} Bayes' rule, with each region's share of the real names. */
  function locate(name) {
    const { letters } = spell(name, "name");
    if (located.name !== name) {
      const chances = regions.map(
        (_, i) =>
          log(about.regions[i]?.names || 1) +
          sum(chancesOf(letters, { regions: [[i, 1]] }).map(log)),
      );
      softmax(chances, chances);
      located = { name, chances };
    }
    return likeliestFirst(
      regions.map((region, i) => ({ region, probability: located.chances[i] })),
    );
  }

  /** @type {NameGenerator["next"]} */
  function next(text = "", options = {}) {
    checkOptions(options, VOICE);
    const place = placeFor(options);
    const { letters } = spell(text, "prefix");
    const prefix = letters.reduce((before, letter) => before.plus(letter), forest.root(place));
    const isStyled = Number.isFinite(options.temperature ?? options.accent);
    const voice = { temperature: options.temperature ?? 1, accent: options.accent ?? 0 };
    const chances = isStyled ? chancesAfter(prefix, styleFor(voice, place)) : prefix.own();
    return likeliestFirst(alphabet.map((letter, id) => ({ letter, probability: chances[id] })));
  }

  /**
   * Where the names are from, and the shapes that they may take.
   * @param {NameOptions} options
   */
  function plan(options) {
    const shape = readShape(options, spell, about.lengths);
    const place = placeFor(options);
    if (!options.like) return { place, shapes: [{ shape, weight: 1 }] };
    const like = spell(options.like.trim(), "like").text;
    if (!place.at && !place.regions.length && regions.length) {
      place.regions = [[regions.indexOf(locate(like)[0].region), 1]];
    }
    return { place, shapes: relativeShapes(shape, score(like).letters, alphabet) };
  }

  /** @type {NameGenerator["names"]} */
  function names(count, options = {}) {
    checkOption("count", count, whole(0, MOST_NAMES));
    checkOptions(options, NAME_OPTIONS);
    const { place, shapes } = plan(options);
    const weights = shapes.map(({ weight }) => weight);
    const style = styleFor(options, place);
    const random = randomFor(options);
    const found = new Taken();
    const taken = options.exclude ? [found, indexExcluded(options.exclude)] : [found];
    const edits = (options.minDistance ?? 0) - 1;
    const original = options.like && fold(options.like);
    const hasBlockedWord = options.block && blockWords(options.block);
    const likeliestAllowed = exp(-(options.minSurprise ?? sampling.min_surprise));

    /** @type {Record<string, number>} why names were turned down since the last that was not */
    let refusals = {};
    /** @param {string | false | undefined} reason */
    function passes(reason) {
      if (reason) refusals[reason] = (refusals[reason] ?? 0) + 1;
      return !reason;
    }

    /** @param {Prefix} prefix */
    function allows(prefix) {
      const name = prefix.text;
      const isReal = () => likelihood(prefix) > likeliestAllowed || checks.mayBeReal(name);
      return passes(
        (RAGGED.test(name) && "have a stray space or hyphen") ||
          (!options.allowReal && isReal() && "are real, or too likely to be (see allowReal)") ||
          (checks.isBlocked(name) && "are blocked as offensive") ||
          (hasBlockedWord?.(name) && "contain a word in block") ||
          (options.accept && !options.accept(name) && "are turned down by accept"),
      );
    }

    // Judged after the search, so that taking a name never changes which others a seed gives.
    /** @type {(name: string, key: string) => boolean} */
    const isFree = (name, key) =>
      passes(
        ((key === original || found.keys.has(key)) && "are repeats") ||
          (taken[1]?.keys.has(key) && "are in exclude") ||
          (edits > 0 && taken.some((set) => set.hasNear(name, edits)) && "are within minDistance"),
      );

    const fullPatience = patienceFor(model);
    for (let patience = fullPatience; found.names.length < count; ) {
      if (patience < 0) giveUp(count, found.names, refusals, options);
      const { shape } = shapes[shapes.length > 1 ? pick(weights, random() * sum(weights)) : 0];
      const { name, steps } = search(forest.root(place), shape, style, random, allows);
      patience -= steps;
      const key = fold(name ?? "");
      if (name && isFree(name, key)) {
        found.add(name, key);
        patience = Math.min(patience + STEPS_PER_NAME, fullPatience);
        refusals = {};
      }
    }
    return found.names;
  }

  return {
    regions: [...regions],
    name: (options) => names(1, options)[0],
    names,
    next,
    score,
    locate,
    isKnown(name) {
      checkOption("name", name, TEXT);
      return checks.isKnown(name);
    },
  };
}

/**
 * @template {{ probability: number }} T
 * @param {T[]} list
 */
const likeliestFirst = (list) => list.sort((a, b) => b.probability - a.probability);

/**
 * The model's own chance of this whole name.
 * @param {Prefix} name
 */
function likelihood(name) {
  let chance = name.own()[MARK];
  for (let prefix = name; prefix.parent; prefix = prefix.parent) {
    chance *= prefix.parent.own()[prefix.letter];
  }
  return chance;
}

/** @param {NameOptions} options */
function randomFor({ seed, random }) {
  if (seed !== undefined && seed !== null) {
    if (random) fail("option", "Give seed or random, not both.", { option: "random" });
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
    .filter(([option, value]) => value && /With|contains|Length|like|temp/.test(option))
    .map(([option, value]) => ` ${option} ${JSON.stringify(value)}`);
  const reasons = Object.keys(refusals).sort((a, b) => refusals[b] - refusals[a]);
  const cause = reasons.length ? `the rest ${reasons.slice(0, 2).join(", or ")}` : "no more fit";
  const request = limits.length ? ` with${limits}` : "";
  fail("exhausted", `Found only ${names.length} of ${count} names${request}: ${cause}.`, { names });
}
