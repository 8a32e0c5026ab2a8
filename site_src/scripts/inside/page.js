import { find } from "../shared/dom.js";
import { connect } from "../shared/engine.js";
import { onSubmit } from "../shared/form.js";
import { absolute, pack } from "../shared/page-data.js";
import { settle } from "../shared/site.js";
import { task } from "../shared/task.js";
import { drawAttention, drawGates } from "./activations.js";
import { drawHeader, drawParity, drawWeights } from "./file.js";
import { drawTraining } from "./training.js";
import { drawVectors } from "./vectors.js";

/** @type {import("../shared/engine.js").Engine<import("./figures.js").Functions>} */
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
  input.placeholder ||= await call("example", url);
  return input.value.trim() || input.placeholder;
}

/** @type {Record<string, (form: HTMLFormElement, room: number) => Promise<Element[]>>} */
const PANELS = {
  vectors: async (form, room) =>
    drawVectors(await call("vectors", url, modelIn(form), form.dataset.letters ?? ""), room),
  gates: async (form) => drawGates(await call("gates", url, modelIn(form), await textIn(form))),
  attention: async (form) =>
    drawAttention(await call("attention", url, modelIn(form), await textIn(form))),
  header: async (form) =>
    drawHeader(await call("header", url, modelIn(form), control(form, "precision").value)),
  training: async (form, room) => drawTraining(await call("training", url, modelIn(form)), room),

  // This one offers every pack's models, as "folder/model".
  async weights(form, room) {
    const [folder, model] = modelIn(form).split(/(?<=\/)(?=[^/]+$)/);
    return drawWeights(await call("weights", absolute(folder), model), room);
  },

  async parity(form) {
    const results = [];
    for (const model of new FormData(form).getAll("model").map(String)) {
      for (const precision of /** @type {const} */ (["int8", "f32"])) {
        results.push({
          file: `${model}.${precision}`,
          ...(await call("compare", url, model, precision)),
        });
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
    result.replaceChildren(...(await draw(form, result.clientWidth)));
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
