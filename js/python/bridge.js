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
// memory: three words, then the text.
const [IS_ASKING, LENGTH, IS_STOPPED] = [0, 1, 2];
const mailbox = new SharedArrayBuffer(1 << 16);
const [head, letters] = [new Int32Array(mailbox, 0, 3), new Uint16Array(mailbox, 12)];

/** Terminating a script from outside can crash V8, so Python asks it to end by itself. */
function goOn() {
  if (Atomics.load(head, IS_STOPPED)) throw new library.NonesuchError("Python stopped the call.");
  return true;
}

/** @param {unknown} question */
function askPython(question) {
  const text = JSON.stringify(question);
  for (let i = 0; i < text.length; i++) letters[i] = text.charCodeAt(i);
  head[LENGTH] = text.length;
  Atomics.store(head, IS_ASKING, 1);
  while (goOn() && Atomics.load(head, IS_ASKING)) Atomics.wait(head, IS_ASKING, 1, 0.02);
  return JSON.parse(String.fromCharCode(...letters.subarray(0, head[LENGTH])));
}

/** @param {Record<string, any>} options with stand-ins for what JSON cannot carry */
function revive(options) {
  const { accept, random, exclude } = options;
  /** @type {number[]} */
  let drawn = [];
  // Each name comes by `accept`, and a request that finds none soon gives up. The other operations
  // have limits of their own.
  options.accept = accept?.inPython
    ? (/** @type {string} */ name) => askPython(["accept", name])
    : (accept ?? goOn);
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
