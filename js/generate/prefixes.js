// Names share their beginnings, so the model's state after each common prefix is kept in a tree and
// reused across names and calls. The tree saves time and nothing else: what it drops is computed
// again, to the same bits.

import { softmax, zeros } from "../core/arithmetic.js";
import { ANYWHERE, MARK } from "../model/model.js";

/** @import { Model, Place, State, Step } from "../model/model.js" */
/** @import { Guide, Track } from "../proofread/guide.js" */

const MOST_NUMBERS = 6e6; // 48 MB

/** The beginning of a name, as the model has read it for one place. */
export class Prefix {
  text = "";
  length = 0;
  /** @type {Record<number, Prefix>} by letter */ longer = {};
  /** @type {Prefix | undefined} */ plain;
  /** @type {number[] | undefined} */ ownChances;
  /** @type {number[] | undefined} what sampler.js draws from, and the style that it is for */
  chances;
  /** @type {import("./sampler.js").Style | undefined} */ style;
  /** @type {Track | undefined} where a guide has it, and which guide */ track;
  /** @type {Guide | undefined} */ guide;

  /**
   * @param {Forest} forest
   * @param {Step} step
   * @param {State} state
   * @param {Prefix} [parent]
   */
  constructor(forest, step, state, parent, letter = MARK, kept = true) {
    this.forest = forest;
    this.step = step;
    this.parent = parent;
    this.letter = letter;
    this.kept = kept;
    if (parent) {
      this.text = parent.text + forest.model.alphabet[letter];
      this.length = parent.length + 1;
    }
    this.state = state;
    if (kept) forest.room--;
  }

  /**
   * This prefix and one more letter.
   * @param {number} letter
   * @param {boolean} keep whether it is likely to be wanted again
   * @returns {Prefix}
   */
  plus(letter, keep = true) {
    if (this.longer[letter]) return this.longer[letter];
    const kept = keep && this.kept && this.forest.room > 0;
    const child = new Prefix(
      this.forest,
      this.step,
      this.step(this.state, letter),
      this,
      letter,
      kept,
    );
    if (kept) this.longer[letter] = child;
    return child;
  }

  /** The model's own chances for the next letter. */
  own() {
    if (!this.ownChances) {
      this.ownChances = zeros(this.state.logits.length);
      softmax(this.ownChances, this.state.logits);
    }
    return this.ownChances;
  }

  /**
   * The model's own chances at the start and after each letter.
   * @returns {number[][]}
   */
  history() {
    const history = this.parent?.history() ?? [];
    history.push(this.own());
    return history;
  }

  /**
   * The same letters as read for "anywhere", which an accent is measured against.
   * @returns {Prefix}
   */
  anywhere() {
    this.plain ??=
      this.parent?.anywhere().plus(this.letter, this.kept) ?? this.forest.root(ANYWHERE);
    return this.plain;
  }
}

/** A tree of prefixes for each place that was asked for lately. */
export class Forest {
  /** @type {Map<string, Prefix>} */
  roots = new Map();
  room = 0;

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
  }

  /**
   * @param {number[]} letters
   * @param {Place} place
   */
  read(letters, place) {
    return letters.reduce((prefix, letter) => prefix.plus(letter), this.root(place));
  }

  /**
   * The empty prefix.
   * @param {Place} place
   */
  root(place) {
    if (this.room <= 0) {
      const { alphabet, cost } = this.model;
      this.roots.clear();
      this.room = MOST_NUMBERS / (50 + 3 * alphabet.length + cost / 300); // a prefix's rough size
    }
    const key = `${place.regions} ${place.at}`;
    let root = this.roots.get(key);
    if (!root) {
      const step = this.model.reader(place);
      root = new Prefix(this, step, step(undefined, MARK));
      this.roots.set(key, root);
      this.room -= this.model.alphabet.length; // the reader's own tables
    }
    return root;
  }
}

/**
 * The chance of this whole name; by default, the model's own.
 * @param {Prefix} name
 * @param {(prefix: Prefix) => number[]} chancesOf
 */
export function likelihood(name, chancesOf = (prefix) => prefix.own()) {
  let chance = chancesOf(name)[MARK];
  for (let prefix = name; prefix.parent; prefix = prefix.parent) {
    chance *= chancesOf(prefix.parent)[prefix.letter];
  }
  return chance;
}
