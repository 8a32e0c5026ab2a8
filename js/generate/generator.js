// The object that `load` and `learn` return: it invents names, and reports what the model thinks.

import { inAscii } from "../core/fold.js";
import { log, sum } from "../core/math.js";
import { checkOption, checkOptions, oneOf, TEXT, whole } from "../core/rules.js";
import { MARK } from "../model/model.js";
import { readShape, relativeShapes } from "./constraints.js";
import { createInventor } from "./invent.js";
import { createLocator } from "./locate.js";
import { NAME_OPTIONS, PERSON_OPTIONS, VOICE, WHERE } from "./options.js";
import { inventPeople } from "./people.js";
import { createPlaces } from "./places.js";
import { Forest } from "./prefixes.js";
import { chancesAfter, styleOf } from "./sampler.js";
import { createSpeller } from "./spelling.js";
import { writtenOut } from "./typed.js";

/** @import { Checks } from "../checks/checks.js" */
/** @import { Model, Place } from "../model/model.js" */
/** @import { NameOptions, PersonOptions, Voice, Where } from "./options.js" */
/** @import { Custom, Person } from "./people.js" */
/** @import { Proofreading, Verdict } from "../proofread/proofreader.js" */

/**
 * The part of a manifest that generating needs.
 * @typedef {object} About
 * @property {string | null} language
 * @property {number[]} lengths of the shortest and the longest real name
 * @property {{ temperature: number, accent: number, floor: number, min_surprise: number }} sampling
 * @property {Proofreading | null} [proofreading]
 * @property {Proofreading | null} [writing] a writer's, in place of the pack's and the regions'
 * @property {{ name: string, code: string | null, names: number, kind?: string | null,
 *   aliases?: string[], lengths?: number[] | null, borrows?: number[] | null,
 *   landmarks?: number[], proofreading?: Proofreading | null }[]} regions the parts of the list: regions, kinds, or each kind in each
 * @property {Record<string, string>} [elsewhere] by a folded name that is no region here, its pack
 * @property {Custom | null} [person]
 * @property {number[] | null} bounds south, west, north, east
 */

/** @typedef {{ letter: string, probability: number }} LetterChance the letter "" ends the name */

/**
 * @typedef {object} NameGenerator
 * @property {string[]} kinds such as `place`, `female`, `male` and `family`
 * @property {string[]} regions
 * @property {(options?: NameOptions) => string} name
 * @property {(count: number, options?: NameOptions) => string[]} names all distinct
 * @property {(options?: PersonOptions) => Person} person
 * @property {(count: number, options?: PersonOptions) => Person[]} people of distinct full names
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
  const { alphabet } = model;
  const forest = new Forest(model);
  const spell = createSpeller(forest, about.language, checks.taught);
  const { invent, homes } = createInventor(forest, checks, about);
  const { parts, regions, placeFor, ...places } = createPlaces(about, homes?.regionUnder);
  const kinds = places.kinds.filter((kind) => !about.person?.real?.includes(kind));

  /**
   * The chance of each letter and of the end mark.
   * @param {number[]} letters
   * @param {Place} place
   */
  const chancesOf = (letters, place) =>
    forest
      .read(letters, place)
      .history()
      .map((chances, i) => chances[letters[i] ?? MARK] || Number.MIN_VALUE); // a loss stays finite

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

  // Without proofreading, a pack may be older than the estimate, and `like` must give what it gave.
  const homeChances = createLocator(forest, spell, parts, !about.proofreading);

  /** @type {NameGenerator["locate"]} */
  function locate(name) {
    const chanceOf = homeChances(name);
    return likeliestFirst(regions.map((region) => ({ region, probability: chanceOf(region) })));
  }

  /** @type {NameGenerator["next"]} */
  function next(text = "", options = {}) {
    checkOptions(options, VOICE);
    const place = placeFor(options);
    const prefix = forest.read(spell(text, "prefix").letters, place);
    const isStyled = Number.isFinite(options.temperature ?? options.accent);
    const style = styleOf(options.temperature ?? 1, options.accent ?? 0, about.sampling.floor);
    const chances = isStyled ? chancesAfter(prefix, style) : prefix.own();
    return likeliestFirst(alphabet.map((letter, id) => ({ letter, probability: chances[id] })));
  }

  /**
   * @param {number} count
   * @param {NameOptions} options
   * @param {(name: string) => string} [inflect] changes each name, before it is checked
   */
  function draw(count, options, inflect = (name) => name) {
    let place = placeFor(options);
    if (options.kind && !options.allowReal) checkOption("kind", options.kind, oneOf(kinds));
    const anywhere = placeFor({ kind: options.kind });
    const shape = readShape(options, spell, parts[place.regions[0]?.[0]]?.lengths ?? about.lengths);
    let shapes = [{ shape, weight: 1 }];
    if (options.like) {
      const like = spell(options.like.trim(), "like");
      if (!place.at && !place.regions.length) {
        const own = homes && parts.find((_, part) => checks.taught[part]?.includes(like.text));
        place = placeFor({ region: (own ?? locate(like.text)[0])?.region });
      }
      const lexicon = homes?.lexiconAt(place.regions[0]?.[0] ?? -1);
      shapes = relativeShapes(shape, like, chancesOf(like.letters, anywhere), lexicon);
    }
    /** @param {string} name */
    const written = (name) => (options.ascii ? inAscii(inflect(name)) : inflect(name));
    return invent(count, { options, place, anywhere, shapes, written });
  }

  /** @type {NameGenerator["names"]} */
  function names(count, options = {}) {
    checkOption("count", count, whole(0, MOST_NAMES));
    checkOptions(options, NAME_OPTIONS);
    return draw(count, options);
  }

  /** @type {NameGenerator["people"]} */
  function people(count, options = {}) {
    checkOption("count", count, whole(0, MOST_NAMES));
    checkOptions(options, PERSON_OPTIONS);
    return inventPeople(count, options, about.person, draw);
  }

  /** @type {NameGenerator["proofread"]} */
  function proofread(name, options = {}) {
    checkOptions(options, WHERE);
    const { text, letters } = spell(name, "name");
    const place = placeFor(options);
    if (!homes) return { chance: 1, slip: null, risk: 0, signs: {} };
    const [heaviest] = [...place.regions].sort((a, b) => b[1] - a[1]);
    const home = heaviest?.[0] ?? (place.at ? homes.regionUnder(place.at) : -1);
    if (!heaviest && home >= 0) place.regions = [[home, 1]];
    const chances = forest.read(letters, homes.stressed(place, home)).history();
    return homes.proofreadersAt(home)[0].judge(text, chances, []);
  }

  return {
    kinds: [...kinds],
    regions: [...regions],
    name: (options) => names(1, options)[0],
    names,
    person: (options) => people(1, options)[0],
    people,
    next,
    score,
    locate,
    proofread,
    isKnown(name) {
      checkOption("name", name, TEXT);
      return [name, writtenOut(name.slice(0, 999), alphabet, checks.taught)].some(checks.isKnown);
    },
  };
}

/**
 * @template {{ probability: number }} T
 * @param {T[]} list
 */
const likeliestFirst = (list) => list.sort((a, b) => b.probability - a.probability);
