// Thousands of names take seconds. They come in batches, so that the first are there at once,
// a new request need not wait for the rest, and Cancel loses none.

/** @import { NameOptions } from "../../../js/index.js" */

const BATCH = 50;

/**
 * @param {(count: number, options: NameOptions) => Promise<string[]>} invent
 * @param {number} count
 * @param {NameOptions} options
 * @param {(names: string[]) => boolean} goOn is shown the names so far, before each further batch
 */
export async function inBatches(invent, count, options, goOn) {
  /** @type {string[]} */
  const names = [];
  try {
    do {
      const further = { ...options, seed: `${options.seed}/${names.length}`, exclude: names };
      names.push(...(await invent(Math.min(count - names.length, BATCH), further)));
    } while (names.length < count && goOn(names));
  } catch (error) {
    const failure = /** @type {{ names?: string[] }} */ (error);
    throw { ...failure, names: [...names, ...(failure.names ?? [])] };
  }
  return names;
}
