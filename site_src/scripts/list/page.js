import { showInAddress, stepOf } from "../shared/address.js";
import { constraintOptions, showAsManyAsFound } from "../shared/constraints.js";
import { find, make } from "../shared/dom.js";
import { connect } from "../shared/engine.js";
import { offerExports } from "../shared/export-buttons.js";
import { toAzgaar } from "../shared/exports.js";
import { constraintFields } from "../shared/fields.js";
import { onSubmit, readForm, writeForm } from "../shared/form.js";
import { showSettingsInUse } from "../shared/in-use.js";
import { freshSeed, readLink, text, whole, writeLink } from "../shared/link.js";
import { learnerUrl, number, t } from "../shared/page-data.js";
import { download } from "../shared/sharing.js";
import { sign } from "../shared/sign.js";
import { settle } from "../shared/site.js";
import { task } from "../shared/task.js";
import { inBatches } from "./batches.js";
import { STARS } from "./example.js";
import { keptList, keptOptions } from "./kept.js";
import { pasteBox } from "./paste-box.js";
import { canLearnFrom, showUnderstood } from "./understood.js";

const LONGEST_PASTE = 10_000_000;
const MOST_SHOWN = 120;
/** @type {import("../shared/engine-types.js").Engine<typeof import("./worker.js")>} */
const engine = connect();
const form = find("#options", HTMLFormElement);
const fields = {
  seed: text(),
  column: whole(0, 9999, undefined),
  count: whole(1, +find("[name=count]", HTMLInputElement).max, 50),
  ...constraintFields(),
};
const state = readLink(fields, "");
let made = { title: "", names: /** @type {string[]} */ ([]) };
/** Whether the list has just come all at once, so that its names are the next thing to look at. */
let hasArrived = false;

/** @param {string[]} names */
function showNames(names, title = "", typed = {}) {
  made = { title, names };
  const signs = names
    .slice(0, MOST_SHOWN)
    .map((name) => sign("div", name, { invented: true, typed, language: "" }));
  find("#names").replaceChildren(...signs.map((each) => make("li", {}, each)));
  find("#exports").hidden = !names.length;
  find("#typed-note").hidden = !document.querySelector("#names .typed");
  const counts = { shown: signs.length, count: number(names.length) };
  const waiting = box.read().trim() ? "" : t("waiting");
  find("#how-many").textContent = names.length > MOST_SHOWN ? t("more", counts) : waiting;
  if (hasArrived) (signs[0] ?? find("#understood")).scrollIntoView({ block: "nearest" });
  hasArrived = false;
}

const invent = task("#list-status", engine, async (isOutdated) => {
  const [pasted, asked] = [box.read(), { ...state }];
  if (pasted.length > LONGEST_PASTE) {
    showNames([]);
    throw { code: "paste", most: number(LONGEST_PASTE) };
  }
  const summary = await engine.call("summarise", pasted, asked.column);
  showUnderstood(summary);
  const typed = constraintOptions(asked);
  const show = (/** @type {string[]} */ names) => showNames(names, summary.title, typed);
  /** @param {string[]} names */
  function showSoFar(names) {
    show(names);
    const counts = { made: number(names.length), count: number(asked.count) };
    find("#how-many").textContent = t("so_far", counts);
    return !isOutdated();
  }
  /** @type {Parameters<typeof inBatches>[0]} */
  const batch = (count, options) => engine.call("invent", learnerUrl, count, options);
  const request = async () =>
    canLearnFrom(summary.count)
      ? inBatches(batch, asked.count, { ...typed, seed: asked.seed }, showSoFar)
      : [];
  await showAsManyAsFound(form, asked, request, show);
});

/** @param {Partial<typeof state>} changes @param {string} step as in address.js */
function update(changes, step = stepOf(state, changes)) {
  Object.assign(state, changes);
  showInAddress(fields, state, step);
  keptOptions.store(writeLink(fields, state));
  showSettingsInUse(fields, state, change);
  return invent();
}

/** @param {Partial<typeof state>} changes @param {string} [step] */
function change(changes, step) {
  writeForm(form, { ...state, ...changes });
  return update(changes, step);
}

function followLink() {
  const linked = readLink(fields, location.hash || keptOptions.recall());
  return change({ ...linked, seed: linked.seed || freshSeed() }, "");
}

const box = pasteBox(keptList.recall(), (allAtOnce) => {
  find("#not-kept").hidden = keptList.store(box.read());
  hasArrived = allAtOnce && !!box.read();
  update({ column: undefined }, "");
});

const columnSelect = find("#column", HTMLSelectElement);
columnSelect.addEventListener("change", () => update({ column: +columnSelect.value }));
form.addEventListener("input", async () => {
  await update(readForm(fields, form));
  document.querySelector("#list-status.failed")?.scrollIntoView({ block: "nearest" });
});
onSubmit(form, () => update({ seed: freshSeed() }));
find("#example").addEventListener("click", () => box.replace(STARS.join("\n")));
find("#clear").addEventListener("click", () => box.replace(""));
offerExports("names", () => made.names.map((name) => ({ name })));
find("[value=azgaar]").addEventListener("click", () =>
  download("namesbase.txt", toAzgaar(made.title || "nonesuch", made.names), "text/plain"),
);
addEventListener("hashchange", followLink);

followLink().then(settle);
