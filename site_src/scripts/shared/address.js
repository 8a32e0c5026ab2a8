// A view's state lives in its address. So a reload keeps it, Back undoes a step, and the links to a
// view lead to what the visitor last had there.

import { writeLink } from "./link.js";
import { pack } from "./page-data.js";
import { inTab, onChangeElsewhere } from "./storage.js";

const REST = 150; // milliseconds between two changes of address: Safari refuses a flood of them

/** @type {string | undefined} */
let pending;
let isResting = true; // at first too, so as not to cut short a page that is being sent on
let lastStep = "";

function writePending() {
  if (pending !== undefined) history.replaceState(null, "", pending);
  pending = undefined;
}

function rest() {
  isResting = pending !== undefined;
  writePending();
  if (isResting) setTimeout(rest, REST);
}

function refreshLinks() {
  for (const link of document.querySelectorAll("a")) {
    if (link.dataset.state) link.hash = inTab.recall(`address:${link.dataset.state}`) ?? "";
  }
}

function remember(hash = location.hash) {
  inTab.store(`address:${document.body.dataset.state}`, hash);
  refreshLinks();
}

/**
 * @template {import("./form.js").AnyFields} Fields
 * @param {Fields} fields
 * @param {import("./link.js").State<Fields>} state
 * @param {string} step if given, Back undoes this change, with any just before it of the same step
 */
export function showInAddress(fields, state, step = "") {
  const hash = writeLink(fields, state).replace(/^#$/, "");
  const address = location.pathname + pack.query + hash;
  remember(hash);
  if (step && step !== lastStep) {
    lastStep = step;
    writePending();
    if (hash !== location.hash) history.pushState(null, "", address);
  } else {
    pending = address;
    if (!isResting) rest();
  }
}

/**
 * Typing in one field is one step, and each new seed is another.
 * @param {Record<string, unknown>} state
 * @param {Record<string, unknown>} changes
 */
export function stepOf(state, changes) {
  const changed = Object.keys(changes).filter((key) => changes[key] !== state[key]);
  return changed.includes("seed") ? `seed ${changes.seed}` : changed.join();
}

// Unlike "hashchange", this comes at once: in between, a pending address would overwrite the step
// that Back has just led to.
addEventListener("popstate", () => {
  [pending, lastStep] = [undefined, ""];
});
addEventListener("hashchange", () => remember());
addEventListener("click", writePending, { capture: true }); // it may be on a link
onChangeElsewhere(refreshLinks);
setTimeout(rest, REST);
remember();
