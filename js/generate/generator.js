// The object that `load` and `learn` return: it invents names, and reports what the model thinks.

import { softmax, zeros } from "../core/arithmetic.js";
import { log, sum } from "../core/math.js";
import { checkOption, checkOptions, TEXT, whole } from "../core/rules.js";
import { MARK } from "../model/model.js";
import { readShape, relativeShapes } from "./constraints.js";
import { createInventor } from "./invent.js";
import { NAME_OPTIONS, VOICE, WHERE } from "./options.js";
import { createPlaces } from "./places.js";
import { Forest } from "./prefixes.js";
import { chancesAfter, styleOf } from "./sampler.js";
import { createSpeller } from "./spelling.js";
import { writtenOut } from "./typed.js";

/** @import { Checks } from "../checks/checks.js" */
/** @import { Model, Place, State } from "../model/model.js" */
/** @import { NameOptions, Voice, Where } from "./options.js" */
/** @import { Proofreading, Verdict } from "../proofread/proofreader.js" */

/**
 * The part of a manifest that generating needs.
 * @typedef {object} About
 * @property {string | null} language
 * @property {number[]} lengths of the shortest and the longest real name
 * @property {{ temperature: number, accent: number, floor: number, min_surprise: number }} sampling
 * @property {Proofreading | null} [proofreading]
 * @property {{ name: string, code: string | null, names: number, borrows?: number[] | null,
 *   landmarks?: number[] }[]} regions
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
 * @property {(name: string, options?: Where) => Verdict} proofread what the proofreader thinks
 * @property {(name: string) => boolean} isKnown whether it is on the pack's lists of real names
 */

const MOST_NAMES = 1_000_000;

/**
 * @param {Model} model
 * @param {Checks} checks
 * @param {About} about
 * @returns {NameGenerator}
 */
export function createGenerator(model, checks, about) {
  const { alphabet, regions } = model;
  const forest = new Forest(model);
  const spell = createSpeller(forest, about.language, checks.taught);
  const placeFor = createPlaces(regions, about);
  const { invent, homes } = createInventor(forest, checks, about);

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
    const accent = place.at || place.regions.length ? (options.accent ?? 0) : 0;
    const style = styleOf(options.temperature ?? 1, accent, about.sampling.floor);
    const chances = isStyled ? chancesAfter(prefix, style) : prefix.own();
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
    return invent(count, plan(options), options);
  }

  /** @type {NameGenerator["proofread"]} */
  function proofread(name, options = {}) {
    checkOptions(options, WHERE);
    const { text, letters } = spell(name, "name");
    const place = placeFor(options);
    if (!homes) return { chance: 1, slip: null, risk: 0, signs: {} };
    const [heaviest] = [...place.regions].sort((a, b) => b[1] - a[1]);
    const home = heaviest?.[0] ?? (place.at ? homes.regionUnder(place.at) : -1);
    if (!place.regions.length && home >= 0) place.regions = [[home, 1]];
    const read = letters.reduce((before, letter) => before.plus(letter), forest.root(place));
    return homes.proofreadersAt(home)[0].judge(text, read.history(), []);
  }

  return {
    regions: [...regions],
    name: (options) => names(1, options)[0],
    names,
    next,
    score,
    locate,
    proofread,
    isKnown(name) {
      checkOption("name", name, TEXT);
      return checks.isKnown(name) || checks.isKnown(writtenOut(name.slice(0, 999), alphabet, checks.taught));
    },
  };
}

/**
 * @template {{ probability: number }} T
 * @param {T[]} list
 */
const likeliestFirst = (list) => list.sort((a, b) => b.probability - a.probability);
