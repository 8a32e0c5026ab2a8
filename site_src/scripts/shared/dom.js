// Finding and making elements. Strings only ever become text, so no name can become markup.

const FRAME = 20; // milliseconds. An animation frame would never come in a hidden tab.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * The element that a selector must match.
 * @template {Element} [Found=HTMLElement]
 * @param {string} selector
 * @param {new () => Found} [_type] what it is, for the type checker
 * @param {ParentNode} within
 * @returns {Found}
 */
export function find(selector, _type, within = document) {
  const element = within.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {Found} */ (element);
}

/** Lets the browser lay out and paint what is there, so that the work to come is a task of its own. */
export const pause = () => new Promise((resolve) => setTimeout(resolve, FRAME));

/**
 * Keys that start with "--" become CSS variables, as the page's policy forbids style attributes.
 * @template {HTMLElement | SVGElement} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function fill(element, attributes, children = []) {
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    if (key.startsWith("--")) element.style.setProperty(key, String(value));
    else element.setAttribute(key, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export const make = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);
