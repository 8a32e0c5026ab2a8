import { learn } from "../../../js/index.js";
import { packAt } from "../shared/worker/packs.js";
import { withProgress } from "../shared/worker/progress.js";
import { parseList } from "./parse.js";

const EXAMPLES = 8;

/**
 * The latest list, read and perhaps learned.
 * @type {{ pasted: string, column?: number, list: import("./parse.js").Understood,
 *   generator?: Awaited<ReturnType<typeof learn>> } | undefined}
 */
let latest;

/** @param {string} pasted @param {number | undefined} column */
function read(pasted, column) {
  if (latest?.pasted !== pasted || latest.column !== column)
    latest = { pasted, column, list: parseList(pasted, column) };
  return latest;
}

/** @param {string} text */
const beginning = (text) => text.replace(/^(.{30}).+/su, "$1…");

/** What was understood, in brief. @param {string} pasted @param {number | undefined} column */
export function summarise(pasted, column) {
  const { names, dropped, trimmed, ...rest } = read(pasted, column).list;
  const omissions = Object.entries(dropped).map(([reason, cells]) => ({
    reason,
    count: cells.length,
    examples: cells.slice(0, 3).map(({ text, line }) => ({ text: beginning(text), line })),
  }));
  return {
    ...rest,
    trimmed: trimmed && { ...trimmed, from: beginning(trimmed.from) },
    count: names.length,
    examples: names.slice(0, EXAMPLES),
    omissions,
  };
}

/**
 * More names like the list that was summarised last.
 * @param {string} learnerUrl
 * @param {number} count
 * @param {import("../../../js/index.js").NameOptions} options
 */
export async function invent(learnerUrl, count, options) {
  const current = /** @type {NonNullable<typeof latest>} */ (latest);
  const base = await packAt(learnerUrl);
  current.generator ??= await withProgress((onProgress) =>
    learn(current.list.names, { base, onProgress }),
  );
  return current.generator.names(count, options);
}
