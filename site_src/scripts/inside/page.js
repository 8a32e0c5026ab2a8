import { find } from "../shared/dom.js";
import { connect } from "../shared/engine.js";
import { onSubmit } from "../shared/form.js";
import { pack } from "../shared/page-data.js";
import { settle } from "../shared/site.js";
import { task } from "../shared/task.js";
import { drawAttention, drawGates } from "./activations.js";
import { drawHeader, drawParity, drawWeights } from "./file.js";
import { drawTraining } from "./training.js";
import { drawVectors } from "./vectors.js";

/** @type {import("../shared/engine-types.js").Engine<import("./figures.js").Functions>} */
const engine = connect();
const { call } = engine;
const { url } = pack;

/** @param {HTMLFormElement} form @param {string} name */
const control = (form, name) => find(`[name=${name}]`, HTMLInputElement, form);
const modelIn = (/** @type {HTMLFormElement} */ form) => control(form, "model").value;

/**
 * The name in a panel's box, which shows an example for as long as it is empty.
 * @param {HTMLFormElement} form
 */
async function textIn(form) {
  const input = control(form, "text");
  if (input.value.trim()) return input.value.trim();
  input.placeholder ||= await call("example", url);
  return input.placeholder;
}

/** @type {Record<string, (form: HTMLFormElement, room: number) => Promise<Element[]>>} */
const PANELS = {
  async vectors(form, room) {
    const [letters, regions] = [form.dataset.letters ?? "", room < 480 ? 20 : 40];
    return drawVectors(await call("vectors", url, modelIn(form), letters, regions), room);
  },
  gates: async (form) => drawGates(await call("gates", url, modelIn(form), await textIn(form))),
  attention: async (form) =>
    drawAttention(await call("attention", url, modelIn(form), await textIn(form))),
  header: async (form) =>
    drawHeader(await call("header", url, modelIn(form), control(form, "precision").value)),
  weights: async (form, room) => drawWeights(await call("weights", url, modelIn(form)), room),

  async training(form, room) {
    const model = modelIn(form);
    const run = await call("training", url, model);
    const lists = [...document.querySelectorAll("ol")].filter((list) => list.dataset.model);
    for (const list of lists) list.hidden = list.dataset.model !== model;
    const stages = lists.flatMap((list) => (list.hidden ? [] : [...list.querySelectorAll("li")]));
    const named = stages.map((item) => ({
      step: Number(item.dataset.step),
      name: find("strong", HTMLElement, item).textContent ?? "",
    }));
    return drawTraining(run, named, room);
  },

  async parity(form) {
    const results = [];
    for (const model of new FormData(form).getAll("model").map(String)) {
      for (const precision of /** @type {const} */ (["int8", "f32"])) {
        results.push({
          file: `${model}.${precision}`,
          ...(await call("compare", url, model, precision)),
        });
        find("#parity-result").replaceChildren(...drawParity(results, false));
      }
    }
    return drawParity(results);
  },
};

for (const [name, draw] of Object.entries(PANELS)) {
  const panel = document.getElementById(name);
  if (!panel) continue;
  const form = find("form", HTMLFormElement, panel);
  const result = find(`#${name}-result`);
  const run = task(`#${name}-status`, engine, async () => {
    // A picture of an earlier name or model would pass for this one's.
    const figures = draw(form, result.clientWidth);
    result.replaceChildren(...(await figures.catch(() => [])));
    await figures;
    settle();
  });
  form.addEventListener("input", run);
  onSubmit(form, run);
  if (name === "parity") continue;

  // A panel downloads its model when it is about to be seen.
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      run();
    },
    { rootMargin: "200px" },
  );
  observer.observe(panel);
}
