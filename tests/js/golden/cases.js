// What must come out the same in every engine and every release. It runs in Node and in browsers.

import { learn, load } from "../../../js/index.js";

const PACKS = new URL("../../../packs/", import.meta.url);

const REQUESTS = {
  germany: [
    { region: "Bayern" },
    { region: { Bayern: 7, Sachsen: 3 }, endsWith: "itz" },
    { at: [54.2, 9], accent: 2, temperature: 0.8 },
    { startsWith: "bad ", contains: "ö", minLength: 12 },
    { like: "Rosenheim", minDistance: 3 },
  ],
  world: [{ region: "TR" }, { at: [-33.4, -70.6], maxLength: 9 }],
  turkish: [{ region: "female", startsWith: "i" }, { endsWith: "han" }],
  toy: [
    { region: { N: 1, SW: 2 }, at: [52, 10], temperature: 1.3 },
    { contains: "ö", endsWith: "𠮷n" },
    { like: "Bestannen", minDistance: 2 },
  ],
};

/** Losses are pinned to the last bit, which shows a drift long before a name changes. */
function sample(generator, requests) {
  return [{}, ...requests].map((options) => {
    const names = generator.names(4, { ...options, seed: "golden" });
    const { loss } = generator.score(names[0], { region: options.region, at: options.at });
    return `${names.join(" | ")} | ${loss}`;
  });
}

/** @param toy the toy pack's files, whose names stay the same when the shipped packs are retrained */
export async function goldenNames(toy) {
  const results = {};
  for (const [name, requests] of Object.entries(REQUESTS)) {
    const usual = await load(name === "toy" ? toy : new URL(name, PACKS));
    for (const model of Object.keys(usual.pack.manifest.models)) {
      const asked = name === "toy" || model === usual.pack.manifest.default_model;
      const generator = await load(usual.pack, { model });
      results[`${name} ${model}`] = sample(generator, asked ? requests : requests.slice(0, 1));
    }
  }
  const list = (await load(toy)).names(20, { seed: "golden", maxLength: 6 });
  results.learned = sample(await learn(list, { base: new URL("world", PACKS) }), []);
  return results;
}
