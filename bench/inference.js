// The browser's side of bench/inference.py. Nothing is imported at the top, because start-up is
// among the things measured.

/** @import { LoadedGenerator } from "../js/pack/load.js" */
/**
 * @typedef {{ count: number, region: string }} Request
 * @typedef {{ file: string, batch: number, alphabet: string[], reach: number }} Rival with a `batch`
 *   of 0, the model writes whole names. A letter is closed if its logit is `reach` below the highest.
 * @typedef {{ ort: any, session: any }} Runtime
 * @typedef {(onName: (name: string) => void) => Promise<void>} Writer finishes some names, or none
 */

const WARM_UP = 100; // names, on both sides
const GRADED = 200;

/**
 * @param {string} name a file that inference.py lays out
 * @returns {Promise<any>}
 */
const importServed = (name) => import(`/${name}`);
/** @returns {Promise<LoadedGenerator>} */
const loadPack = async () => (await importServed("nonesuch.min.js")).load("/pack");

/** Lets a new page finish starting, so that its own start is not measured. */
export const settle = () => new Promise((resolve) => setTimeout(resolve, 300));

/**
 * Distinct names a second.
 * @param {Request & { bulk: boolean, proofread: boolean }} request
 */
export async function library({ count, region, bulk, proofread }) {
  const towns = await loadPack();
  towns.names(WARM_UP, { region, proofread });
  const start = performance.now();
  const names = new Set(bulk ? towns.names(count, { region, proofread, seed: "bulk" }) : []);
  for (let seed = 0; names.size < count; seed++) names.add(towns.name({ region, proofread, seed }));
  return { rate: (1000 * count) / (performance.now() - start) };
}

/**
 * Distinct names a second that pass the library's checks for real and offensive names, and the
 * loss of some of them, which would give a wrong graph away.
 * @param {Request & Rival} request
 */
export async function onnx({ count, region, ...rival }) {
  const { checks, score } = await loadPack();
  const runtime = await openSession(rival.file);
  const write = await createWriter(runtime, rival);

  /** @param {number} wanted */
  async function collect(wanted) {
    const names = new Set();
    /** @param {string} name */
    function keep(name) {
      if (names.has(name) || checks.mayBeReal(name) || checks.isBlocked(name, [region])) return;
      names.add(name);
    }
    const start = performance.now();
    while (names.size < wanted) await write(keep);
    return { names, rate: (1000 * names.size) / (performance.now() - start) };
  }

  // A batch is in full flow when the clock starts, so no unfinished name counts against it.
  await collect(WARM_UP + rival.batch);
  const { names, rate } = await collect(count);
  await runtime.session.release();
  const losses = [...names].slice(0, GRADED).map((name) => score(name, { region }).loss);
  return { rate, loss: losses.reduce((sum, loss) => sum + loss) / losses.length };
}

/** @param {string} file */
async function openSession(file) {
  const ort = await importServed("ort.wasm.bundle.min.mjs");
  ort.env.wasm.numThreads = 1; // threads need headers that a static host does not send
  return { ort, session: await ort.InferenceSession.create(`/${file}`) };
}

/** @type {(runtime: Runtime, rival: Rival) => Promise<Writer>} */
const createWriter = (runtime, rival) => (rival.batch ? byLetter : byName)(runtime, rival);

/** @type {typeof createWriter} */
async function byName({ session }, { alphabet }) {
  const [output] = session.outputNames;
  return async (onName) => {
    let name = "";
    for (const letter of (await session.run({}))[output].data) name += alphabet[letter];
    onName(name);
  };
}

/** @type {typeof createWriter} A slot whose name ends begins the next at once. */
async function byLetter({ ort, session }, { batch, alphabet, reach }) {
  const [size, width] = [alphabet.length, session.inputMetadata[1].shape[2]];
  const draw = createDrawer(size, reach);
  const names = Array(batch).fill("");
  const letter = new ort.Tensor(new Int32Array(batch), [1, batch]);
  let h = new ort.Tensor(new Float32Array(batch * width), [1, batch, width]);
  const [logitsPort, hPort] = session.outputNames;

  // The first step is the same in every name.
  const first = await session.run({ letter, h });
  const firstH = first[hPort].data.slice(0, width);
  /** @param {number} slot */
  function begin(slot) {
    letter.data[slot] = draw(first[logitsPort].data, 0);
    names[slot] = alphabet[letter.data[slot]];
    h.data.set(firstH, slot * width);
  }
  for (let slot = 0; slot < batch; slot++) begin(slot);

  return async (onName) => {
    const results = await session.run({ letter, h });
    const logits = results[logitsPort].data;
    h = results[hPort];
    for (let slot = 0; slot < batch; slot++) {
      const drawn = draw(logits, slot * size);
      letter.data[slot] = drawn;
      names[slot] += alphabet[drawn];
      if (drawn) continue;
      onName(names[slot]);
      begin(slot);
    }
  };
}

/**
 * @param {number} size of the alphabet
 * @param {number} reach
 * @returns {(logits: Float32Array, from: number) => number} draws from the row that starts there
 */
function createDrawer(size, reach) {
  const sums = new Float64Array(size);
  return (logits, from) => {
    let highest = -Infinity;
    for (let i = 0; i < size; i++) if (logits[from + i] > highest) highest = logits[from + i];
    let total = 0;
    for (let i = 0; i < size; i++) {
      const behind = highest - logits[from + i];
      if (behind <= reach) total += Math.exp(-behind);
      sums[i] = total;
    }
    const target = Math.random() * total;
    let letter = 0;
    while (sums[letter] <= target) letter++;
    return letter;
  };
}

/** Milliseconds to a first name that is proofread and has passed every check. */
export async function startLibrary() {
  const start = performance.now();
  (await loadPack()).name();
  return performance.now() - start;
}

/**
 * Milliseconds to a first name, with no checks.
 * @param {Rival} rival
 */
export async function startOnnx(rival) {
  const start = performance.now();
  const write = await createWriter(await openSession(rival.file), rival);
  for (let isDone = false; !isDone; ) {
    await write(() => {
      isDone = true;
    });
  }
  return performance.now() - start;
}
