// Makes the calls on stdin, batch by batch. Prints each batch's seconds, and the names it gave.
// replay.py is its twin.

import { readFileSync } from "node:fs";
import { learn, load, NonesuchError, restore } from "../../js/index.js";

/** @type {any} */
let generator;

/** @type {(method: string, values: any[], options: any) => Promise<unknown>} */
async function open(method, [source], options) {
  if (method === "restore") return restore(generator.save());
  return method === "load" ? load(source, options) : learn(source);
}

/** @type {(method: string, values: any[], options: any, names: string[]) => void} */
function call(method, values, options, names) {
  if (options.exclude) options.exclude = names;
  if (options.accept) options.accept = Boolean;
  let found;
  try {
    found = generator[method](...values, options);
  } catch (error) {
    if (!(error instanceof NonesuchError && error.code === "exhausted")) throw error;
    found = error.names;
  }
  if (method === "name") names.push(found);
  if (method === "names" || method === "people") for (const it of found) names.push(it.full ?? it);
}

const results = [];
for (const batch of JSON.parse(readFileSync(0, "utf8"))) {
  /** @type {string[]} */
  const names = [];
  const start = performance.now();
  for (const [method, values, options] of batch) {
    if (/load|learn|restore/.test(method)) generator = await open(method, values, options);
    else call(method, values, options, names);
  }
  results.push([(performance.now() - start) / 1000, names]);
}
console.log(JSON.stringify(results));
