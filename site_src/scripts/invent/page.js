import { showInAddress, stepOf } from "../shared/address.js";
import { constraintOptions, showAsManyAsFound } from "../shared/constraints.js";
import { find, make, pause } from "../shared/dom.js";
import { connect } from "../shared/engine.js";
import { inventFields } from "../shared/fields.js";
import { onSubmit, readForm, writeForm } from "../shared/form.js";
import { freshSeed, ignoredIn, readLink, writeLink } from "../shared/link.js";
import { absolute, pack, textParts } from "../shared/page-data.js";
import { kindCalled, largeSign, nameElement, sign, useSignsFor } from "../shared/sign.js";
import { settle } from "../shared/site.js";
import { task } from "../shared/task.js";
import { startExtras } from "./extras.js";
import { NOWHERE, originOptions, spotOf } from "./origin.js";

/** @typedef {typeof view} View */
/** @typedef {import("../shared/link.js").State<typeof fields>} State */

const COUNT = 12;
const LEAVE_NAMES_ALONE = ["chosen", "ending", "check"];
/** @type {import("../shared/engine-types.js").Engine<typeof import("./worker.js")>} */
const engine = connect();
const fields = inventFields(pack);
const form = find("#options", HTMLFormElement);
const state = readLink(fields, "");
/** The names on the page, with the constraints and the origin that they were made for. */
const shown = {
  names: /** @type {string[]} */ ([]),
  typed: {},
  origin: { ...NOWHERE, kind: "" },
  caption: "",
};
/** By full name. @type {Map<string, string>} */
const givenNames = new Map();
/** @param {string} name */
const styleOf = (name) => ({ invented: true, typed: shown.typed, given: givenNames.get(name) });
const chosenName = () => shown.names[state.chosen] ?? shown.names[0];

const invent = task("#names-status", engine, async () => {
  const asked = { ...state };
  const { caption, ...where } = originOptions(asked);
  const typed = constraintOptions(asked);
  const kind = kindCalled(asked.kind);
  const options = { ...typed, ...where, ...kind?.options, accent: asked.accent, seed: asked.seed };
  async function request() {
    if (!kind?.isPerson) return engine.call("names", pack.url, asked.model, COUNT, options);
    const people = await engine.call("people", pack.url, asked.model, COUNT, options);
    for (const { full, given } of people) givenNames.set(full, given);
    return people.map(({ full }) => full);
  }
  await showAsManyAsFound(form, asked, request, (names) => {
    Object.assign(shown, { names, typed, origin: asked, caption });
    useSignsFor(asked.kind);
    showNames();
  });
});

function showNames() {
  const signs = shown.names.map((name, chosen) => {
    const button = sign("button", name, styleOf(name));
    button.addEventListener("click", () => {
      update({ chosen });
      find(".showcase").scrollIntoView({ block: "nearest" });
    });
    return make("li", {}, button);
  });
  find("#names").replaceChildren(...signs);
  find("#like-note").hidden = !state.like;
  find("#like-note span").replaceChildren(
    ...textParts("like_note", { name: nameElement(state.like) }),
  );
  find("#typed-note").hidden = !document.querySelector("#names .typed");
  showChosen();
}

function showChosen() {
  const name = chosenName();
  find("#stage").replaceChildren(...(name ? [largeSign(name, shown.caption, styleOf(name))] : []));
  document.querySelectorAll("#names button").forEach((button, index) => {
    button.setAttribute("aria-pressed", String(shown.names[index] === name));
  });
  refreshExtras();
}

/**
 * Every change to the view goes through here.
 * @param {Partial<State>} changes
 * @param {string} step as in address.js
 */
async function update(changes, step = stepOf(state, changes)) {
  const sameNames = Object.keys(changes).every((key) => LEAVE_NAMES_ALONE.includes(key));
  if (step) find("#ignored").hidden = true;
  Object.assign(state, sameNames ? {} : { chosen: 0 }, changes);
  showInAddress(fields, state, sameNames ? "" : step);
  refreshExtras();
  if (!sameNames) await invent();
  else if ("chosen" in changes) showChosen();
}

/**
 * A change that did not come from the forms, which have to follow.
 * @param {Partial<State>} changes
 * @param {string} [step]
 */
function change(changes, step) {
  for (const each of document.forms) writeForm(each, { ...state, ...changes });
  return update(changes, step);
}

/**
 * New names, free of the earlier request's letters, and in view.
 * @param {Partial<State>} request
 */
function askAfresh(request) {
  const free = { like: "", startsWith: "", contains: "", endsWith: "" };
  change({ ...free, ...request, seed: freshSeed() });
  find(".showcase").scrollIntoView({ block: "nearest" });
}

function followLink() {
  const linked = readLink(fields, location.hash);
  find("#ignored").hidden = !ignoredIn(fields, location.hash).length;
  return change({ ...linked, seed: linked.seed || freshSeed() }, "");
}

const link = () => absolute(writeLink(fields, state));
const spot = () => spotOf(state);
const view = { fields, state, shown, styleOf, chosenName, spot, link, change, askAfresh };
let refreshExtras = () => {};

for (const each of document.forms) {
  onSubmit(each, () => each === form && update({ seed: freshSeed() }));
  each.addEventListener("input", ({ target }) => {
    const picksRegion = /** @type {Element} */ (target).matches("[name=region], [name=blend]");
    update({
      ...readForm(fields, each),
      ...(picksRegion && { latitude: undefined, longitude: undefined }),
    });
  });
}
form.addEventListener("reset", (event) => {
  event.preventDefault();
  const { seed, kind, ending, check } = state;
  change({ ...readLink(fields, ""), seed, kind, ending, check });
});
find("#like-note button").addEventListener("click", () => change({ like: "" }));
addEventListener("hashchange", followLink);

await followLink();
await pause();
refreshExtras = startExtras(view);
refreshExtras();
await pause();
settle();
