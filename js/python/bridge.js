// What nonesuch/library/engine.py calls, in JSON both ways. One engine holds one generator.

/** @type {typeof import("../index.js")} the classic build, which has run before this */
const library = /** @type {any} */ (globalThis).nonesuch;

/** @type {Record<string, ArrayBuffer>} */
const files = {};
/** @type {string[]} what `exclude` holds. It stays here, so that a growing list is sent once. */
let excluded = [];
/** @type {any} */
let generator;

// The engine cannot call Python and wait, so `accept` and `random` leave their questions in shared
// memory: a word for whose turn it is, a word for the length, then the text.
const mailbox = new SharedArrayBuffer(1 << 16);
const [head, letters] = [new Int32Array(mailbox, 0, 2), new Uint16Array(mailbox, 8)];

/** @param {unknown} question */
function askPython(question) {
  const text = JSON.stringify(question);
  for (let i = 0; i < text.length; i++) letters[i] = text.charCodeAt(i);
  head[1] = text.length;
  Atomics.store(head, 0, 1);
  while (Atomics.load(head, 0)) Atomics.wait(head, 0, 1, 0.02);
  return JSON.parse(String.fromCharCode(...letters.subarray(0, head[1])));
}

/** @param {Record<string, any>} options with stand-ins for what JSON cannot carry */
function revive(options) {
  const { accept, random, exclude } = options;
  /** @type {number[]} */
  let drawn = [];
  if (accept?.inPython)
    options.accept = (/** @type {string} */ name) => askPython(["accept", name]);
  if (random?.inPython) {
    options.random = () => {
      if (!drawn.length) drawn = askPython(["random"]).reverse();
      return drawn.pop();
    };
  }
  if (exclude?.added) {
    if (exclude.isNew) excluded = [];
    for (const name of exclude.added) excluded.push(name);
    options.exclude = excluded;
  }
  return options;
}

/** @type {string[]} the files that the library looked for in vain, for Python to fetch */
let missing = [];
const pack = new Proxy(files, {
  get(_, /** @type {string} */ name) {
    if (name.includes(".") && !Object.hasOwn(files, name)) missing.push(name);
    return files[name];
  },
});

/** @param {any} opened */
function keep(opened) {
  generator = opened;
  const { kinds, regions, pack } = generator;
  return { kinds, regions, manifest: pack?.manifest };
}

/** @type {Record<string, (...values: any[]) => unknown>} */
const operations = {
  load: async (options) => keep(await library.load(pack, options)),
  learn: async (names) => keep(await library.learn(names, { base: pack })),
  restore: (saved) => keep(library.restore(saved)),
  names: (count, options) => generator.names(count, revive(options)),
  people: (count, options) => generator.people(count, revive(options)),
};

/** @param {unknown} value */
const success = (value) => JSON.stringify({ value });

/** @param {unknown} error */
function failure(error) {
  if (!(error instanceof library.NonesuchError)) throw error;
  return JSON.stringify({ error: { ...error, message: error.message }, missing });
}

Object.assign(globalThis, {
  mailbox,
  /** @type {(name: string, size: number) => ArrayBuffer} for Python to fill */
  makeFile(name, size) {
    files[name] = new ArrayBuffer(size);
    return files[name];
  },
  /** @type {(operation: string, values: unknown[]) => string | Promise<string>} */
  call(operation, values) {
    missing = [];
    try {
      const result = (operations[operation] ?? generator[operation])(...values);
      return result instanceof Promise ? result.then(success, failure) : success(result);
    } catch (error) {
      return failure(error);
    }
  },
});
