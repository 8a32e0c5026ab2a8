import { startAtlas } from "../invent/atlas.js";
import { startFavourites } from "../invent/favourites.js";
import { savePicture } from "../invent/picture.js";
import { constraintOptions, showAsManyAsFound } from "../shared/constraints.js";
import { find, make } from "../shared/dom.js";
import { connect } from "../shared/engine.js";
import { inventFields } from "../shared/fields.js";
import { onSubmit, readForm, showInAddress, writeForm } from "../shared/form.js";
import { copy, share } from "../shared/handover.js";
import { freshSeed, readLink, writeLink } from "../shared/link.js";
import { absolute, number, pack, t, textParts } from "../shared/page.js";
import { largeSign, nameElement, sign } from "../shared/sign.js";
import { settle } from "../shared/site.js";
import { task } from "../shared/task.js";

/** @typedef {import("../shared/link.js").State<ReturnType<typeof inventFields>>} State */

const COUNT = 12;
/** @type {import("../shared/engine.js").Engine<typeof import("../workers/invent.js")>} */
const engine = connect("invent");
const fields = inventFields(pack);
const form = find("#options", HTMLFormElement);
const state = readLink(fields, "");
/** The names on the page, with the options and the caption that they were made for. */
let shown = { names: /** @type {string[]} */ ([]), typed: {}, caption: "" };
/** @type {ReturnType<typeof startAtlas> | undefined} */
let atlas;

function placeOptions() {
  const { region, blend, share, latitude, longitude } = state;
  if (pack.bounds && latitude !== undefined && longitude !== undefined) {
    return {
      at: /** @type {[number, number]} */ ([latitude, longitude]),
      caption: spotCaption(latitude, longitude),
    };
  }
  if (!region || !blend || region === blend)
    return { region: region || blend || undefined, caption: region || blend };
  return { region: { [region]: 100 - share, [blend]: share }, caption: `${region} + ${blend}` };
}

/** @param {number} latitude @param {number} longitude */
function spotCaption(latitude, longitude) {
  const degrees = (/** @type {number} */ value) => number(Math.abs(value), 1);
  return `${degrees(latitude)}° ${latitude < 0 ? "S" : "N"} · ${degrees(longitude)}° ${longitude < 0 ? "W" : t("east")}`;
}

const invent = task("#names-status", engine, async () => {
  const { caption, ...place } = placeOptions();
  const typed = constraintOptions(state);
  const options = { ...typed, ...place, accent: state.accent, seed: state.seed };
  await showAsManyAsFound(engine.call("names", pack.url, state.model, COUNT, options), (names) => {
    shown = { names, typed, caption };
    showNames();
    atlas ??= startAtlas(state, { update, change });
    atlas.showNames(names);
  });
  settle();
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

const chosenName = () => shown.names[state.chosen] ?? shown.names[0];

function showChosen() {
  const name = chosenName();
  const style = { invented: true, typed: shown.typed };
  find("#stage").replaceChildren(
    name ? largeSign(name, [shown.caption], style) : make("div", { class: "sign" }),
  );
  for (const button of find("#actions").querySelectorAll("button")) button.disabled = !name;
  document.querySelectorAll("#names button").forEach((button, index) => {
    button.setAttribute("aria-pressed", String(shown.names[index] === name));
  });
  showKept();
}

const showKept = () =>
  find("#keep").setAttribute("aria-pressed", String(favourites.has(chosenName())));

/** Every change to the view goes through here. @param {Partial<State>} changes */
function update(changes) {
  const sameNames = Object.keys(changes).every((key) =>
    ["chosen", "ending", "check"].includes(key),
  );
  Object.assign(state, sameNames ? {} : { chosen: 0 }, changes);
  showInAddress(fields, state);
  atlas?.refresh();
  if (!sameNames) invent();
  else if ("chosen" in changes) showChosen();
}

/** A change that did not come from the form, which has to follow. @param {Partial<State>} changes */
function change(changes) {
  update(changes);
  writeForm(form, state);
}

/** @param {string} like */
function moreLike(like) {
  change({ like, startsWith: "", contains: "", endsWith: "", seed: freshSeed() });
  find(".showcase").scrollIntoView({ block: "nearest" });
}

function followLink() {
  const linked = readLink(fields, location.hash);
  change({ ...linked, seed: linked.seed || freshSeed() });
}

const favourites = startFavourites({ moreLike, onChange: showKept });
const NO_SPOT = { latitude: undefined, longitude: undefined };

form.addEventListener("input", ({ target }) => {
  const picksRegion = /** @type {Element} */ (target).matches("[name=region], [name=blend]");
  update({ ...readForm(fields, form), ...(picksRegion && NO_SPOT) });
});
form.addEventListener("reset", (event) => {
  event.preventDefault();
  const { seed, ending, check } = state;
  change({ ...readLink(fields, ""), seed, ending, check });
});
onSubmit(form, () => update({ seed: freshSeed() }));
find("#keep").addEventListener("click", () => favourites.toggle(chosenName(), shown.caption));
find("#more").addEventListener("click", () => moreLike(chosenName()));
find("#like-note button").addEventListener("click", () => change({ like: "" }));
find("#copy").addEventListener("click", () => copy(chosenName()));
find("#picture").addEventListener("click", () => savePicture(find("#stage .sign")));
find("#link").addEventListener("click", () => share(absolute(writeLink(fields, state))));
addEventListener("hashchange", followLink);

followLink();
