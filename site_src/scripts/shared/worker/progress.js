/** @type {Set<{ loaded: number, total: number }>} */
const downloads = new Set();

/** Outside a worker, as in a benchmark, there is nobody to tell. */
function report() {
  const sum = (/** @type {"loaded" | "total"} */ key) =>
    [...downloads].reduce((total, download) => total + download[key], 0);
  globalThis.postMessage?.({ progress: sum("total") ? sum("loaded") / sum("total") : 1 });
}

/**
 * Run a download, and tell the page how far it and any others have come.
 * @template Result
 * @param {(onProgress: (loaded: number, total: number) => void) => Promise<Result>} start
 */
export async function withProgress(start) {
  const download = { loaded: 0, total: 0 };
  downloads.add(download);
  try {
    return await start((loaded, total) => {
      Object.assign(download, { loaded, total });
      report();
    });
  } finally {
    downloads.delete(download);
    report();
  }
}
