import { constraintOptions, showAsManyAsFound } from "../shared/constraints.js";
import { find, make } from "../shared/dom.js";
import { connect } from "../shared/engine.js";
import { inventFields } from "../shared/fields.js";
import { onSubmit, readForm, showInAddress, writeForm } from "../shared/form.js";
import { freshSeed, readLink, writeLink } from "../shared/link.js";
import { absolute, number, pack, t, textParts } from "../shared/page-data.js";
import { largeSign, nameElement, sign } from "../shared/sign.js";
import { settle } from "../shared/site.js";
import { task } from "../shared/task.js";

/** @typedef {typeof view} View */
/** @typedef {import("../shared/link.js").State<typeof fields>} State */

const COUNT = 12;
const LEAVE_NAMES_ALONE = ["chosen", "ending", "check"];
/** @type {import("../shared/engine.js").Engine<typeof import("./worker.js")>} */
const engine = connect();
const fields = inventFields(pack);
const form = find("#options", HTMLFormElement);
const state = readLink(fields, "");
/** The names on the page, with the constraints and the place that they were made for. */
const shown = { names: /** @type {string[]} */ ([]), typed: {}, caption: "" };
const chosenName = () => shown.names[state.chosen] ?? shown.names[0];

/** @returns {import("../shared/projection.js").Point | undefined} */
function spot() {
  const { latitude, longitude } = state;
  return pack.bounds && latitude !== undefined && longitude !== undefined
    ? [latitude, longitude]
    : undefined;
}

/** @param {import("../shared/projection.js").Point} point */
function inDegrees([latitude, longitude]) {
  const degrees = (/** @type {number} */ value) => `${number(Math.abs(value), 1)}°`;
  const [up, across] = [latitude < 0 ? "S" : "N", longitude < 0 ? "W" : t("east")];
  return `${degrees(latitude)} ${up} · ${degrees(longitude)} ${across}`;
}

function placeOptions() {
  const { region, blend, share } = state;
  const at = spot();
  if (at) return { at, caption: inDegrees(at) };
  if (!region || !blend || region === blend)
    return { region: region || blend || undefined, caption: region || blend };
  return { region: { [region]: 100 - share, [blend]: share }, caption: `${region} + ${blend}` };
}

const invent = task("#names-status", engine, async () => {
  const { caption, ...place } = placeOptions();
  const typed = constraintOptions(state);
  const options = { ...typed, ...place, accent: state.accent, seed: state.seed };
  await showAsManyAsFound(engine.call("names", pack.url, state.model, COUNT, options), (names) => {
    Object.assign(shown, { names, typed, caption });
    showNames();
  });
});

function showNames() {
  const signs = shown.names.map((name, chosen) => {
    const button = sign("button", name, { invented: true, typed: shown.typed });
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
  const style = { invented: true, typed: shown.typed };
  find("#stage").replaceChildren(
    name ? largeSign(name, shown.caption, style) : make("div", { class: "sign" }),
  );
  document.querySelectorAll("#names button").forEach((button, index) => {
    button.setAttribute("aria-pressed", String(shown.names[index] === name));
  });
  refreshExtras();
}

/** Every change to the view goes through here. @param {Partial<State>} changes */
async function update(changes) {
  const sameNames = Object.keys(changes).every((key) => LEAVE_NAMES_ALONE.includes(key));
  Object.assign(state, sameNames ? {} : { chosen: 0 }, changes);
  showInAddress(fields, state);
  refreshExtras();
  if (!sameNames) await invent();
  else if ("chosen" in changes) showChosen();
}

/**
 * A change that did not come from the forms, which have to follow.
 * @param {Partial<State>} changes
 */
function change(changes) {
  for (const each of document.forms) writeForm(each, { ...state, ...changes });
  return update(changes);
}

function followLink() {
  const linked = readLink(fields, location.hash);
  return change({ ...linked, seed: linked.seed || freshSeed() });
}

const link = () => absolute(writeLink(fields, state));
const view = { state, shown, chosenName, spot, link, change };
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
  const { seed, ending, check } = state;
  change({ ...readLink(fields, ""), seed, ending, check });
});
find("#like-note button").addEventListener("click", () => change({ like: "" }));
addEventListener("hashchange", followLink);

await followLink();
// If this download fails, boot.js says so.
refreshExtras = (await import("./extras.js")).startExtras(view);
refreshExtras();
settle();
