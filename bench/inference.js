// The browser's side of bench/inference.py. Nothing is imported at the top, because start-up is
// among the things measured.

/** @import { LoadedGenerator } from "../js/pack/load.js" */
/** @typedef {{ count: number, region: string | null }} Request */

/**
 * @param {string} name a file that inference.py lays out
 * @returns {Promise<any>}
 */
const importServed = (name) => import(`/${name}`);

/** Lets a new page finish starting, so that its own start is not measured. */
export const settle = () => new Promise((resolve) => setTimeout(resolve, 300));

/** @param {Request & { model?: string, bulk?: boolean, proofread?: boolean }} request */
export async function library({ count, region, model, bulk, proofread = false }) {
  const { load } = await importServed("nonesuch.min.js");
  const towns = await load("/pack", { model });
  const start = performance.now();
  const names = bulk
    ? towns.names(count, { region, proofread, seed: "bulk" })
    : new Set(Array.from({ length: count }, (_, seed) => towns.name({ region, proofread, seed })));
  return { delivered: (1000 * [...names].length) / (performance.now() - start) };
}

/** @param {string} file */
async function openSession(file) {
  const ort = await importServed("ort.wasm.bundle.min.mjs");
  ort.env.wasm.numThreads = 1; // threads need headers that a static host does not send
  return { ort, session: await ort.InferenceSession.create(`/${file}`) };
}

/** @param {Request & { file: string, batch: number, accent: boolean }} request */
export async function onnx({ file, ...request }) {
  const { load } = await importServed("nonesuch.min.js");
  const towns = await load("/pack");
  const runtime = await openSession(file);
  await spellWithOnnx(runtime, towns, { ...request, count: 50 }); // warms it up
  const start = performance.now();
  const { drawn, delivered } = await spellWithOnnx(runtime, towns, request);
  const seconds = (performance.now() - start) / 1000;
  await runtime.session.release();
  return { drawn: drawn / seconds, delivered: delivered / seconds };
}

/**
 * The same job as the library's without proofreading, `batch` names at a time. An accent doubles the rows.
 * @param {{ ort: any, session: any }} runtime
 * @param {LoadedGenerator} towns lends its letter vectors, settings and checks
 * @param {Request & { batch: number, accent: boolean }} request
 */
async function spellWithOnnx({ ort, session }, towns, { count, region, batch, accent }) {
  const { alphabet, tensors } = towns.network;
  const { sampling } = towns.pack.manifest;
  const conditions = tensors["conditions.weight"];
  const passes = [conditions[region ? 1 + towns.regions.indexOf(region) : 0]];
  if (accent && sampling.accent) passes.push(conditions[0]);
  const inputs = passes.map((condition) =>
    tensors["letters.weight"].map((row) => Float32Array.from(row, (x, i) => x + condition[i])),
  );
  const [embedding, width] = session.inputMetadata.map((/** @type {any} */ port) => port.shape[2]);
  const rows = batch * passes.length;
  const x = new ort.Tensor(new Float32Array(rows * embedding), [1, rows, embedding]);
  let h = new ort.Tensor(new Float32Array(rows * width), [1, rows, width]);
  const slots = Array.from({ length: batch }, () => ({ name: "", letter: 0, surprise: 0 }));
  const draw = createDrawer(alphabet.length, sampling);
  const names = new Set();
  let drawn = 0;
  let unfinished = 0;

  while (names.size < count) {
    slots.forEach(({ letter }, slot) => {
      for (let pass = 0; pass < passes.length; pass++) {
        x.data.set(inputs[pass][letter], (pass * batch + slot) * embedding);
      }
    });
    const { logits, next_h } = await session.run({ x, h });
    h = next_h;
    slots.forEach((spelling, slot) => {
      const last = (passes.length - 1) * batch + slot;
      draw(spelling, logits.data, slot * alphabet.length, last * alphabet.length);
      spelling.name += alphabet[spelling.letter];
      if (spelling.letter) return;
      const { name, surprise } = spelling;
      const isReal = surprise < sampling.min_surprise || towns.checks.mayBeReal(name);
      if (!isReal && !towns.checks.isBlocked(name)) names.add(name);
      drawn++;
      Object.assign(spelling, { name: "", surprise: 0 });
      for (const row of [slot, last]) h.data.fill(0, row * width, (row + 1) * width);
    });
  }
  // The names that a batch still has under way count as the share of them that is done.
  for (const { name } of slots) if (name) unfinished += 1 / 2;
  return { drawn: drawn + unfinished, delivered: names.size * (1 + unfinished / drawn) };
}

/**
 * @param {number} size of the alphabet
 * @param {{ floor: number, accent: number, temperature: number }} sampling
 * @returns {(spelling: { letter: number, surprise: number }, logits: Float32Array, here: number,
 *   anywhere: number) => void} draws from the rows of `logits` that start at those offsets
 */
function createDrawer(size, { floor, accent, temperature }) {
  const sums = new Float64Array(size);
  return (spelling, logits, here, anywhere) => {
    let highest = -Infinity;
    for (let i = 0; i < size; i++) if (logits[here + i] > highest) highest = logits[here + i];
    let ownTotal = 0;
    let total = 0;
    for (let i = 0; i < size; i++) {
      const own = Math.exp(logits[here + i] - highest);
      const lead = logits[here + i] - logits[anywhere + i];
      ownTotal += own;
      if (own >= floor)
        total += Math.exp((logits[here + i] - highest + accent * lead) / temperature);
      sums[i] = total;
    }
    const target = Math.random() * total;
    let letter = 0;
    while (sums[letter] <= target) letter++;
    spelling.letter = letter;
    spelling.surprise += highest + Math.log(ownTotal) - logits[here + letter];
  };
}

/** Milliseconds to a first name that has passed every check. */
export async function startLibrary() {
  const start = performance.now();
  const { load } = await importServed("nonesuch.min.js");
  (await load("/pack")).name();
  return performance.now() - start;
}

/** Milliseconds to the eleven steps of a typical name, with no sampling and no checks. */
export async function startOnnx() {
  const start = performance.now();
  const { ort, session } = await openSession("wide-fused.onnx");
  const [x, h] = session.inputMetadata.map(
    (/** @type {any} */ { shape }) => new ort.Tensor(new Float32Array(shape[2]), [1, 1, shape[2]]),
  );
  for (let step = 0; step < 11; step++) await session.run({ x, h });
  return performance.now() - start;
}
