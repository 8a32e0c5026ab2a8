// `npm run golden`. Only new weights may change the names of a shipped pack, and nothing the toy's.

import { writeFileSync } from "node:fs";
import { toyPack } from "../support/toy.js";
import { goldenNames } from "./cases.js";

const names = await goldenNames(toyPack());
writeFileSync(new URL("names.json", import.meta.url), `${JSON.stringify(names, null, 2)}\n`);
