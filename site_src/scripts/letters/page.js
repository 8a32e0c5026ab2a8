import { showInAddress } from "../shared/address.js";
import { fill, find, make } from "../shared/dom.js";
import { connect } from "../shared/engine.js";
import { onSubmit, readForm, writeForm } from "../shared/form.js";
import { readLink } from "../shared/link.js";
import { number, pack, percent, t } from "../shared/page-data.js";
import { toast } from "../shared/sharing.js";
import { nameElement } from "../shared/sign.js";
import { settle } from "../shared/site.js";
import { explain, task } from "../shared/task.js";
import { lettersFields } from "./fields.js";

/** @typedef {{ letter: string, probability: number }} Chance */

const BARS = 8;
const MOST_BITS = 10;
/** @type {import("../shared/engine-types.js").Engine<typeof import("./worker.js")>} */
const engine = connect();
const fields = lettersFields(pack);
const form = find("#options", HTMLFormElement);
const columns = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".predictor")]);
const predictorOf = (/** @type {HTMLElement} */ column) => column.dataset.predictor ?? "";
const state = readLink(fields, "");
/** The text as the models read it, capitals put right. A tapped letter is added to this. */
let spelled = "";
const spelling = () => ({ ...state, text: state.text.trimStart() });

const visible = (/** @type {string} */ letter) => (letter === " " ? "␣" : letter);

/**
 * The buttons stay from one letter to the next, so that bars glide and the focus holds.
 * @param {HTMLElement} column
 * @param {Chance[]} chances
 */
function showBars(column, chances) {
  const list = find(".chances", HTMLElement, column);
  chances.slice(0, BARS).forEach(({ letter, probability }, rank) => {
    const item =
      list.children[rank] ?? list.appendChild(make("li", {}, make("button", { type: "button" })));
    const button = fill(find("button", HTMLElement, item), {
      value: letter,
      "--share": probability,
    });
    const label = letter ? nameElement(visible(letter)) : make("b", {}, t("end"));
    button.replaceChildren(
      label,
      " ",
      make("span", {}, percent(probability, probability < 0.0995 ? 1 : 0)),
    );
  });
}

/** @param {Chance[][]} typed for each model, the chance that it gave each letter */
function showSurprises(typed) {
  const letters = typed[0].map(({ letter }) =>
    make("th", { scope: "col" }, nameElement(visible(letter))),
  );
  const rows = typed.map((chances, index) => {
    const cells = chances.map(({ probability }) => {
      const bits = -Math.log2(probability);
      return make("td", { "--share": Math.min(bits / MOST_BITS, 1) }, number(Math.abs(bits), 1));
    });
    return make(
      "tr",
      {},
      make("th", { scope: "row" }, find("h2", HTMLElement, columns[index]).textContent ?? ""),
      ...cells,
    );
  });
  const table = [
    make("thead", {}, make("tr", {}, make("td"), ...letters)),
    make("tbody", {}, ...rows),
  ];
  find("#surprises").dir = getComputedStyle(find("[name=text]")).direction;
  find("#surprises").replaceChildren(...(letters.length ? table : []));
}

const predict = task("#letters-status", engine, async () => {
  const answers = await Promise.all(
    columns.map((column) => engine.call("predict", pack.url, predictorOf(column), spelling())),
  ).catch((failure) => {
    // The bars of an earlier text would pass for this one's.
    for (const part of document.querySelectorAll(".chances, #surprises")) part.replaceChildren();
    throw failure;
  });
  for (const [index, column] of columns.entries()) showBars(column, answers[index].next);
  showSurprises(answers.map(({ typed }) => typed));
  spelled = answers[0].typed.map(({ letter }) => letter).join("");
  settle();
});

/** @param {Partial<typeof state>} changes */
function update(changes) {
  Object.assign(state, changes);
  for (const line of document.querySelectorAll(".finished")) line.replaceChildren();
  showInAddress(fields, state);
  predict();
}

/** @param {Partial<typeof state>} changes */
function change(changes) {
  update(changes);
  writeForm(form, state);
}

/** @param {number} chance of passing the proofreader */
function proofreadersVerdict(chance) {
  const key = chance > 0.95 ? "passed" : chance < 0.05 ? "turned_down" : "may_pass";
  const style = { passed: "hint good", turned_down: "hint bad", may_pass: "hint" }[key];
  return make("small", { class: style }, t(key, { chance: percent(chance) }));
}

/** @param {HTMLElement} column */
async function finish(column) {
  const line = find(".finished", HTMLElement, column);
  try {
    const asked = JSON.stringify(state);
    const finished = await engine.call("finish", pack.url, predictorOf(column), spelling());
    const { name, start, real, doubtful, passing } = finished;
    if (asked !== JSON.stringify(state)) return;
    line.replaceChildren(
      nameElement(name, { invented: !doubtful, typed: { startsWith: start } }),
      make("small", { class: "hint" }, t(real ? "real" : doubtful ? "doubtful" : "new")),
      passing === undefined ? "" : proofreadersVerdict(passing),
    );
    line.scrollIntoView({ block: "nearest" });
  } catch (failure) {
    toast(explain(/** @type {import("../shared/engine-types.js").Failure} */ (failure)), 5);
  }
}

for (const column of columns) {
  find(".finish", HTMLElement, column).addEventListener("click", () => finish(column));
  find(".chances", HTMLElement, column).addEventListener("click", ({ target }) => {
    const letter = /** @type {Element} */ (target).closest("button")?.value;
    if (letter) change({ text: fields.text.parse(spelled + letter) ?? spelled });
    else if (letter === "")
      find(".finished", HTMLElement, column).replaceChildren(
        nameElement(spelled, { typed: { startsWith: spelled } }),
      );
  });
}
form.addEventListener("input", () => update(readForm(fields, form)));
onSubmit(form, () => columns.forEach(finish));
find("#erase").addEventListener("click", () =>
  change({ text: [...state.text].slice(0, -1).join("") }),
);
addEventListener("hashchange", () => change(readLink(fields, location.hash)));

change(readLink(fields, location.hash));
