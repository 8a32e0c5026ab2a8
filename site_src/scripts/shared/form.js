// Keeping a form, a view's state and the page's address in step.

import { readLink, writeLink } from "./link.js";
import { number } from "./page-data.js";

/** @typedef {Record<string, import("./link.js").Field<unknown>>} AnyFields */

/** @param {HTMLFormElement} form */
const controlsOf = (form) =>
  /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]")]);

/**
 * The fields that a form has controls for, read by the same rules as a link.
 * @template {AnyFields} Fields
 * @param {Fields} fields
 * @param {HTMLFormElement} form
 * @returns {Partial<import("./link.js").State<Fields>>}
 */
export function readForm(fields, form) {
  const given = controlsOf(form).map(({ name, value }) => [name, value]);
  const state = readLink(fields, String(new URLSearchParams(given)));
  showSliderValues(form);
  return /** @type {typeof state} */ (
    Object.fromEntries(given.map(([name]) => [name, state[name]]))
  );
}

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, unknown>} state
 */
export function writeForm(form, state) {
  for (const control of controlsOf(form)) control.value = String(state[control.name] ?? "");
  showSliderValues(form);
}

/** @param {HTMLFormElement} form */
function showSliderValues(form) {
  for (const slider of form.querySelectorAll(".slider")) {
    const [label, input] = [slider.querySelector("b"), slider.querySelector("input")];
    if (label && input) label.textContent = number(+input.value, +input.step < 1 ? 2 : 0);
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {() => void} submit
 */
export function onSubmit(form, submit) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
}

let pendingAddress = 0;

/**
 * Put the state in the address bar, once it has settled: Safari refuses a flood of changes.
 * @template {AnyFields} Fields
 * @param {Fields} fields
 * @param {import("./link.js").State<Fields>} state
 */
export function showInAddress(fields, state) {
  const address = location.pathname + writeLink(fields, state).replace(/^#$/, "");
  clearTimeout(pendingAddress);
  pendingAddress = window.setTimeout(() => history.replaceState(null, "", address), 150);
}

addEventListener("hashchange", () => clearTimeout(pendingAddress));
