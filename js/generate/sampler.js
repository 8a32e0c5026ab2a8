// From the model's logits to the chances that a letter is drawn with.

import { softmax, zeros } from "../core/arithmetic.js";

/** @import { Guide, Track } from "../proofread/guide.js" */
/** @import { Prefix } from "./prefixes.js" */

/**
 * @typedef {object} Style
 * @property {number} temperature
 * @property {number} accent zero where the place is "anywhere"
 * @property {number} floor a letter this much less likely than the favourite is never drawn
 * @property {Guide} [guide] leaves only some letters open
 * @property {string} key the same for the same numbers
 */

/** @type {(temperature: number, accent: number, floor: number, guide?: Guide) => Style} */
export function styleOf(temperature, accent, floor, guide) {
  return { temperature, accent, floor, guide, key: `${temperature} ${accent}` };
}

/**
 * The accent moves a letter away from what it would be anywhere. The formula is usually written
 * in log chances, but logits differ from those by a constant, which softmax takes out again.
 * @param {number} here
 * @param {number} anywhere
 * @param {Style} style
 */
function withAccent(here, anywhere, { accent, temperature }) {
  return (here + accent * (here - anywhere)) / temperature;
}

/**
 * @param {Prefix} prefix
 * @param {Style} style
 */
export function chancesAfter(prefix, style) {
  const { style: last, chances: kept } = prefix;
  if (kept && last?.key === style.key && last.guide === style.guide) return kept;
  const own = prefix.own();
  const here = prefix.state.logits;
  const anywhere = style.accent ? prefix.anywhere().state.logits : here;

  const open = style.guide ? trackOf(prefix, style.guide).open : [...own.keys()];
  let favourite = 0;
  for (const i of open) if (own[i] > favourite) favourite = own[i];
  const likely = open.filter((i) => own[i] >= style.floor * favourite);
  const scores = zeros(likely.length);
  for (let k = 0; k < likely.length; k++)
    scores[k] = withAccent(here[likely[k]], anywhere[likely[k]], style);
  softmax(scores, scores);
  const chances = zeros(own.length);
  for (let k = 0; k < likely.length; k++) chances[likely[k]] = scores[k];

  prefix.style = style;
  prefix.chances = chances;
  return chances;
}

/**
 * @param {Prefix} prefix
 * @param {Guide} guide
 * @returns {Track}
 */
function trackOf(prefix, guide) {
  if (!prefix.track || prefix.guide !== guide) {
    prefix.track = guide(prefix.parent && trackOf(prefix.parent, guide), prefix.letter);
    prefix.guide = guide;
  }
  return prefix.track;
}
