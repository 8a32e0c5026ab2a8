// Names as the library delivers them, for bench/regional.py.
// Usage: node deliver.js PACK MODEL < [options, …]. Prints one name for each set of options.

import { readFileSync } from "node:fs";
import { load } from "../js/index.js";

const [pack, model] = process.argv.slice(2);
const generator = await load(pack, { model });
/** @type {Parameters<typeof generator.name>[0][]} */
const requests = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(requests.map((options) => generator.name(options))));
