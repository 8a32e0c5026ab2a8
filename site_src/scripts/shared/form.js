// Keeping a form and a view's state in step.

import { readLink } from "./link.js";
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
  const given = controlsOf(form).map(({ name, type, value }) => [
    name,
    type === "number" && value ? `${+value}` : value, // a browser takes "1e1" and "5.0" too
  ]);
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

/** @param {string} name @returns {HTMLInputElement | null} */
export const controlCalled = (name) =>
  document.querySelector(`.field [name="${CSS.escape(name)}"]`);

/** What the page calls an option; "" if it has no field for it. @param {string} name */
export function labelOf(name) {
  const field = controlCalled(name)?.closest(".field");
  return (field?.querySelector("label") ?? field?.querySelector("span"))?.textContent ?? "";
}

/**
 * `readForm` takes a number that it cannot use for none, which must not pass in silence.
 * @param {HTMLFormElement} form
 * @returns {import("./engine-types.js").Failure | undefined}
 */
export function badNumberIn(form) {
  const bad = controlsOf(form).find(({ type, validity }) => type === "number" && !validity.valid);
  return (
    bad && { code: "number", message: "", option: bad.name, least: bad.min, most: number(+bad.max) }
  );
}
