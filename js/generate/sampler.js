// From the model's logits to the chances that a letter is drawn with.

import { softmax, zeros } from "../core/arithmetic.js";

/** @import { Prefix } from "./prefixes.js" */

/**
 * @typedef {object} Style
 * @property {number} temperature
 * @property {number} accent zero where the place is "anywhere"
 * @property {number} floor a letter this much less likely than the favourite is never drawn
 */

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
  if (prefix.chances && prefix.style === style) return prefix.chances;
  const own = prefix.own();
  const here = prefix.state.logits;
  const anywhere = style.accent ? prefix.anywhere().state.logits : here;
  const chances = zeros(own.length);

  let favourite = 0;
  for (let i = 0; i < own.length; i++) if (own[i] > favourite) favourite = own[i];
  for (let i = 0; i < own.length; i++) {
    const isDropped = own[i] < style.floor * favourite;
    chances[i] = isDropped ? -Infinity : withAccent(here[i], anywhere[i], style);
  }
  softmax(chances, chances);

  prefix.style = style;
  prefix.chances = chances;
  return chances;
}
