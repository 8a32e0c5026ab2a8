export { NonesuchError } from "./core/errors.js";
export { learn, restore } from "./learn/learn.js";
export { load } from "./pack/load.js";

/**
 * @typedef {import("./generate/generator.js").NameGenerator} NameGenerator
 * @typedef {import("./pack/load.js").LoadOptions} LoadOptions
 * @typedef {import("./generate/options.js").NameOptions} NameOptions
 * @typedef {import("./pack/pack.js").PackSource} PackSource
 */
