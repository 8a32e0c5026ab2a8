export { NonesuchError } from "./core/errors.js";
export { learn, restore } from "./learn/learn.js";
export { load } from "./pack/load.js";
export type NameGenerator = import("./generate/generator.js").NameGenerator;
export type LoadOptions = import("./pack/load.js").LoadOptions;
export type NameOptions = import("./generate/options.js").NameOptions;
export type PackSource = import("./pack/pack.js").PackSource;
/**
 * @typedef {import("./generate/generator.js").NameGenerator} NameGenerator
 * @typedef {import("./pack/load.js").LoadOptions} LoadOptions
 * @typedef {import("./generate/options.js").NameOptions} NameOptions
 * @typedef {import("./pack/pack.js").PackSource} PackSource
 */
