import { LONGEST_NAME } from "../../../js/inspect.js";
import { constraintOptions, showAsManyAsFound } from "../shared/constraints.js";
import { find, make } from "../shared/dom.js";
import { connect } from "../shared/engine.js";
import { toAzgaar } from "../shared/exports.js";
import { constraintFields } from "../shared/fields.js";
import { onSubmit, readForm } from "../shared/form.js";
import { freshSeed, readLink, whole } from "../shared/link.js";
import { learnerUrl, number, t } from "../shared/page-data.js";
import { download, offerExports } from "../shared/sharing.js";
import { nameElement, sign } from "../shared/sign.js";
import { settle } from "../shared/site.js";
import { task } from "../shared/task.js";
import { STARS } from "./example.js";
import { pasteBox } from "./paste-box.js";

/** @typedef {typeof import("./worker.js")} Functions */

const FEWEST_NAMES = 20;
const MOST_NAMES = 50_000;
const LONGEST_PASTE = 10_000_000;
const MOST_WANTED = 5000;
const MOST_SHOWN = 120;
/** @type {import("../shared/engine.js").Engine<Functions>} */
const engine = connect();
const fields = { ...constraintFields(), count: whole(1, Infinity, 50) };
const form = find("#options", HTMLFormElement);
const columnSelect = find("#column", HTMLSelectElement);
/** @type {number | undefined} */
let column;
let seed = freshSeed();
let made = { title: "", names: /** @type {string[]} */ ([]) };

/** @param {ReturnType<Functions["summarise"]>} summary */
function showUnderstood({ format, title, columns, column, count, examples, omissions }) {
  columnSelect.replaceChildren(
    ...columns.map((label, index) => new Option(label || t("every_cell"), `${index}`)),
  );
  columnSelect.value = `${column}`;
  find("#column-field").hidden = columns.length < 2;

  const chips = [
    ...examples.map((name) => nameElement(name, { language: "" })),
    ...(count > examples.length ? ["…"] : []),
  ];
  const leftOut = omissions.map(({ reason, count, examples }) => {
    const cited = examples.map(({ text, line }) => t("cited", { text, line: number(line) }));
    if (count > cited.length) cited.push("…");
    return make(
      "p",
      { class: "hint" },
      `${t(reason, { count: number(count), longest: LONGEST_NAME })} ${cited.join(", ")}`,
    );
  });
  const report = [
    make(
      "p",
      {},
      make(
        "strong",
        {},
        t(count === 1 ? "one_understood" : "understood", { count: number(count) }),
      ),
      " ",
      t(format, { title }),
    ),
    make("ul", { class: "chips" }, ...chips.map((chip) => make("li", {}, chip))),
    ...leftOut,
  ];
  if (count < FEWEST_NAMES)
    report.push(make("p", { class: "bad" }, t("too_few", { fewest: FEWEST_NAMES })));
  if (count > MOST_NAMES)
    report.push(make("p", { class: "bad" }, t("too_many", { most: number(MOST_NAMES) })));
  find("#understood").replaceChildren(...(count || leftOut.length ? report : []));
}

/** @param {string[]} names */
function showNames(names, title = "", typed = {}) {
  made = { title, names };
  const signs = names
    .slice(0, MOST_SHOWN)
    .map((name) => sign("div", name, { invented: true, typed, language: "" }));
  find("#names").replaceChildren(...signs.map((made) => make("li", {}, made)));
  find("#exports").hidden = !names.length;
  find("#typed-note").hidden = !document.querySelector("#names .typed");
  const unseen = names.length - signs.length;
  find("#more-names").textContent = unseen
    ? t("more", { count: number(unseen) })
    : names.length
      ? ""
      : t("waiting");
}

const invent = task("#list-status", engine, async () => {
  const pasted = box.read();
  const state = { ...readLink(fields, ""), ...readForm(fields, form) };
  if (pasted.length > LONGEST_PASTE) throw { code: "paste", most: number(LONGEST_PASTE) };
  if (state.count > MOST_WANTED) throw { code: "count", most: number(MOST_WANTED) };
  const summary = await engine.call("summarise", pasted, column);
  showUnderstood(summary);
  if (summary.count < FEWEST_NAMES || summary.count > MOST_NAMES) return showNames([]);
  const typed = constraintOptions(state);
  const request = engine.call("invent", learnerUrl, pasted, column, state.count, {
    ...typed,
    seed,
  });
  await showAsManyAsFound(request, (names) => showNames(names, summary.title, typed));
});

const box = pasteBox(find("#pasted", HTMLTextAreaElement), () => {
  column = undefined;
  invent();
});

columnSelect.addEventListener("change", () => {
  column = +columnSelect.value;
  invent();
});
form.addEventListener("input", invent);
onSubmit(form, () => {
  seed = freshSeed();
  invent();
});
find("#example").addEventListener("click", () => box.write(STARS.join("\n")));
find("#clear").addEventListener("click", () => box.write(""));
offerExports("names", () => made.names.map((name) => ({ name })));
find("[value=azgaar]").addEventListener("click", () =>
  download("namesbase.txt", toAzgaar(made.title || "nonesuch", made.names), "text/plain"),
);

invent().then(settle);
