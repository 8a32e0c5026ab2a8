// The worker's end of shared/engine.js. The first message is a plan, and each later one a call.

/**
 * A file that fails here is fetched again by the library, which knows how to report it.
 * @param {string} url
 * @param {(bytes: number) => void} onBytes
 */
async function download(url, onBytes) {
  const counter = new TransformStream({
    transform(piece, stream) {
      onBytes(piece.length);
      stream.enqueue(piece);
    },
  });
  try {
    const response = await fetch(url);
    if (response.ok) return await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  } catch {}
}

/**
 * Ask for all the code and the first files at once. Left to itself, a browser would find the
 * imports level by level and the files only after them, at one round trip each.
 * @param {import("../page-types.js").WorkerPlan} plan
 * @returns {Promise<import("../engine-types.js").Api>}
 */
async function prepare({ modules, files, bytes }) {
  let loaded = 0;
  const downloads = files.map((url) =>
    download(url, (size) => {
      loaded += size;
      self.postMessage({ progress: loaded / bytes });
    }),
  );
  try {
    const [entry] = await Promise.all(modules.map((module) => import(module)));
    const { headStart } = await import("./packs.js");
    for (const [index, url] of files.entries()) headStart.set(url, downloads[index]);
    return entry;
  } catch (cause) {
    throw Object.assign(new Error(`${cause}`), { code: "download" });
  }
}

self.onmessage = ({ data: plan }) => {
  const functions = prepare(plan);
  self.onmessage = async ({ data: { id, name, values } }) => {
    try {
      const result = await (await functions)[name](...values);
      self.postMessage({ id, result }, { transfer: result instanceof ImageBitmap ? [result] : [] });
    } catch (error) {
      const { message, code, option, other, letter, names } = /** @type {any} */ (error);
      self.postMessage({ id, failure: { message, code, option, other, letter, names } });
    }
  };
};
