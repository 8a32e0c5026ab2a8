// A pack's places as a name base for Azgaar's Fantasy Map Generator.

import { find } from "../shared/dom.js";
import { toAzgaar } from "../shared/exports.js";
import { pack } from "../shared/page-data.js";
import { download } from "../shared/sharing.js";
import { task } from "../shared/task.js";

const COUNT = 250; // its editor calls 100 to 400 names a good base
const FEWEST = 30; // and fewer than these not enough

/**
 * @param {import("./extras.js").AtlasEngine} engine
 * @param {import("./extras.js").View} view
 */
export function offerNameBase(engine, { state }) {
  const save = task("#azgaar-status", engine, async () => {
    const { model, seed, temperature, maxWords, ascii } = state;
    const options = { kind: "place", seed, temperature, maxWords, ascii: !!ascii };
    const names = await engine.call("names", pack.url, model, COUNT, options).catch((failure) => {
      if (failure.names?.length >= FEWEST) return /** @type {string[]} */ (failure.names);
      throw failure;
    });
    const fileName = `namesbase-${pack.name.split("/").at(-1)}.txt`;
    download(fileName, toAzgaar(pack.title, names), "text/plain");
  });
  find("#azgaar").addEventListener("click", save);
}
